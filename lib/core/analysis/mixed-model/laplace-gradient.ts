import { factorInPlace, invertFactored, solveInPlace } from "../../statistics/cholesky.ts";
import { layOut } from "./lay-out.ts";
import type { Runs } from "./outcomes.ts";

export type Slope = { value: number; gradient: Float64Array };

/** Keeps a product of two odds finite. */
function bounded(logOdds: number): number {
  return Math.max(-300, Math.min(300, logOdds));
}

/**
 * Minus the log-likelihood by Laplace's approximation, with its exact gradient, as a function of [each grouping's
 * deviation, each cell's log odds].
 *
 * The standardised random effects have the Hessian H = I + Σ w a aᵀ, where an observation's `a` holds the deviations
 * at its levels. H's block for the runs' grouping is diagonal, and is eliminated. Each of its levels is coupled only to
 * the few others that it meets: an item, for one, to a single base item.
 * What belongs to a run is kept for one of its copies, and counts that many times in all that is shared.
 */
export function laplaceGradient(runs: Runs): (parameters: Float64Array) => Slope {
  const { starts, copies, share: right } = runs;
  const width = runs.others.length;
  const { size, kindOf, cells, places, links, linkStarts, linkOf } = layOut(runs);
  const eliminated = copies.length;
  const mode = new Float64Array(size + eliminated);
  const step = new Float64Array(mode.length);
  const [chances, weights, pulls] = [0, 1, 2].map(() => new Float64Array(right.length));
  const schur = new Float64Array(size * size);
  const pivots = new Float64Array(eliminated);
  const coupling = new Float64Array(links.length);
  const across = new Float64Array(links.length);
  const byKind = (): Float64Array => new Float64Array(cells.length);
  const [kindRight, kindResiduals, kindWeights, kindOdds] = [byKind(), byKind(), byKind(), byKind()];
  const [runRight, runResiduals] = [new Float64Array(eliminated), new Float64Array(eliminated)];
  for (let level = 0; level < eliminated; level++) {
    for (let i = starts[level]; i < starts[level + 1]; i++) {
      kindRight[kindOf[i]] += copies[level] * right[i];
      runRight[level] += right[i];
    }
  }
  let isFactored = false;

  /** What a kind's shared effects in `vector` add to its log odds. */
  function gather(sds: Float64Array, vector: Float64Array, kind: number, from = 0): number {
    let total = 0;
    for (let k = 0; k < width; k++) total += sds[k + 1] * vector[from + places[kind * width + k]];
    return total;
  }

  /** The transpose of `gather`, for all kinds. */
  function scatter(sds: Float64Array, ofKinds: Float64Array, vector: Float64Array): void {
    for (let kind = 0; kind < cells.length; kind++)
      for (let k = 0; k < width; k++) vector[places[kind * width + k]] += sds[k + 1] * ofKinds[kind];
  }

  /**
   * The penalised loss at `mode`. Leaves minus its gradient in `step`. An observation's odds are its kind's times its
   * run's, so that it needs no exponential and no logarithm of its own.
   */
  function weigh(parameters: Float64Array): number {
    let loss = 0;
    for (let place = 0; place < size; place++) {
      step[place] = -mode[place];
      loss += mode[place] ** 2 / 2;
    }
    for (let kind = 0; kind < cells.length; kind++) {
      const logOdds = bounded(parameters[1 + width + cells[kind]] + gather(parameters, mode, kind));
      kindOdds[kind] = Math.exp(logOdds);
      kindResiduals[kind] = kindRight[kind];
      loss -= kindRight[kind] * logOdds;
    }
    for (let level = 0; level < eliminated; level++) {
      const effect = mode[size + level];
      const times = copies[level];
      const logOdds = bounded(parameters[0] * effect);
      const runOdds = Math.exp(logOdds);
      let own = effect ** 2 / 2 - runRight[level] * logOdds;
      let residual = runRight[level];
      let product = 1;
      for (let i = starts[level], end = starts[level + 1]; i < end; i++) {
        const odds = runOdds * kindOdds[kindOf[i]];
        const miss = 1 / (1 + odds);
        const chance = odds * miss;
        chances[i] = chance;
        weights[i] = chance * miss;
        residual -= chance;
        kindResiduals[kindOf[i]] -= times * chance;
        product *= 1 + odds;
        if (product > 1e40) {
          own += Math.log(product);
          product = 1;
        }
      }
      runResiduals[level] = residual;
      step[size + level] = parameters[0] * residual - effect;
      loss += times * (own + Math.log(product));
    }
    scatter(parameters, kindResiduals, step);
    return loss;
  }

  function factorise(sds: Float64Array): boolean {
    schur.fill(0);
    coupling.fill(0);
    kindWeights.fill(0);
    for (let level = 0; level < eliminated; level++) {
      let pivot = 1;
      for (let i = starts[level], end = starts[level + 1]; i < end; i++) {
        const weight = sds[0] * weights[i];
        pivot += sds[0] * weight;
        kindWeights[kindOf[i]] += copies[level] * weights[i];
        for (let k = 0; k < width; k++) coupling[linkOf[i * width + k]] += sds[k + 1] * weight;
      }
      pivots[level] = pivot;
      const first = linkStarts[level];
      for (let link = first; link < linkStarts[level + 1]; link++) {
        const share = (copies[level] * coupling[link]) / pivot;
        const row = links[link] * size;
        for (let other = first; other <= link; other++) schur[row + links[other]] -= share * coupling[other];
      }
    }
    for (let place = 0; place < size; place++) schur[place * (size + 1)] += 1;
    for (let kind = 0; kind < cells.length; kind++) {
      for (let k = 0; k < width; k++) {
        const row = places[kind * width + k] * size;
        for (let j = 0; j <= k; j++)
          schur[row + places[kind * width + j]] += sds[k + 1] * sds[j + 1] * kindWeights[kind];
      }
    }
    isFactored = factorInPlace(schur, size);
    return isFactored;
  }

  /** Overwrites `vector` with H⁻¹ times it. */
  function solve(vector: Float64Array): void {
    for (let level = 0; level < eliminated; level++) {
      const share = (copies[level] * vector[size + level]) / pivots[level];
      for (let link = linkStarts[level]; link < linkStarts[level + 1]; link++)
        vector[links[link]] -= share * coupling[link];
    }
    solveInPlace(schur, vector.subarray(0, size));
    for (let level = 0; level < eliminated; level++) {
      let rest = vector[size + level];
      for (let link = linkStarts[level]; link < linkStarts[level + 1]; link++)
        rest -= coupling[link] * vector[links[link]];
      vector[size + level] = rest / pivots[level];
    }
  }

  /** Newton's method from the last mode. An earlier factor of H serves for as long as the steps shrink fast. */
  function findMode(parameters: Float64Array): number {
    let loss = weigh(parameters);
    let [last, isSlow] = [Number.POSITIVE_INFINITY, false];
    for (let round = 0; round < 100 && Number.isFinite(loss); round++) {
      if ((isSlow || !isFactored) && !factorise(parameters)) break;
      solve(step);
      let longest = 0;
      for (let place = 0; place < step.length; place++) longest = Math.max(longest, Math.abs(step[place]));
      if (longest < 1e-9) return loss;
      [last, isSlow] = [longest, longest > 1 || longest > last / 4];
      const [from, direction, before] = [mode.slice(), step.slice(), loss];
      for (let length = 1; length > 1e-6; length /= 2) {
        for (let place = 0; place < mode.length; place++)
          mode[place] = from[place] + length * direction[place];
        loss = weigh(parameters);
        if (loss <= before * (1 + 1e-11)) break;
      }
    }
    return Number.POSITIVE_INFINITY;
  }

  /** Puts each observation's aᵀH⁻¹a in `pulls`. Adds to `gradient` what the deviations do to log |H| / 2 at fixed weights. */
  function findLeverages(sds: Float64Array, gradient: Float64Array): void {
    const inverse = invertFactored(schur, size);
    const kindLeverages = byKind();
    for (let kind = 0; kind < cells.length; kind++) {
      for (let k = 0; k < width; k++) {
        const atOther = gather(sds, inverse, kind, places[kind * width + k] * size);
        kindLeverages[kind] += sds[k + 1] * atOther;
        gradient[k + 1] += kindWeights[kind] * atOther;
      }
    }
    for (let level = 0; level < eliminated; level++) {
      const first = linkStarts[level];
      const end = linkStarts[level + 1];
      let own = 1;
      for (let link = first; link < end; link++) {
        const row = links[link] * size;
        let total = 0;
        for (let other = first; other < end; other++) total += inverse[row + links[other]] * coupling[other];
        across[link] = -total / pivots[level];
        own -= across[link] * coupling[link];
      }
      const atOwn = (sds[0] * own) / pivots[level];
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        const weight = copies[level] * weights[i];
        let between = 0;
        for (let k = 0; k < width; k++) {
          between += sds[k + 1] * across[linkOf[i * width + k]];
          gradient[k + 1] += weight * sds[0] * across[linkOf[i * width + k]];
        }
        pulls[i] = kindLeverages[kindOf[i]] + sds[0] * (atOwn + 2 * between);
        gradient[0] += weight * (atOwn + between);
      }
    }
  }

  /** The weights move with the log odds, directly and through the mode. One solve gives the second for all parameters. */
  function differentiate(parameters: Float64Array): Float64Array {
    const gradient = new Float64Array(parameters.length);
    findLeverages(parameters, gradient);
    const shift = new Float64Array(mode.length);
    const kindPulls = byKind();
    for (let level = 0; level < eliminated; level++) {
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        pulls[i] *= weights[i] * (0.5 - chances[i]);
        shift[size + level] += parameters[0] * pulls[i];
        kindPulls[kindOf[i]] += copies[level] * pulls[i];
      }
    }
    scatter(parameters, kindPulls, shift);
    solve(shift);
    const kindShifts = byKind().map((_, kind) => gather(parameters, shift, kind));
    const kindSlopes = kindResiduals.map((residual) => -residual);
    for (let level = 0; level < eliminated; level++) {
      const ownShift = parameters[0] * shift[size + level];
      let runSlope = -runResiduals[level];
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        const slope = pulls[i] - weights[i] * (ownShift + kindShifts[kindOf[i]]);
        runSlope += slope;
        kindSlopes[kindOf[i]] += copies[level] * slope;
      }
      gradient[0] +=
        copies[level] * (runSlope * mode[size + level] + runResiduals[level] * shift[size + level]);
    }
    for (let kind = 0; kind < cells.length; kind++) {
      gradient[1 + width + cells[kind]] += kindSlopes[kind];
      for (let k = 0; k < width; k++) {
        const place = places[kind * width + k];
        gradient[k + 1] += kindSlopes[kind] * mode[place] + kindResiduals[kind] * shift[place];
      }
    }
    return gradient;
  }

  return (parameters) => {
    let value = findMode(parameters);
    if (!Number.isFinite(value) || !factorise(parameters)) {
      mode.fill(0);
      isFactored = false;
      return { value: Number.POSITIVE_INFINITY, gradient: parameters.map(() => Number.NaN) };
    }
    for (let level = 0; level < eliminated; level++) value += (copies[level] * Math.log(pivots[level])) / 2;
    for (let place = 0; place < size; place++) value += Math.log(schur[place * (size + 1)]);
    return { value, gradient: differentiate(parameters) };
  };
}
