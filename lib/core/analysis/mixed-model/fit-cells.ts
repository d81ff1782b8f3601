import { factorInPlace, solveInPlace } from "../../statistics/cholesky.ts";
import { descend } from "./descend.ts";
import { laplaceGradient } from "./laplace-gradient.ts";
import { laplaceObjective } from "./laplace-objective.ts";
import { minimise } from "./minimise.ts";
import { type Grouping, mergeAlike, type Outcomes, tallyCells, toRuns } from "./outcomes.ts";

export type CellFit = {
  /** In the order of the outcomes' `groupings`. */
  deviations: number[];
  logLikelihood: number;
  /** Of a weighted sum of the cells' log odds. */
  estimate(weights: number[]): { logOdds: number; standardError: number };
};

const START_SD = 0.7;
/** Newton's method on differences takes time with the square of this. */
const MOST_PLAIN_CELLS = 12;
/** And it reads each observation some 400 times. */
const MOST_PLAIN_OBSERVATIONS = 20_000;

/**
 * A log odds for each cell, and a deviation for each random factor; null if the fit fails. The plain model, of conditions,
 * participants and items, has a search of its own, so that published figures stay the same to the last digit.
 * Only where that would take seconds are its participants merged and, if that is not enough, the gradient followed.
 */
export function fitCells(outcomes: Outcomes, isPlain: boolean): CellFit | null {
  const sizes = outcomes.groupings.map(({ levels }) => levels);
  const order = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
  const shares = tallyCells(outcomes).map(({ count, right }) => right / count);
  const start = Float64Array.of(
    ...order.map(() => START_SD),
    ...shares.map((share) => Math.log(share / (1 - share))),
  );
  const suitsNewton = ({ cell }: { cell: Int32Array }): boolean =>
    isPlain && shares.length <= MOST_PLAIN_CELLS && cell.length <= MOST_PLAIN_OBSERVATIONS;
  const whole = toRuns({ ...outcomes, groupings: order.map((k) => outcomes.groupings[k]) });
  const runs = suitsNewton(whole) ? whole : mergeAlike(whole);
  const { point, value, hessian, converged } = suitsNewton(runs)
    ? minimise(laplaceObjective(runs), start)
    : descend(laplaceGradient(runs), start, guessCurvatures(outcomes, order));
  if (!converged || !hessian.every(Number.isFinite) || !factorInPlace(hessian, point.length)) return null;
  return {
    deviations: sizes.map((_, k) => Math.abs(point[order.indexOf(k)])),
    logLikelihood: -value,
    estimate(weights) {
      const all = Float64Array.of(...order.map(() => 0), ...weights);
      const weighted = (parts: Float64Array): number =>
        parts.reduce((total, part, index) => total + part * all[index], 0);
      return {
        logOdds: weighted(point),
        standardError: Math.sqrt(weighted(solveInPlace(hessian, all.slice()))),
      };
    },
  };
}

/** Rough: an answer has a variance near 5 in log odds, and each of a cell's participants and items adds its own. */
function guessCurvatures(outcomes: Outcomes, order: number[]): number[] {
  const { groupings, cell } = outcomes;
  const tallies = tallyCells(outcomes);
  const countByCell = ({ levels, levelOf }: Grouping): number[] => {
    const met = tallies.map(() => new Uint8Array(levels));
    for (let i = 0; i < cell.length; i++) met[cell[i]][levelOf[i]] = 1;
    return met.map((own) => own.reduce((count, is) => count + is, 0));
  };
  const [participants, items] = groupings.slice(0, 2).map(countByCell);
  const variance = START_SD ** 2;
  return [
    ...order
      .map((k) => groupings[k].levels)
      .map((levels) => (2 * levels * variance) / (variance + (5 * levels) / cell.length) ** 2),
    ...tallies.map(
      ({ count }, own) => 1 / (5 / count + variance / participants[own] + variance / items[own]),
    ),
  ];
}
