import { mean, sum } from "simple-statistics";
import { labelOf } from "../common/label-of.ts";
import { isWrong } from "../questions/score.ts";
import { subtract } from "../statistics/rounding.ts";
import type { StudyDesign } from "../study/design-format.ts";
import type { AnalysisPlan, Declared } from "../study/file/analysis-plan.ts";
import { isShare } from "./bounds.ts";
import { matcherOf } from "./choose-factors.ts";
import { inOrder, type MeasureSource, meanOf } from "./list-measures.ts";
import type { ResponseRow } from "./response-row.ts";
import type { Answers } from "./score-answers.ts";
import { changed } from "./select-sample.ts";

type Made = Omit<MeasureSource, "id" | "label">;

/** The measure that a plan means by an id. The only scored question has none of its own. */
export function findSource<Source extends { id: string }>(
  sources: Source[],
  id: string,
  { scored }: Answers,
): Source | undefined {
  const own = sources.find((source) => source.id === id);
  return (
    own ??
    (scored.some((row) => row.measure === id)
      ? sources.find((source) => source.id === "accuracy")
      : undefined)
  );
}

/** For an id that `findSource` does not find. */
export function whyNoNumber(id: string, { choices, text, parted, placed }: Answers): string {
  return [choices, text, parted, placed].some((rows) => rows.some(({ measure }) => measure === id))
    ? `The answers to “${id}” are not numbers, and are not scored. Give it a right answer, or code them as numbers.`
    : `The measure “${id}” has no answers to analyse.`;
}

/** The sources, and after them the plan's own. One that has no answers is left out. */
export function withDeclared(
  sources: MeasureSource[],
  answers: Answers,
  plan: AnalysisPlan,
  design: StudyDesign,
): MeasureSource[] {
  const all = [...sources];
  for (const declared of plan.measures ?? []) {
    const { id, label = labelOf(id) } = declared;
    const whole = make(declared, all, answers);
    const made = whole && keepTo(whole, declared, design);
    if (made && made.rows.length > 0 && !all.some((source) => source.id === id))
      all.push({ ...made, id, label });
  }
  return all;
}

function make(declared: Declared, sources: MeasureSource[], answers: Answers): Made | undefined {
  const { of, agreement, reliance, change } = declared;
  if (of !== undefined) return findSource(sources, of, answers);
  const given = [...answers.scored, ...answers.choices, ...answers.numeric];
  if (change !== undefined) return changesOfMind(given, change);
  const advised = agreement ?? reliance;
  if (advised !== undefined) {
    const rows = given.filter(
      (row) => row.measure === advised && row.advice && (agreement || isWrong(row, row.advice)),
    );
    return share(rows, (row) => row.answer.toLowerCase() === row.advice?.toLowerCase());
  }
  const parts = (declared.sum ?? declared.mean ?? []).map((id) => findSource(sources, id, answers));
  const found = parts.filter((part) => part !== undefined);
  return found.length === parts.length ? combine(found, declared.sum !== undefined) : undefined;
}

function share(rows: ResponseRow[], counts: (row: ResponseRow) => boolean): Made {
  return { type: "share", rows: inOrder(rows), valueFor: (own) => meanOf(own, (row) => Number(counts(row))) };
}

function changesOfMind(given: ResponseRow[], id: string): Made {
  const trialOf = ({ participant, item }: ResponseRow): string => `${participant}\0${item}`;
  const earlier = given
    .filter((row) => row.repeats === id)
    .sort((a, b) => (b.position ?? 0) - (a.position ?? 0));
  const firsts = new Map(earlier.map((row) => [trialOf(row), row.answer]));
  const rows = given.filter((row) => row.measure === id && firsts.has(trialOf(row)));
  return share(rows, (row) => row.answer !== firsts.get(trialOf(row)));
}

/** Rows of a number that states no limits, each of which knows the row that it stands for. */
function standIns(rows: ResponseRow[], change: Partial<ResponseRow> = {}): Map<ResponseRow, ResponseRow> {
  return new Map(
    rows.map((row) => [changed(row, { answerMin: undefined, answerMax: undefined, ...change }), row]),
  );
}

function valueThrough(
  originals: Map<ResponseRow, ResponseRow>,
  { valueFor }: Made,
  rows: ResponseRow[],
): number | null {
  const own = rows.flatMap((row) => originals.get(row) ?? []);
  return own.length > 0 ? valueFor(own) : null;
}

function combine(parts: Made[], isSum: boolean): Made {
  const originals = parts.map(({ rows }) => standIns(rows));
  return {
    type: !isSum && parts.every(isShare) ? "share" : "number",
    rows: inOrder(originals.flatMap((own) => [...own.keys()])),
    valueFor(rows) {
      const values = parts.flatMap((part, index) => valueThrough(originals[index], part, rows) ?? []);
      if (values.length === 0 || (isSum && values.length < parts.length)) return null;
      return isSum ? sum(values) : mean(values);
    },
  };
}

function keepTo(whole: Made, { where = {}, minus }: Declared, design: StudyDesign): Made {
  const kept = whole.rows.filter(matcherOf(where, design));
  if (!minus) return { ...whole, rows: kept };
  const taken = whole.rows.filter(matcherOf(minus, design));
  // A difference between a participant's conditions belongs to neither.
  const conditions = new Set(kept.map(({ condition }) => condition));
  const outside = taken.some(({ condition }) => conditions.has(condition)) ? {} : { condition: "" };
  const spent = new Set([where, minus].flatMap(Object.keys));
  const originals = [kept, taken].map((rows) => standIns(rows, outside));
  for (const row of originals.flatMap((own) => [...own.keys()]))
    row.factors = Object.fromEntries(
      Object.entries(row.factors ?? {}).filter(([factor]) => !spent.has(factor)),
    );
  return {
    type: "number",
    rows: inOrder(originals.flatMap((own) => [...own.keys()])),
    valueFor(rows) {
      const [first, second] = originals.map((own) => valueThrough(own, whole, rows));
      return first === null || second === null ? null : subtract(first, second);
    },
  };
}
