/** Which of some consecutive runs, each known by its first index, holds `index`. */
export function runHolding(runs: readonly { first: number }[], index: number): number {
  let [low, high] = [0, runs.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (runs[middle].first <= index) low = middle;
    else high = middle - 1;
  }
  return low;
}
