import { mean } from "simple-statistics";
import { byName } from "../common/collections.ts";
import { oneSampleT } from "../statistics/significance/one-sample-t.ts";
import { summarise } from "../statistics/summarise.ts";
import type { Interval } from "../statistics/test-result.ts";
import { allowedNumbers, boundDifference, boundSummary, sharedRange, UNBOUNDED } from "./bounds.ts";
import { chooseDesign, type Given } from "./choose-design.ts";
import { chooseTested } from "./choose-tested.ts";
import { type Column, countPeople, listValues, toColumns, type Values } from "./columns.ts";
import { compareConditions } from "./compare-conditions.ts";
import { type MeasureSource, meanOf, valuesOfEach } from "./list-measures.ts";
import type { ResponseRow } from "./response-row.ts";
import type { ConditionSummary, Measure } from "./results.ts";
import { type Answers, ratingOf } from "./score-answers.ts";

const SHARE: Interval = [0, 1];
const BOUNDS: Partial<Record<Measure["type"], Interval>> = {
  accuracy: SHARE,
  unclear: SHARE,
  share: SHARE,
  "response-time": [0, Number.POSITIVE_INFINITY],
};

/** `inAnyVersion` is how many answered the measure in any of its forms, if pooled versions changed it. */
type People = { given: Given; analysed: number; inAnyVersion?: number };

/** `rowsIn` has the rows by condition. */
type Prepared = MeasureSource & { bounds: Interval; rowsIn: Map<string, ResponseRow[]> };

function isRated(type: Measure["type"]): boolean {
  return type === "rating" || type === "confidence" || type === "scale";
}

export function boundsOf({ type, rows }: Pick<MeasureSource, "type" | "rows">): Interval {
  return (
    (isRated(type) ? sharedRange(rows) : type === "number" ? allowedNumbers(rows) : BOUNDS[type]) ?? UNBOUNDED
  );
}

/** Of the `analysed` participants. Every result is exploratory until `applyPlan` says otherwise. */
export function analyzeMeasure(
  { id, label, type, rows, valueFor, bounds, rowsIn }: Prepared,
  answers: Answers,
  { given, analysed, inAnyVersion }: People,
): Measure {
  const rated = isRated(type);
  const range = (rated || type === "number") && bounds.every(Number.isFinite) ? bounds : null;
  const lists = [...rowsIn]
    .sort(([a], [b]) => byName(a, b))
    .map(([condition, own]) => ({ condition, ...valuesOfEach(own, valueFor) }));
  const columns = toColumns(lists.filter(({ values }) => values.length > 0));
  const rowsBehind = ({ condition, participants }: Column): ResponseRow[] => {
    const own = rowsIn.get(condition) ?? [];
    if (lists.some((list) => list.participants === participants && list.valueless === 0)) return own;
    const kept = new Set(participants);
    return own.filter(({ participant }) => kept.has(participant));
  };
  const all = columns.filter(({ condition }) => condition !== "");
  const { design, departure } = chooseDesign(all, { rows, rowsIn }, given);
  const { tested, leftOut } = chooseTested(all, design);
  const n = countPeople(all.length > 0 ? tested : columns);
  const without = analysed - n - (leftOut[0]?.count ?? 0);
  const elsewhere = inAnyVersion === undefined ? 0 : inAnyVersion - countPeople(columns);
  if (without > 0)
    leftOut.push({ reason: "no-value", label: describeAbsent(without, elsewhere), count: without });

  const outside = columns.filter(({ condition }) => condition === "");
  const conditions = [...outside, ...tested].flatMap((column): ConditionSummary[] => {
    const { condition, values } = column;
    const summary = boundSummary(summarise(values), bounds);
    if (!summary) return [];
    return [
      {
        condition,
        ...summary,
        participants: listValues(column),
        distribution: rated ? distributionOf(rowsBehind(column), range) : null,
        againstChance: type === "accuracy" ? testAgainstChance(rowsBehind(column), column, answers) : null,
      },
    ];
  });
  return {
    id,
    label,
    type,
    role: "exploratory",
    primary: false,
    points: rated ? (rows[0].points ?? null) : null,
    range,
    reversed: type !== "scale" && rated && rows[0].reversed === true,
    n,
    leftOut,
    conditions,
    design,
    ...(departure && { departure }),
    ...compareConditions({ all, tested, design, bounds }),
  };
}

function describeAbsent(count: number, inOtherVersions: number): string {
  if (inOtherVersions === 0) return "with no value at all";
  return inOtherVersions >= count
    ? "who answered another version of it"
    : `with no value for this version of it (${inOtherVersions} answered another)`;
}

function distributionOf(rows: ResponseRow[], range: Interval | null): ConditionSummary["distribution"] {
  const counts = new Map<number, number>();
  if (range) for (let point = range[0]; point <= range[1]; point++) counts.set(point, 0);
  for (const row of rows) {
    const value = ratingOf(row);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...counts].map(([value, count]) => ({ value, count })).sort((a, b) => a.value - b.value);
}

function testAgainstChance(
  rows: ResponseRow[],
  accuracies: Values,
  { chanceOf, scoreOf }: Answers,
): ConditionSummary["againstChance"] {
  const inferred = rows.some((row) => row.chance === undefined);
  if (inferred && rows.some((row) => chanceOf(row) === null)) return null;
  // Participants may have drawn questions with different numbers of options, so each has their own chance.
  const chanceIfCounted = (row: ResponseRow): number | null => (scoreOf(row) === null ? null : chanceOf(row));
  const chances = valuesOfEach(rows, (own) => meanOf(own, chanceIfCounted));
  const chance = mean(chances.values);
  // Both lists are in the order of the rows.
  let next = 0;
  const levelled = accuracies.values.map((accuracy, place) => {
    const own =
      chances.participants[next] === accuracies.participants[place] ? chances.values[next++] : chance;
    return accuracy - own + chance;
  });
  return {
    chance,
    inferred,
    test: boundDifference(oneSampleT(levelled, chance), SHARE, [chance, chance]),
  };
}
