import { sum } from "simple-statistics";
import { byName, sortedGroups } from "../common/collections.ts";
import { CONDITION } from "../common/factors.ts";
import { groupBy } from "../common/group-by.ts";
import { readCounts } from "../statistics/count-table.ts";
import { binomial } from "../statistics/significance/binomial.ts";
import { fisher } from "../statistics/significance/fisher.ts";
import { goodnessOfFit } from "../statistics/significance/goodness-of-fit.ts";
import { independence } from "../statistics/significance/independence.ts";
import { mcnemar } from "../statistics/significance/mcnemar.ts";
import type { NotRun, TestResult } from "../statistics/test-result.ts";
import type { StudyDesign } from "../study/design-format.ts";
import type { AnalysisPlan } from "../study/file/analysis-plan.ts";
import { chooseFactors, levelOf } from "./choose-factors.ts";
import { questionLabel } from "./list-measures.ts";
import type { ResponseRow } from "./response-row.ts";
import type { Choice } from "./results.ts";
import { changed } from "./select-sample.ts";

export const LEAST_EXPECTED = 5;
/** A file's stated chance could otherwise ask for any number of empty counts. */
const MOST_OPTIONS = 1000;

const UNLIKE_OPTIONS: NotRun = {
  ok: false,
  why: "not-applicable",
  reason: "Its items offer different options, so equal shares are not what chance would give.",
};

/** A question that gives credit is a measure instead. */
export function analyzeChoices(
  rows: readonly ResponseRow[],
  design: StudyDesign,
  plan: AnalysisPlan,
): Choice[] {
  return sortedGroups(rows, (row) => row.measure)
    .filter(
      ([, own]) => own.some(({ answer }) => answer !== "") && own.every(({ credit }) => credit === undefined),
    )
    .map(([id, own]) => analyzeChoice(id, inCells(own, design, plan)));
}

/** The cells of the factors stand for the conditions, if the plan names factors or there are no two conditions. */
function inCells(rows: ResponseRow[], design: StudyDesign, plan: AnalysisPlan): ResponseRow[] {
  const ids = chooseFactors(rows, design, plan).map(({ id }) => id);
  const hasConditions = new Set(rows.flatMap(({ condition }) => condition || [])).size > 1;
  if (ids.every((id) => id === CONDITION) || (hasConditions && !plan.factors)) return rows;
  return rows.map((row) => {
    const levels = ids.map((id) => levelOf(row, id));
    const cell = ids.map((id, place) => `${id} ${levels[place]}`).join(" and ");
    return changed(row, { condition: levels.includes(undefined) ? "" : cell });
  });
}

function isOption({ answer, unsure }: ResponseRow): boolean {
  return answer !== "" && answer !== unsure;
}

function analyzeChoice(id: string, rows: ResponseRow[]): Choice {
  const options = optionsIn(rows);
  const groups = sortedGroups(rows, (row) => row.condition).map(([condition, own]) => {
    const { picks, ...leftOut } = pickForEach(own);
    const chosen = groupBy(picks.values(), (option) => option);
    const countOf = (option: string): number => chosen.get(option)?.length ?? 0;
    const offered = countOffered(own);
    const seen = optionsIn(own).map(countOf);
    const all = Array.from({ length: offered ?? 0 }, (_, place) => seen[place] ?? 0);
    // With two options in all, the first is the same one in every condition.
    const test =
      offered === null
        ? UNLIKE_OPTIONS
        : offered > 2
          ? goodnessOfFit(all)
          : binomial(options.length === 2 ? options.map(countOf) : all);
    const summary = { condition, n: picks.size, counts: options.map(countOf), offered, ...leftOut, test };
    return { picks, people: new Set(own.map((row) => row.participant)), summary };
  });
  const compared = groups.filter(({ summary }) => summary.condition !== "");
  const sizes = compared.map(({ people }) => people.size);
  const everyone = new Set(compared.flatMap(({ people }) => [...people])).size;
  let across: TestResult | null = null;
  if (compared.length > 1 && everyone === sum(sizes))
    across = compareGroups(compared.map(({ summary }) => summary.counts));
  else if (compared.length === 2 && countOffered(rows) === 2)
    across = compareWithin(compared[0].picks, compared[1].picks, options[0]);
  return {
    id,
    label: questionLabel(rows),
    role: "exploratory",
    primary: false,
    options,
    isRepeated: rows.length > sum(groups.map(({ people }) => people.size)),
    conditions: groups.map(({ summary }) => summary),
    across,
  };
}

function optionsIn(rows: ResponseRow[]): string[] {
  return [...new Set(rows.filter(isOption).map(({ answer }) => answer))].sort(byName);
}

/** By the stated chance, which counts options that nobody chose, or else those seen. Null if items differ in them. */
function countOffered(rows: ResponseRow[]): number | null {
  const seen = optionsIn(rows).length;
  const stated = new Set(rows.flatMap(({ chance }) => (chance ? Math.round(1 / chance) : [])));
  const [offered = seen] = stated;
  return stated.size > 1 || seen > offered || offered > MOST_OPTIONS ? null : Math.max(2, offered);
}

/** The option that each participant chose most. */
function pickForEach(rows: ResponseRow[]): { picks: Map<string, string>; tied: number; unsure: number } {
  const picks = new Map<string, string>();
  let [tied, unsure] = [0, 0];
  for (const [participant, own] of groupBy(rows, (row) => row.participant)) {
    const [most, next] = [...groupBy(own.filter(isOption), (row) => row.answer).values()].sort(
      (a, b) => b.length - a.length,
    );
    if (!most) unsure += Number(own.some(({ answer }) => answer !== ""));
    else if (most.length === next?.length) tied++;
    else picks.set(participant, most[0].answer);
  }
  return { picks, tied, unsure };
}

/** @internal Exported for the simulation of its false alarms. */
export function compareGroups(counts: number[][]): TestResult {
  const table = readCounts(counts);
  if ("why" in table) return table;
  return (table.cells.some(({ expected }) => expected < LEAST_EXPECTED) ? fisher : independence)(counts);
}

function compareWithin(first: Map<string, string>, second: Map<string, string>, option: string): TestResult {
  const table = [0, 1].map(() => [0, 0]);
  for (const [participant, pick] of first)
    if (second.has(participant)) table[Number(pick !== option)][Number(second.get(participant) !== option)]++;
  return mcnemar(table);
}

/** What a plan confirms: the test across conditions or, if the design has none, those against equal shares. */
export function mainChoiceTests({ across, conditions }: Choice): TestResult[] {
  return across ? [across] : conditions.map(({ test }) => test);
}
