import { byName, kept } from "../common/collections.ts";
import { CONDITION, type Levels } from "../common/factors.ts";
import { holm } from "../statistics/holm.ts";
import { normalP, Z_95 } from "../statistics/normal.ts";
import { type NotRun, noVariance, tooFew } from "../statistics/test-result.ts";
import type { Factor, StudyDesign } from "../study/design-format.ts";
import { chooseFactors, describeWhere, levelOf } from "./choose-factors.ts";
import { type CellFit, fitCells } from "./mixed-model/fit-cells.ts";
import { type Grouping, numberLevels, type Outcomes, tallyCells } from "./mixed-model/outcomes.ts";
import { placeInGroups } from "./place-in-groups.ts";
import type { ResponseRow } from "./response-row.ts";
import type { AnalysisInput, MixedEffect, MixedModelResult, MixedTerm, WaldTest } from "./results.ts";
import { isCorrect, isFinal, isScored, isUnclear } from "./score-answers.ts";
import { selectSample } from "./select-sample.ts";

/** Time grows with the cube of the base items plus the smaller of the numbers of participants and items. */
const MOST_LEVELS = 500;
const MOST_CELLS = 36;
/** A deviation under this is reported as 0. */
const SINGULAR_BELOW = 1e-3;

const participantOf = (row: ResponseRow): string => row.participant;
const itemOf = (row: ResponseRow): string => row.item || row.measure;
const baseItemOf = (row: ResponseRow): string => row.baseItem || itemOf(row);

/** Fits `correct ~ factors + (1|participant) + (1|base_item) + (1|item)` as lme4's `glmer` does. It is always exploratory. */
export function fitMixedModel(
  input: AnalysisInput,
  { rows: sampled, plan } = placeInGroups(selectSample(input), input.design),
): MixedModelResult {
  const scored = kept(
    sampled,
    (row) => isScored(row) && isFinal(row) && !(plan.unclear === "omit" && isUnclear(row)),
  );
  const factors = chooseFactors(scored, input.design, plan);
  const rows = kept(scored, (row) => factors.every(({ id }) => levelOf(row, id) !== undefined));
  const [participants, items, bases] = [participantOf, itemOf, baseItemOf].map((groupOf) =>
    numberLevels(rows, groupOf),
  );
  const isShared = sharesItems(rows, { items, bases }, input.design);
  const groupings = isShared ? [participants, items, bases] : [participants, items];
  const sizes = groupings.map(({ levels }) => levels);
  const misfit = refuseSizes(factors, sizes, rows.length);
  if (misfit) return misfit;

  const cells = listCells(factors);
  const outcomes = { groupings, cell: new Int32Array(rows.length), correct: new Uint8Array(rows.length) };
  const cellsMet = new Map<string, Set<number>>();
  rows.forEach((row, i) => {
    let cell = 0;
    for (const { id, levels } of factors)
      cell = cell * levels.length + levels.indexOf(levelOf(row, id) ?? "");
    outcomes.cell[i] = cell;
    outcomes.correct[i] = Number(isCorrect(row));
    if (!cellsMet.get(row.condition)?.add(cell)) cellsMet.set(row.condition, new Set([cell]));
  });
  const gap = refuseCells(cells, outcomes);
  if (gap) return gap;
  const fit = fitCells(outcomes, !isShared && factors.every(({ id }) => id === CONDITION));
  if (!fit) {
    const reason = "The model did not converge: the data cannot tell its parts apart.";
    return { ok: false, why: "not-converged", reason };
  }

  const deviations = fit.deviations.map((sd) => (sd < SINGULAR_BELOW ? 0 : sd));
  const warnings = [
    ...["participants", "items", "base items"].map(
      (name, k) =>
        deviations[k] === 0 && `The fit is singular: ${name} vary no more than chance would have them.`,
    ),
    Math.max(...deviations) > 5 &&
      "Most participants or items are always right or always wrong, where Laplace's approximation is poor.",
    plan.unclear === "chance" &&
      rows.some(isUnclear) &&
      "The model needs right or wrong, so Unclear counts as wrong in it.",
  ].filter((warning) => warning !== false);
  const conditions = [...cellsMet]
    .sort(([a], [b]) => byName(a, b))
    .filter(([name], _, all) => name !== "" || all.length === 1)
    .map(([name, met]) => ({ name, weights: cells.map((_, cell) => Number(met.has(cell)) / met.size) }));
  const fixed = factors.map(({ id }) => columnOf(id)).join(" * ");
  return {
    ok: true,
    formula: `correct ~ ${fixed} + (1|participant)${isShared ? " + (1|base_item)" : ""} + (1|item)`,
    observations: rows.length,
    participants: sizes[0],
    items: sizes[1],
    baseItems: sizes.at(2) ?? null,
    factors: factors.map(({ id, levels }) => ({ id, levels })),
    terms: listTerms(factors, cells, fit),
    intercept: fit.estimate(conditions[conditions.length - 1].weights).logOdds,
    effects: againstLast(conditions, fit),
    participantSd: deviations[0],
    itemSd: deviations[1],
    baseItemSd: deviations.at(2) ?? null,
    logLikelihood: fit.logLikelihood,
    singular: deviations.includes(0),
    converged: true,
    warnings,
  };
}

