import type { Random } from "#explainers/math/random.ts";
import type { Scorer } from "./held-out.ts";

/** The true key of each unit, and how to draw keys that no cue can know. */
export type Keys = { actual: number[]; draw(random: Random): number[] };

/** One cue, on `size` items in so many `units`. */
export type Trial = { keys: Keys; score: Scorer; size: number; units: number };

const SHUFFLES = 1999;
/** For a family so large that its cues cannot be near the smallest p. */
const FEW_SHUFFLES = 399;
const LARGE = 20_000;

/**
 * Each trial's p: the share of shuffles in which the best of the whole family did as well. So the chance of any false alarm
 * is at most `alpha`. It stops once no trial can reach `alpha`, and its p are then rough.
 */
export function shuffleTest(trials: Trial[], alpha: number, random: Random): number[] {
  const strength = ({ score, units }: Trial, keys: number[]): number => score(keys).gain * Math.sqrt(units);
  const observed = trials.map((trial) => strength(trial, trial.keys.actual) - 1e-9);
  const best = observed.reduce((most, each) => Math.max(most, each), 0);
  const shuffles = trials.reduce((sum, { size }) => sum + size, 0) > LARGE ? FEW_SHUFFLES : SHUFFLES;
  const allKeys = [...new Set(trials.map(({ keys }) => keys))];
  const maxima: number[] = [];
  for (let beaten = 0; best > 0 && maxima.length < shuffles && beaten + 1 <= alpha * (shuffles + 1); ) {
    const drawn = new Map(allKeys.map((keys) => [keys, keys.draw(random)]));
    const most = trials.reduce(
      (top, trial) => Math.max(top, strength(trial, drawn.get(trial.keys) as number[])),
      0,
    );
    maxima.push(most);
    if (most >= best) beaten++;
  }
  return observed.map((own) => (1 + maxima.filter((most) => most >= own).length) / (1 + maxima.length));
}
