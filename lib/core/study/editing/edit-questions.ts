import type { Path } from "../../common/problem.ts";
import { SEPARATOR } from "../../questions/answer.ts";
import { questionTypes, type TypeName } from "../../questions/registry.ts";
import { SIDE_NAMES } from "../file/steps.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf } from "./edit-conditions.ts";
import { followMeasureInPlan } from "./plan-references.ts";
import {
  entriesIn,
  followInKeys,
  followInTests,
  followInTexts,
  followSubject,
  isSame,
  type Renaming,
  testsOfQuestion,
} from "./references.ts";

/** Nothing if the draft names a type that there is not. */
export function typeAt(draft: DraftDocument, question: Path): (typeof questionTypes)[TypeName] | undefined {
  const name = draft.text([...question, "type"]).toLowerCase();
  return Object.hasOwn(questionTypes, name) ? questionTypes[name as TypeName] : undefined;
}

/** The questions of these steps, and the rows of their matrices. */
export function namedIn(draft: DraftDocument, steps: Path[]): Path[] {
  const questions = entriesIn(draft, steps, "questions");
  return [...questions, ...entriesIn(draft, questions, "rows")];
}

/** New to the whole study, since results pool questions that share an id. */
export function newId(draft: DraftDocument, stem: string): string {
  return freeId(
    stem,
    namedIn(draft, draft.entries(["steps"])).map((named) => draft.text([...named, "id"])),
  );
}

/** `keys` stand in for the type's starter. */
export function addQuestion(draft: DraftDocument, step: Path, type: TypeName, keys?: { id: string }): void {
  const id = newId(draft, keys?.id ?? type);
  const question = [...step, "questions", draft.entries([...step, "questions"]).length];
  draft.append(
    [...step, "questions"],
    Object.assign({ id, type }, keys ?? questionTypes[type].starter, { id }),
  );
  for (const [place] of idsOf(draft, [...question, "rows"]).entries())
    draft.set([...question, "rows", place, "id"], newId(draft, `${id}-row-${place + 1}`));
  const lastStage = draft.entries([...step, "stages"]).at(-1);
  if (lastStage) draft.append([...lastStage, "ask"], id);
}

export const NEW_STATEMENT = "A new statement.";

export function addRow(draft: DraftDocument, question: Path): void {
  const rows = [...question, "rows"];
  const stem = `${draft.text([...question, "id"]).slice(0, 45)}-row-${draft.entries(rows).length + 1}`;
  draft.append(rows, { id: newId(draft, stem), prompt: NEW_STATEMENT });
}

function followQuestion(draft: DraftDocument, named: Path, to?: string): void {
  const step = named.slice(0, 2);
  const renaming = { from: draft.text([...named, "id"]), to };
  for (const row of to === undefined ? draft.entries([...named, "rows"]) : []) followQuestion(draft, row);
  followSubject(draft, testsOfQuestion(draft, named), to);
  for (const stage of draft.entries([...step, "stages"])) followInTexts(draft, [...stage, "ask"], renaming);
  for (const item of draft.entries([...step, "items"]))
    for (const key of ["answers", "credits"]) followInKeys(draft, [...item, key], renaming);
}

/** `named` is a question, or a row of a matrix. */
export function renameQuestion(draft: DraftDocument, named: Path, id: string): void {
  followQuestion(draft, named, id);
  const from = draft.text([...named, "id"]);
  draft.set([...named, "id"], id);
  // While another question has the id, the plan still means that one.
  if (!namedIn(draft, draft.entries(["steps"])).some((other) => draft.text([...other, "id"]) === from))
    followMeasureInPlan(draft, { from, to: id });
}

/** Or a row. An item's `answer`, `advice` and `credit` belong to the first question, and must not pass to the next. */
export function removeQuestion(draft: DraftDocument, named: Path): void {
  followQuestion(draft, named);
  if (named.at(-2) === "questions" && named.at(-1) === 0) {
    for (const item of draft.entries([...named.slice(0, 2), "items"]))
      for (const key of ["answer", "advice", "credit"]) draft.remove([...item, key]);
  }
  draft.remove(named);
}

/** Where an item keeps its right answer to one of the step's questions, or its credit for it. */
export function pathInItem(draft: DraftDocument, item: Path, question: Path, key: "answer" | "credit"): Path {
  const named = [...item, `${key}s`, draft.text([...question, "id"])];
  return question.at(-1) === 0 && !draft.has(named) ? [...item, key] : named;
}

/** What an answer to it can be, as a study file names them. Seen `from` within an item, only its own sides count. */
export function optionsOf(draft: DraftDocument, question: Path, from = question): string[] {
  const type = typeAt(draft, question);
  if (type?.schema.shape.points) {
    const labels = draft.entries([...question, "labels"]).length;
    const usual = Number(type.schema.shape.points.parse(undefined) ?? (labels > 2 ? labels : 5));
    const points = Math.min(Number(draft.text([...question, "points"])) || usual, 11);
    return Array.from({ length: points }, (_, place) => String(place + 1));
  }
  const items = from[2] === "items" ? [from.slice(0, 4)] : draft.entries([...question.slice(0, 2), "items"]);
  const sides = type?.reorderSides ? ["pair", "sides"].flatMap((key) => entriesIn(draft, items, key)) : [];
  const extras = ["options", "other", "unsure"].flatMap((key) => draft.texts([...question, key]));
  return [...new Set([...sides.map((side) => sideName(draft, side)), ...extras])];
}

export function sideName(draft: DraftDocument, side: Path): string {
  return draft.text([...side, "name"]) || (SIDE_NAMES[Number(side.at(-1))] ?? "");
}

/** A ranking's right answer may be one text that lists the options. */
export function followInAnswer(draft: DraftDocument, answer: Path, renaming: Renaming): void {
  const parts = draft
    .text(answer)
    .split(SEPARATOR.trim())
    .map((part) => part.trim());
  if (parts.length > 1 && parts.some((part) => isSame(part, renaming.from))) draft.set(answer, parts);
  followInTexts(draft, answer, renaming);
}

function followOption(draft: DraftDocument, question: Path, renaming: Renaming): void {
  const items = draft.entries([...question.slice(0, 2), "items"]);
  const placesOf = (key: "answer" | "credit"): Path[] => [
    [...question, key],
    ...items.map((item) => pathInItem(draft, item, question, key)),
  ];
  const advised = question.at(-1) === 0 ? items.map((item) => [...item, "advice"]) : [];
  for (const answer of [...placesOf("answer"), ...advised]) followInAnswer(draft, answer, renaming);
  for (const map of [...placesOf("credit"), [...question, "pictures"]]) followInKeys(draft, map, renaming);
  for (const key of ["pinned", "unsure", "other"]) followInTexts(draft, [...question, key], renaming);
  followInTests(draft, testsOfQuestion(draft, question), renaming);
}

/** `option` is one of a question's `options`, or its `other` or `unsure`. No wording removes it. */
export function renameOption(draft: DraftDocument, option: Path, wording?: string): void {
  const question = option.slice(0, 4);
  const from = draft.text(option);
  // An `other` or `unsure` may only point at a listed option, which then stays as it is.
  const isPointer =
    option.length === 5 && draft.texts([...question, "options"]).some((each) => isSame(each, from));
  if (!isPointer) followOption(draft, question, { from, to: wording });
  if (wording === undefined) draft.remove(option);
  else draft.set(option, wording);
}
