import { listMembers } from "../../analysis/choose-design.ts";
import { overlapOf } from "../../analysis/choose-tested.ts";
import { numericType } from "../../analysis/list-measures.ts";
import type { ResponseRow } from "../../analysis/response-row.ts";
import type { AnalysisInput } from "../../analysis/results.ts";
import { isTask, scoreAnswers } from "../../analysis/score-answers.ts";
import { selectSample } from "../../analysis/select-sample.ts";
import { byName } from "../../common/collections.ts";
import { groupBy } from "../../common/group-by.ts";
import { measuredAs } from "../../questions/registry.ts";
import {
  type Asking,
  assembleDesign,
  conditionFactor,
  type Factor,
  type StudyDesign,
} from "../../study/design-format.ts";

/** For rows that come with no design: from who answered under which conditions, among those who are analysed. */
export function inferDesign(input: Omit<AnalysisInput, "design">): StudyDesign {
  const { rows } = selectSample(input);
  const members = listMembers(rows);
  const levels = [...members.keys()].sort(byName);
  const varies = overlapOf([...members.values()]);
  const groups =
    varies === "mixed" ? sharedSets(rows) : varies === "between" ? levels.map((level) => [level]) : [levels];
  const cells = groups.map((conditions) => ({
    id: groups.length > 1 ? conditions.join(" + ") : "all",
    conditions,
  }));
  const design = assembleDesign(cells, listAsked(rows));
  return { ...design, factors: [{ ...conditionFactor(design), levels, varies }, ...inferFactors(rows)] };
}

function inferFactors(rows: ResponseRow[]): Factor[] {
  const members = new Map<string, Map<string, Set<string>>>();
  for (const { participant, factors = {} } of rows.filter((row) => row.factors && isTask(row))) {
    for (const [id, level] of Object.entries(factors)) {
      const byLevel = members.get(id) ?? new Map<string, Set<string>>();
      members.set(id, byLevel.set(level, (byLevel.get(level) ?? new Set<string>()).add(participant)));
    }
  }
  return [...members].map(([id, byLevel]) => ({
    id,
    levels: [...byLevel.keys()].sort(byName),
    varies: overlapOf([...byLevel.values()]),
  }));
}

/** Each participant's conditions. */
export function conditionsOfEach(rows: readonly ResponseRow[]): Map<string, Set<string>> {
  const seen = new Map<string, Set<string>>();
  for (const row of rows) {
    if (isTask(row) && row.condition !== "")
      seen.set(row.participant, (seen.get(row.participant) ?? new Set<string>()).add(row.condition));
  }
  return seen;
}

/** A set of conditions that one person alone has is a gap in their answers, and no cell. */
function sharedSets(rows: ResponseRow[]): string[][] {
  const sets = [...conditionsOfEach(rows).values()].map((own) => [...own].sort(byName));
  const alike = [...groupBy(sets, (set) => JSON.stringify(set)).values()];
  return alike.filter(({ length }) => length > 1).map(([set]) => set);
}

function* listAsked(rows: ResponseRow[]): Generator<Asking> {
  const { numeric } = scoreAnswers(
    rows.filter((row) => !row.type && row.expected === ""),
    "incorrect",
  );
  const kinds = new Map(
    [...groupBy(numeric, (row) => row.measure)].map(([id, own]) => [id, numericType(own)]),
  );
  const told = new Map<string, Asking[]>();
  for (const row of rows) {
    if (!isTask(row) || row.measure === "") continue;
    const kind = row.expected === "" ? (measuredAs(row) ?? kinds.get(row.measure) ?? "text") : "scored";
    const own = told.get(row.measure) ?? [];
    if (own.some((asking) => asking.condition === row.condition && asking.kind === kind)) continue;
    const asking: Asking = { id: row.measure, kind, condition: row.condition };
    own.push(asking);
    told.set(row.measure, own);
    yield asking;
  }
}
