import { type ReactNode, useEffect, useRef } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { useForm } from "./form-context.ts";

/** Leads from a field's label to its key in the manual. It is neither a tab stop nor part of the label: F1 in the field follows it. */
export function KeyHelp({ path }: { path: Path }): ReactNode {
  const { file } = useForm();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    const field = link.current?.closest<HTMLElement>(".field");
    const follow = (event: KeyboardEvent): void => {
      if (event.key !== "F1") return;
      event.preventDefault();
      link.current?.click();
    };
    field?.addEventListener("keydown", follow);
    return () => field?.removeEventListener("keydown", follow);
  }, []);
  const key = encodeURIComponent(path.filter((name) => typeof name === "string").join("."));
  const questions = path.indexOf("questions");
  const type = questions < 0 ? "" : file.text([...path.slice(0, questions + 2), "type"]);
  return (
    // biome-ignore lint/a11y/useAnchorContent: any content would become part of the field's label
    <a
      ref={link}
      className="key-help"
      href={`/manual/key/${key}${type && `?${new URLSearchParams({ type })}`}`}
      target="manual"
      title="Look it up in the manual (F1)"
      tabIndex={-1}
      aria-hidden="true"
    />
  );
}
