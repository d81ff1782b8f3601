/** For the sake of a shorter number, this share of a node's examples may change sides. */
const MOVABLE_SHARE = 0.005;
/** Enough to tell any two 32-bit numbers apart. */
const MOST_DIGITS = 9;

/**
 * A threshold of few digits for the cut after the first `lowCount` of these sorted values. The tree is grown on from
 * the rounded cut, so a rule as it is printed is the rule whose fidelity is measured.
 */
export function roundCut(sorted: Float64Array, lowCount: number): number {
  const [low, high] = [sorted[lowCount - 1], sorted[lowCount]];
  if (sorted.every(Number.isSafeInteger)) return low + Math.floor((high - low) / 2);
  const slack = Math.floor(MOVABLE_SHARE * sorted.length);
  const least = sorted[Math.max(0, lowCount - 1 - slack)];
  const most = sorted[Math.min(sorted.length - 1, lowCount + slack)];
  const rounded = Array.from({ length: MOST_DIGITS }, (_, digits) =>
    Number(((low + high) / 2).toPrecision(digits + 1)),
  );
  // A recorded 0.1 is a little over 0.1, and must not be told apart from it.
  const fits = (cut: number): boolean => {
    const stored = Math.fround(cut);
    return least <= cut && cut < most && !(stored > cut && sorted.includes(stored));
  };
  return [0, ...rounded].find(fits) ?? low;
}
