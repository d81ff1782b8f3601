import { factorInPlace, solveInPlace } from "../../statistics/cholesky.ts";
import type { Runs } from "./outcomes.ts";

/**
 * For two crossed factors: `many`, which makes the runs, and `few`.
 * Minus the log-likelihood by Laplace's approximation, as a function of [sd of `many`, sd of `few`, each
 * condition's log odds]. Newton's method finds the mode of the standardised random effects. The Hessian's
 * block for `many` is diagonal, so it is eliminated and time is linear in that factor's levels.
 */
export function laplaceObjective(runs: Runs): (parameters: Float64Array) => number {
  const { starts, copies, cell, share: right } = runs;
  const [{ levelOf: few, levels: fewLevels }] = runs.others;
  const manyLevels = starts.length - 1;
  // The effects of `few`, then of `many`. Each search starts from the last mode.
  const mode = new Float64Array(fewLevels + manyLevels);
  const step = new Float64Array(mode.length);
  const fewStep = step.subarray(0, fewLevels);
  const schur = new Float64Array(fewLevels * fewLevels);
  const pivots = new Float64Array(manyLevels);
  const coupling = new Float64Array(few.length);
  let logDeterminant = 0;

  /** The penalised loss at `mode`. Leaves Newton's step in `step`. */
  function linearise(parameters: Float64Array): number {
    const [manySd, fewSd] = parameters;
    let loss = 0;
    logDeterminant = 0;
    schur.fill(0);
    for (let level = 0; level < fewLevels; level++) {
      schur[level * fewLevels + level] = 1;
      step[level] = -mode[level];
      loss += mode[level] ** 2 / 2;
    }
    for (let level = 0; level < manyLevels; level++) {
      const effect = mode[fewLevels + level];
      const [start, end] = [starts[level], starts[level + 1]];
      const times = copies[level];
      let pivot = 1;
      let gradient = -effect;
      let own = effect ** 2 / 2;
      for (let i = start; i < end; i++) {
        const logOdds = parameters[2 + cell[i]] + manySd * effect + fewSd * mode[few[i]];
        const sign = right[i] > 0 ? 1 : -1;
        // Of a merged run, some may have been wrong.
        const wrong = sign > 0 ? 1 - right[i] : 0;
        const against = Math.exp(Math.min(700, -sign * logOdds));
        const miss = against / (1 + against);
        const weight = miss / (1 + against);
        const residual = sign * miss - wrong;
        own += Math.log(1 + against) + wrong * logOdds;
        pivot += manySd * manySd * weight;
        gradient += manySd * residual;
        coupling[i] = manySd * fewSd * weight;
        step[few[i]] += times * fewSd * residual;
        schur[few[i] * fewLevels + few[i]] += times * fewSd * fewSd * weight;
      }
      for (let i = start; i < end; i++) {
        const share = (times * coupling[i]) / pivot;
        const row = few[i] * fewLevels;
        step[few[i]] -= share * gradient;
        for (let j = start; j < end && few[j] <= few[i]; j++) schur[row + few[j]] -= share * coupling[j];
      }
      loss += times * own;
      logDeterminant += times * Math.log(pivot);
      pivots[level] = pivot;
      step[fewLevels + level] = gradient;
    }
    if (!factorInPlace(schur, fewLevels)) return Number.POSITIVE_INFINITY;
    for (let level = 0; level < fewLevels; level++)
      logDeterminant += 2 * Math.log(schur[level * (fewLevels + 1)]);
    solveInPlace(schur, fewStep);
    for (let level = 0; level < manyLevels; level++) {
      let rest = step[fewLevels + level];
      for (let i = starts[level]; i < starts[level + 1]; i++) rest -= coupling[i] * step[few[i]];
      step[fewLevels + level] = rest / pivots[level];
    }
    return loss;
  }

  return (parameters) => {
    let loss = linearise(parameters);
    for (let round = 0; round < 100 && Number.isFinite(loss); round++) {
      // Any slack here is magnified by the second differences that give the standard errors.
      if (step.every((value) => Math.abs(value) < 1e-11)) return loss + logDeterminant / 2;
      const [from, direction, before] = [mode.slice(), step.slice(), loss];
      for (let length = 1; length > 1e-6; length /= 2) {
        for (let i = 0; i < mode.length; i++) mode[i] = from[i] + length * direction[i];
        loss = linearise(parameters);
        if (loss <= before * (1 + 1e-11)) break;
      }
    }
    mode.fill(0);
    return Number.POSITIVE_INFINITY;
  };
}
