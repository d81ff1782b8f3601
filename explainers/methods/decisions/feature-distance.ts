import type { Features } from "../../core/game.ts";

/** How far apart two values of one feature are. */
export type Gap = (feature: number, a: number, b: number) => number;

/** In standard deviations over `states`. Values that name things are 1 apart, and so are those of a feature that never varied. */
export function featureGap<State>({ names, values, levels }: Features<State>, states: Iterable<State>): Gap {
  const [means, squares] = [new Float64Array(names.length), new Float64Array(names.length)];
  let count = 0;
  for (const state of levels ? [] : states) {
    const row = values(state);
    count++;
    for (let feature = 0; feature < row.length; feature++) {
      const off = row[feature] - means[feature];
      means[feature] += off / count;
      squares[feature] += off * (row[feature] - means[feature]);
    }
  }
  const spreads = squares.map((sum) => Math.sqrt(sum / count));
  return (feature, a, b) => (spreads[feature] > 0 ? Math.abs(a - b) / spreads[feature] : Number(a !== b));
}

/** Euclidean, over all features but `except`. */
export function featureDistance(gap: Gap, a: readonly number[], b: readonly number[], except = -1): number {
  let sum = 0;
  for (let feature = 0; feature < a.length; feature++)
    if (feature !== except) sum += gap(feature, a[feature], b[feature]) ** 2;
  return Math.sqrt(sum);
}
