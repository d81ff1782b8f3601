import { joined, kept, sortedGroups } from "../common/collections.ts";
import { labelOf } from "../common/label-of.ts";
import { sumCredit } from "../questions/credit.ts";
import { measuredAs } from "../questions/registry.ts";
import { creditMeasureOf, DERIVED_MEASURES } from "../study/file/analysis-plan.ts";
import type { Values } from "./columns.ts";
import { medianSeconds } from "./median-seconds.ts";
import type { ResponseRow } from "./response-row.ts";
import type { Measure } from "./results.ts";
import { type Answers, isFinal, isUnclear, ratingOf } from "./score-answers.ts";
import { changed } from "./select-sample.ts";

type Score = (row: ResponseRow) => number | null;

/** What to measure: its rows, and how one participant's rows in one condition become a value. */
export type MeasureSource = Pick<Measure, "id" | "label" | "type"> & {
  rows: ResponseRow[];
  valueFor(rows: ResponseRow[]): number | null;
};

export function meanOf(rows: readonly ResponseRow[], score: Score): number | null {
  let total = 0;
  let count = 0;
  for (const row of rows) {
    const value = score(row);
    if (value === null) continue;
    total += value;
    count++;
  }
  return count > 0 ? total / count : null;
}

/** Each participant's rows must lie together, as a sample's do, and stay under any filter or grouping. */
export function valuesOfEach(
  rows: ResponseRow[],
  valueFor: MeasureSource["valueFor"],
): Values & { valueless: number } {
  const participants: string[] = [];
  const values: number[] = [];
  let valueless = 0;
  for (let start = 0, end = 0; start < rows.length; start = end) {
    const { participant } = rows[start];
    while (end < rows.length && rows[end].participant === participant) end++;
    const value = valueFor(rows.slice(start, end));
    if (value === null) valueless++;
    else {
      participants.push(participant);
      values.push(value);
    }
  }
  return { participants, values, valueless };
}

/** `valuesOfEach`, to look up. */
export function valuesByParticipant(
  rows: ResponseRow[],
  valueFor: MeasureSource["valueFor"],
): Map<string, number> {
  const { participants, values } = valuesOfEach(rows, valueFor);
  const byParticipant = new Map<string, number>();
  for (let place = 0; place < values.length; place++) byParticipant.set(participants[place], values[place]);
  return byParticipant;
}

/** Each participant's rows together, as a measure's must be. */
export function inOrder(rows: ResponseRow[]): ResponseRow[] {
  return joined(sortedGroups(rows, (row) => row.participant).map(([, own]) => own));
}

export function listMeasures({
  scored,
  numeric,
  choices,
  parted,
  credited,
  scoreOf,
}: Answers): MeasureSource[] {
  const sources: MeasureSource[] = [];
  const add = (id: string, label: string, type: Measure["type"], rows: ResponseRow[], score: Score): void => {
    // A question may share its name with a computed measure or a scale.
    const taken = sources.some((source) => source.id === id);
    if (rows.length === 0) return;
    sources.push({
      id: taken ? `${id} (${type})` : id,
      label,
      type,
      rows,
      valueFor: (own) => meanOf(own, score),
    });
  };
  const [accuracy, unclear, responseTime, credit] = DERIVED_MEASURES;

  const final = kept(scored, isFinal);
  add(accuracy, "Accuracy", "accuracy", final, scoreOf);
  const withUnsure = final.some(isUnclear)
    ? kept(final, (row) => row.unsure || !row.type)
    : kept(final, (row) => row.unsure);
  add(unclear, `Share of “${withUnsure[0]?.unsure ?? "Unclear"}”`, "unclear", withUnsure, (row) =>
    Number(isUnclear(row)),
  );
  if (scored.some((row) => row.measure !== scored[0].measure)) {
    for (const [id, rows] of sortedGroups(scored, (row) => row.measure))
      add(id, `Accuracy on ${rows[0].measureName ?? id}`, "accuracy", rows, scoreOf);
  }
  const earned = credited.map(asCredit);
  if (earned.length > 0) {
    const valueFor = (own: ResponseRow[]): number => sumCredit(own.map(ratingOf));
    sources.push({ id: credit, label: "Credit in all", type: "number", rows: earned, valueFor });
  }
  for (const [id, rows] of sortedGroups(credited, (row) => row.measure)) {
    const isScored = rows.some((row) => row.expected !== "");
    add(
      isScored ? creditMeasureOf(id) : id,
      `Credit on ${rows[0].measureName ?? id}`,
      "number",
      rows.map(asCredit),
      ratingOf,
    );
  }
  for (const [id, rows] of sortedGroups(numeric, (row) => row.scale ?? "")) {
    const onlyItself = rows.every((row) => row.measure === id);
    if (id !== "" && !onlyItself) add(id, `${labelOf(id)} scale`, "scale", rows, ratingOf);
  }
  for (const [id, rows] of sortedGroups(numeric, (row) => row.measure))
    add(id, questionLabel(rows), numericType(rows), rows, ratingOf);

  const timed = kept(
    scored.length > 0 ? scored : inOrder([...numeric, ...choices, ...parted]),
    (row) => row.responseMs !== undefined,
  );
  if (timed.length > 0) {
    const id = sources.some((source) => source.id === responseTime)
      ? `${responseTime} (measured)`
      : responseTime;
    sources.push({
      id,
      label: "Response time (s)",
      type: "response-time",
      rows: timed,
      valueFor: medianSeconds,
    });
  }
  return sources;
}

/** The row as if its credit had been typed as a number. */
function asCredit(row: ResponseRow): ResponseRow {
  return changed(row, {
    type: "number",
    answer: String(row.credit),
    reversed: false,
    answerMin: undefined,
    answerMax: undefined,
  });
}

/** What results call the one question that these rows answer. */
export function questionLabel([{ measure, measureName }]: ResponseRow[]): string {
  return measureName ?? labelOf(measure);
}

export function numericType(rows: ResponseRow[]): Measure["type"] {
  const measured = measuredAs(rows[0]);
  if (measured === "confidence" || measured === "number") return measured;
  return measured || rows[0].points || rows.every((row) => /^(\d|10)$/.test(row.answer))
    ? "rating"
    : "number";
}
