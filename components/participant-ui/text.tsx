"use client";

import { memo, type NamedExoticComponent, type ReactNode, useEffect, useRef } from "react";

// A browser's translation swaps text nodes for its own. React copes only where a text is its element's one child, so
// on these pages no text stands beside another node.

/** Rendered again only for other HTML, or its translation would be lost and its pictures fetched anew. */
export const Prose: NamedExoticComponent<{ html: string }> = memo(function Prose({ html }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: rendered from Markdown at publishing, with raw HTML escaped
  return html ? <div className="prose" dangerouslySetInnerHTML={{ __html: html }} /> : null;
});

/** Takes the focus as it appears, so that keyboards and screen readers start each screen at its top. */
export function Heading({ children }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Beside the editor, it would take the focus from the field that is being typed in.
    if ("inEditor" in document.body.dataset) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function Alert({ children }: { children?: string | false }): ReactNode {
  return children ? (
    <p className="alert" role="alert">
      {children}
    </p>
  ) : null;
}
