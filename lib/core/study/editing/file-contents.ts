import type { Path } from "../../common/problem.ts";
import { DraftDocument } from "./draft-document.ts";
import { entriesIn } from "./references.ts";

/** A column of a CSV file. `values` are its different cells, if they are few enough to be levels. */
export type Column = { title: string; values?: string[] };

/** What the form knows of an uploaded table or questionnaire. */
export type FileContent = { name: string; columns?: Column[]; rows?: number; questions?: unknown[] };

export function contentOf(contents: FileContent[], name: string): FileContent | undefined {
  return (
    contents.find((each) => each.name === name) ??
    contents.find((each) => each.name.toLowerCase() === name.toLowerCase())
  );
}

/** A column's title, less what the reader of items overlooks. */
export function plainTitle(title: string): string {
  return title.toLowerCase().replace(/[ _]/g, "");
}

/**
 * The draft to choose from, and never to save: included questions follow each step's own, and a factor that is a
 * column holds a list of that column's values. Every path of the draft means the same in it.
 */
export function withContents(source: string, contents: FileContent[]): DraftDocument | undefined {
  const draft = DraftDocument.read(source);
  if (!draft) return undefined;
  const named = (path: Path): FileContent | undefined => contentOf(contents, draft.text(path));
  const steps = draft.entries(["steps"]);
  for (const step of steps)
    for (const question of named([...step, "include"])?.questions ?? [])
      draft.append([...step, "questions"], question);
  for (const item of entriesIn(draft, steps, "items"))
    for (const factor of draft.keys([...item, "factors"])) {
      const level = [...item, "factors", factor];
      const { values } =
        named([...item, "from"])?.columns?.find(
          ({ title }) => plainTitle(`{${title}}`) === plainTitle(draft.text(level)),
        ) ?? {};
      if (values) draft.set(level, values);
    }
  return draft;
}
