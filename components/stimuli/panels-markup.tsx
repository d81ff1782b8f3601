import { memo, type NamedExoticComponent } from "react";
import { PANELS_STYLE } from "#lib/core/stimuli/panels/panels-style.ts";

/** Rendered again only for other HTML, or a browser's translation of it would be lost. */
export const PanelsMarkup: NamedExoticComponent<{ html: string }> = memo(function PanelsMarkup({ html }) {
  return (
    <>
      <style href="panels" precedence="question">
        {PANELS_STYLE}
      </style>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: written by writePanels, which escapes every text */}
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
});