/** As the long export names it. */
function columnOf(factor: string): string {
  return factor === CONDITION ? factor : `factor_${factor}`;
}

/** Whether, of several base items, one comes as different items under different conditions or levels. */
function sharesItems(
  rows: ResponseRow[],
  { items, bases }: Record<"items" | "bases", Grouping>,
  { factors }: StudyDesign,
): boolean {
  if (bases.levels < 2) return false;
  const firsts: number[] = [];
  const [hasItems, hasLevels] = [new Uint8Array(bases.levels), new Uint8Array(bases.levels)];
  return rows.some((row, i) => {
    const base = bases.levelOf[i];
    firsts[base] ??= i;
    const first = firsts[base];
    if (items.levelOf[i] !== items.levelOf[first]) hasItems[base] = 1;
    if (factors.some(({ id }) => levelOf(row, id) !== levelOf(rows[first], id))) hasLevels[base] = 1;
    return hasItems[base] && hasLevels[base];
  });
}

/** The last factor changes fastest. */
function listCells(factors: Factor[]): Levels[] {
  return factors.reduce<Levels[]>(
    (cells, { id, levels }) => cells.flatMap((cell) => levels.map((level) => ({ ...cell, [id]: level }))),
    [{}],
  );
}

function refuseSizes(
  factors: Factor[],
  [participants, items, bases = 0]: number[],
  answers: number,
): NotRun | null {
  if (factors.length === 0 || items < 2 || items === answers || participants === answers) {
    const reason =
      "The model needs scored questions in two or more conditions or levels of a factor, with several answers for each participant and item.";
    return { ok: false, why: "not-applicable", reason };
  }
  if (participants < 3) return tooFew("at least 3");
  const cells = factors.reduce((product, { levels }) => product * levels.length, 1);
  if (Math.max(bases, Math.min(participants, items)) <= MOST_LEVELS && cells <= MOST_CELLS) return null;
  const reason = `The model is limited to ${MOST_CELLS} conditions or cells, to ${MOST_LEVELS} base items, and to ${MOST_LEVELS} items or ${MOST_LEVELS} participants.`;
  return { ok: false, why: "too-large", reason };
}

function refuseCells(cells: Levels[], outcomes: Outcomes): NotRun | null {
  const tallies = tallyCells(outcomes);
  const empty = cells.find((_, cell) => !tallies[cell]);
  if (empty) {
    const reason = `There is no scored answer with ${describeWhere(empty)}, so the factors are not fully crossed.`;
    return { ok: false, why: "not-applicable", reason };
  }
  const constant = cells.find((_, cell) => [0, tallies[cell].count].includes(tallies[cell].right));
  return constant
    ? noVariance(
        `the answers in “${describeWhere(constant)}” are all right or all wrong, so its log odds are infinite`,
      )
    : null;
}

function testByWald(fit: CellFit, weights: number[]): WaldTest {
  const { logOdds, standardError } = fit.estimate(weights);
  const z = logOdds / standardError;
  const margin = Z_95 * standardError;
  return { logOdds, standardError, z, p: normalP(z), ci95: [logOdds - margin, logOdds + margin] };
}

function corrected<T extends WaldTest>(tests: T[], family: string): T[] {
  const adjusted = holm(tests.map(({ p }) => p));
  return tests.map((test, index) => ({ ...test, holm: { family, size: tests.length, p: adjusted[index] } }));
}

/** In treatment coding each cell has one term: a difference, against the first level, over each factor that is not at it. */
function listTerms(factors: Factor[], cells: Levels[], fit: CellFit): MixedTerm[] {
  const [intercept, ...terms] = cells
    .map((own) => {
      const moved = factors.filter(({ id, levels }) => own[id] !== levels[0]);
      const weights = cells.map((cell) =>
        factors.reduce(
          (weight, { id, levels }) => weight * (cell[id] === own[id] ? 1 : cell[id] === levels[0] ? -1 : 0),
          1,
        ),
      );
      const term = {
        id: moved.map(({ id }) => columnOf(id) + own[id]).join(":") || "(Intercept)",
        levels: Object.fromEntries(moved.map(({ id }) => [id, own[id]])),
        ...testByWald(fit, weights),
      };
      const set = moved.reduce((bits, factor) => bits + 2 ** factors.indexOf(factor), 0);
      return { term, rank: moved.length * 2 ** factors.length + set };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ term }) => term);
  return [intercept, ...corrected(terms, "the model's terms")];
}

/** None, if the model's factors do not tell every condition from every other. */
function againstLast(conditions: { name: string; weights: number[] }[], fit: CellFit): MixedEffect[] {
  if (new Set(conditions.map(({ weights }) => String(weights))).size < conditions.length) return [];
  const last = conditions[conditions.length - 1];
  const effects = conditions.slice(0, -1).map(({ name, weights }) => ({
    condition: name,
    reference: last.name,
    ...testByWald(
      fit,
      weights.map((weight, cell) => weight - last.weights[cell]),
    ),
  }));
  return corrected(effects, "the model's contrasts");
}
