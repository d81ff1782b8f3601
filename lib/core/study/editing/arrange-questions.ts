import type { Path } from "../../common/problem.ts";
import type { DraftDocument } from "./draft-document.ts";
import { idsOf } from "./edit-conditions.ts";
import { newId, pathInItem } from "./edit-questions.ts";
import { isSame, keyFor } from "./references.ts";

const KEYED = ["answer", "credit"] as const;

/** The copy stands next. Gives its path. */
export function copyEntry(draft: DraftDocument, entry: Path): Path {
  const [list, place] = [entry.slice(0, -1), Number(entry.at(-1)) + 1];
  draft.append(list, draft.copyAt(entry));
  draft.move(draft.entries(list).at(-1) as Path, place);
  return [...list, place];
}

/** The id of the question, or row, to which an item's plain `answer`, `credit` and `advice` belong. */
export function firstAsked(draft: DraftDocument, step: Path): string {
  const first = [...step, "questions", 0];
  return draft.text([...first, "rows", 0, "id"]) || draft.text([...first, "id"]);
}

/** Or a row. Items keep their right answers and credit for the question that had them. Advice can only be on the first. */
export function moveQuestion(draft: DraftDocument, named: Path, to: number): void {
  const step = named.slice(0, 2);
  const first = firstAsked(draft, step);
  draft.move(named, to);
  for (const item of first === firstAsked(draft, step) ? [] : draft.entries([...step, "items"])) {
    for (const key of KEYED.filter((each) => draft.has([...item, each]))) {
      const own = [...item, `${key}s`, first];
      if (!draft.has(own)) draft.set(own, draft.copyAt([...item, key]));
      draft.remove([...item, key]);
    }
    draft.remove([...item, "advice"]);
  }
  if (named.at(-2) === "questions") orderInStages(draft, step);
}

/** A stage shows its questions in the order of its own list. */
function orderInStages(draft: DraftDocument, step: Path): void {
  const ids = idsOf(draft, [...step, "questions"]);
  for (const stage of draft.entries([...step, "stages"])) {
    const asked = draft.texts([...stage, "ask"]);
    const ordered = asked.toSorted((one, other) => ids.indexOf(one) - ids.indexOf(other));
    if (ordered.join() !== asked.join()) draft.set([...stage, "ask"], ordered);
  }
}

/** Or a row. The copy is a measure of its own, with the same right answers, credit and stages. */
export function copyQuestion(draft: DraftDocument, named: Path): void {
  const step = named.slice(0, 2);
  const from = draft.text([...named, "id"]);
  const copy = copyEntry(draft, named);
  for (const part of [copy, ...["rows", "rubric"].flatMap((key) => draft.entries([...copy, key]))]) {
    draft.set([...part, "id"], newId(draft, `${draft.text([...part, "id"]).slice(0, 40)}-copy`));
    if (draft.has([...part, "name"])) draft.set([...part, "name"], `${draft.text([...part, "name"])} (copy)`);
  }
  if (named.at(-2) !== "questions") return;
  const id = draft.text([...copy, "id"]);
  for (const item of draft.has([...named, "rows"]) ? [] : draft.entries([...step, "items"])) {
    for (const key of KEYED) {
      const given = pathInItem(draft, item, named, key);
      if (draft.has(given)) draft.set([...item, `${key}s`, id], draft.copyAt(given));
    }
  }
  for (const stage of draft.entries([...step, "stages"])) {
    const asked = draft.texts([...stage, "ask"]);
    if (asked.includes(from)) draft.set([...stage, "ask"], asked.toSpliced(asked.indexOf(from) + 1, 0, id));
  }
}

function freeWording(draft: DraftDocument, list: Path, wordingOf: (number: number) => string): string {
  let number = 1;
  while (draft.texts(list).some((taken) => isSame(taken, wordingOf(number)))) number++;
  return wordingOf(number);
}

export function addOption(draft: DraftDocument, list: Path): void {
  const count = draft.entries(list).length;
  draft.append(
    list,
    freeWording(draft, list, (number) => `Option ${count + number}`),
  );
}

/** The copy has the same picture, credit and pin, but is not a right answer. */
export function copyOption(draft: DraftDocument, option: Path): void {
  const question = option.slice(0, 4);
  const from = draft.text(option);
  const wording = freeWording(draft, option.slice(0, -1), (number) => `${from} (${number + 1})`);
  draft.set(copyEntry(draft, option), wording);
  const items = draft.entries([...question.slice(0, 2), "items"]);
  const credits = items.map((item) => pathInItem(draft, item, question, "credit"));
  for (const map of [[...question, "pictures"], [...question, "credit"], ...credits]) {
    const given = [...map, keyFor(draft, map, from)];
    if (draft.has(given)) draft.set([...map, wording], draft.copyAt(given));
  }
  if (draft.texts([...question, "pinned"]).some((pin) => isSame(pin, from)))
    draft.set([...question, "pinned"], [...draft.texts([...question, "pinned"]), wording]);
}

/** The lines of a pasted list, without their bullets, each once. */
export function linesOf(pasted: string): string[] {
  const lines = pasted.split(/[\r\n]+/).map((line) => line.replace(/^\s*[-*•]\s+/, "").trim());
  return lines.filter((line, place) => lines.findIndex((other) => isSame(other, line)) === place);
}

/** They stand after `option`. Those that the question has already are passed over. */
export function insertOptions(draft: DraftDocument, option: Path, wordings: string[]): void {
  const list = option.slice(0, -1);
  const fresh = wordings.filter((wording) => !draft.texts(list).some((taken) => isSame(taken, wording)));
  for (const [place, wording] of fresh.entries()) {
    draft.append(list, wording);
    draft.move(draft.entries(list).at(-1) as Path, Number(option.at(-1)) + 1 + place);
  }
}
