import { factorInPlace, invertFactored, solveInPlace } from "../../statistics/cholesky.ts";
import type { Runs } from "./outcomes.ts";

export type Slope = { value: number; gradient: Float64Array };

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
  const { starts, copies, cell, share: right } = runs;
  const count = right.length;
  const width = 1 + runs.others.length;
  const { size, places, links, linkStarts, linkOf } = layOut(runs);
  const eliminated = copies.length;
  const mode = new Float64Array(size + eliminated);
  const step = new Float64Array(mode.length);
  const [residuals, weights] = [new Float64Array(count), new Float64Array(count)];
  const schur = new Float64Array(size * size);
  const pivots = new Float64Array(eliminated);
  const coupling = new Float64Array(links.length);
  let isFactored = false;

  /** The penalised loss at `mode`. Leaves minus its gradient in `step`. */
  function weigh(parameters: Float64Array): number {
    let loss = 0;
    for (let place = 0; place < size; place++) {
      step[place] = -mode[place];
      loss += mode[place] ** 2 / 2;
    }
    for (let level = 0; level < eliminated; level++) {
      const effect = mode[size + level];
      const times = copies[level];
      let own = effect ** 2 / 2;
      let surplus = 0;
      // Of each 1 + odds, so that a run needs one logarithm.
      let product = 1;
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        let logOdds = parameters[width + cell[i]] + parameters[0] * effect;
        for (let k = 1; k < width; k++) logOdds += parameters[k] * mode[places[i * width + k]];
        const odds = Math.exp(-Math.abs(logOdds));
        const likelier = 1 / (1 + odds);
        const residual = right[i] - (logOdds > 0 ? likelier : odds * likelier);
        own += (Number(logOdds > 0) - right[i]) * logOdds;
        product *= 1 + odds;
        if (product > 1e300) {
          own += Math.log(product);
          product = 1;
        }
        residuals[i] = residual;
        weights[i] = odds * likelier * likelier;
        surplus += residual;
        for (let k = 1; k < width; k++) step[places[i * width + k]] += times * parameters[k] * residual;
      }
      step[size + level] = parameters[0] * surplus - effect;
      loss += times * (own + Math.log(product));
    }
    return loss;
  }

  function factorise(sds: Float64Array): boolean {
    schur.fill(0);
    coupling.fill(0);
    for (let place = 0; place < size; place++) schur[place * (size + 1)] = 1;
    for (let level = 0; level < eliminated; level++) {
      let pivot = 1;
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        pivot += sds[0] * sds[0] * weights[i];
        for (let k = 1; k < width; k++) {
          coupling[linkOf[i * width + k]] += sds[0] * sds[k] * weights[i];
          const row = places[i * width + k] * size;
          const weight = copies[level] * sds[k] * weights[i];
          for (let j = 1; j <= k; j++) schur[row + places[i * width + j]] += sds[j] * weight;
        }
      }
      pivots[level] = pivot;
      const first = linkStarts[level];
      for (let link = first; link < linkStarts[level + 1]; link++) {
        const share = (copies[level] * coupling[link]) / pivot;
        const row = links[link] * size;
        for (let other = first; other <= link; other++) schur[row + links[other]] -= share * coupling[other];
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
      const longest = step.reduce((most, part) => Math.max(most, Math.abs(part)), 0);
      if (longest < 1e-9) return loss;
      [last, isSlow] = [longest, longest > 0.02 || longest > last / 8];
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

  /** Each observation's aᵀH⁻¹a. Adds to `gradient` what the deviations do to log |H| / 2 at fixed weights. */
  function findLeverages(sds: Float64Array, gradient: Float64Array): Float64Array {
    const inverse = invertFactored(schur, size);
    const leverages = new Float64Array(count);
    const across = new Float64Array(links.length);
    for (let level = 0; level < eliminated; level++) {
      const [first, end] = [linkStarts[level], linkStarts[level + 1]];
      let own = 1;
      for (let link = first; link < end; link++) {
        const row = links[link] * size;
        let total = 0;
        for (let other = first; other < end; other++) total += inverse[row + links[other]] * coupling[other];
        across[link] = -total / pivots[level];
        own -= across[link] * coupling[link];
      }
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        let atOwn = (sds[0] * own) / pivots[level];
        for (let k = 1; k < width; k++) {
          const row = places[i * width + k] * size;
          let atOther = sds[0] * across[linkOf[i * width + k]];
          for (let j = 1; j < width; j++) atOther += sds[j] * inverse[row + places[i * width + j]];
          atOwn += sds[k] * across[linkOf[i * width + k]];
          leverages[i] += sds[k] * atOther;
          gradient[k] += copies[level] * weights[i] * atOther;
        }
        leverages[i] += sds[0] * atOwn;
        gradient[0] += copies[level] * weights[i] * atOwn;
      }
    }
    return leverages;
  }

  /** The weights move with the log odds, directly and through the mode. One solve gives the second for all parameters. */
  function differentiate(parameters: Float64Array): Float64Array {
    const gradient = new Float64Array(parameters.length);
    const pulls = findLeverages(parameters, gradient);
    const shift = new Float64Array(mode.length);
    for (let level = 0; level < eliminated; level++) {
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        pulls[i] *= weights[i] * (0.5 - (right[i] - residuals[i]));
        shift[size + level] += parameters[0] * pulls[i];
        for (let k = 1; k < width; k++)
          shift[places[i * width + k]] += copies[level] * parameters[k] * pulls[i];
      }
    }
    solve(shift);
    for (let level = 0; level < eliminated; level++) {
      for (let i = starts[level]; i < starts[level + 1]; i++) {
        let slope = pulls[i] - residuals[i];
        for (let k = 0; k < width; k++) slope -= weights[i] * parameters[k] * shift[places[i * width + k]];
        gradient[width + cell[i]] += copies[level] * slope;
        for (let k = 0; k < width; k++) {
          const place = places[i * width + k];
          gradient[k] += copies[level] * (slope * mode[place] + residuals[i] * shift[place]);
        }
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

type Layout = {
  /** How many effects are not eliminated. They come first. */
  size: number;
  /** For each observation and grouping: the place of its effect, and its link to the eliminated one. */
  places: Int32Array;
  linkOf: Int32Array;
  /** For each eliminated level: where its `links` start, the rising places that it meets. */
  linkStarts: Int32Array;
  links: Int32Array;
};

function layOut({ starts, copies, others, cell }: Runs): Layout {
  const width = 1 + others.length;
  const places = new Int32Array(cell.length * width);
  let size = 0;
  for (const [k, { levels, levelOf }] of others.entries()) {
    for (let i = 0; i < cell.length; i++) places[i * width + k + 1] = size + levelOf[i];
    size += levels;
  }
  const linkStarts = new Int32Array(starts.length);
  const linkOf = new Int32Array(places.length);
  const linkAt = new Int32Array(size);
  const links: number[] = [];
  for (let level = 0; level < copies.length; level++) {
    const [from, to] = [starts[level] * width, starts[level + 1] * width];
    for (let entry = from; entry < to; entry += width) places[entry] = size + level;
    const met = places.slice(from, to).sort();
    for (let at = 0; met[at] < size; at++)
      if (at === 0 || met[at] > met[at - 1]) linkAt[met[at]] = links.push(met[at]) - 1;
    for (let entry = from; entry < to; entry++)
      if (places[entry] < size) linkOf[entry] = linkAt[places[entry]];
    linkStarts[level + 1] = links.length;
  }
  return { size, places, linkOf, linkStarts, links: Int32Array.from(links) };
}
