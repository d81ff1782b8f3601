import type { Path } from "../../common/problem.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf } from "./edit-conditions.ts";
import { factorsOf } from "./edit-factors.ts";
import { pathInItem, typeAt } from "./edit-questions.ts";
import { type Column, plainTitle } from "./file-contents.ts";

/** A key of an item that a column can fill. `titles` are those of the columns that fill it unasked. */
export type Slot = { path: Path; label: string; titles: string[] };

export function slotsOf(draft: DraftDocument, item: Path): Slot[] {
  const slot = (key: string, label: string, ...titles: string[]): Slot => ({
    path: [...item, key],
    label,
    titles: [key, ...titles],
  });
  const questions = draft.entries([...item.slice(0, 2), "questions"]);
  const answers = questions
    .filter((question) => typeAt(draft, question)?.schema.shape.answer)
    .map((question, place): Slot => {
      const id = draft.text([...question, "id"]);
      const usual = place === 0 ? ["answer", "right answer", "correct answer", "correct", "key"] : [];
      return {
        path: pathInItem(draft, item, question, "answer"),
        label: `the answer to ${id}`,
        titles: [`answer ${id}`, ...usual, id],
      };
    });
  const factors = factorsOf(draft).filter(
    (factor) => !factorsOf(draft, draft.entries(["conditions"])).includes(factor),
  );
  return [
    slot("id", "the id", "item", "item id"),
    slot("condition", "the condition"),
    slot("file", "the picture or video", "picture", "image", "video", "file name"),
    slot("alt", "the text alternative", "alt text", "text alternative"),
    slot("passage", "the passage", "stimulus", "vignette"),
    slot("text", "the item's text"),
    ...answers,
    ...(questions.length > 0 ? [slot("advice", "the advice"), slot("feedback", "the feedback")] : []),
    ...factors.map((factor) => ({ path: [...item, "factors", factor], label: factor, titles: [factor] })),
  ];
}

/** An entry for a table's rows, each of whose keys takes the column that is named like it. */
export function addTable(
  draft: DraftDocument,
  { step, condition, from, columns }: { step: Path; condition?: string; from: string; columns: Column[] },
): void {
  const item = [...step, "items", draft.entries([...step, "items"]).length];
  draft.append([...step, "items"], { condition, from });
  const left = new Map(columns.map(({ title }) => [plainTitle(title), title]));
  for (const { path, titles } of slotsOf(draft, item)) {
    const match = titles.map(plainTitle).find((title) => left.has(title));
    if (match === undefined || draft.has(path)) continue;
    draft.set(path, `{${left.get(match)}}`);
    left.delete(match);
  }
}

/** The copy stands next. It gets an id of its own, since items with one id are one item. */
export function copyItem(draft: DraftDocument, item: Path): void {
  const list = item.slice(0, -1);
  const ids = idsOf(draft, list);
  const id = draft.text([...item, "id"]);
  draft.append(list, draft.copyAt(item));
  if (id !== "") draft.set([...list, ids.length, "id"], freeId(`${id.slice(0, 50)}-copy`, ids));
  draft.move([...list, ids.length], Number(item.at(-1)) + 1);
}
