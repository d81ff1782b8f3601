import type { Leaf, Tree } from "./tree.ts";

/** `weight` is how many times the example counts. */
export type Example = { values: readonly number[]; action: number; weight: number };

/** A split must lower the impurity by more than rounding error. */
const LEAST_GAIN = 1e-9;

type Table = { columns: Float64Array[]; actions: Int32Array; weights: Float64Array };
/** The first `lowCount` examples in the feature's order go low. */
type Cut = { feature: number; lowCount: number };

function leafFrom(votes: number[]): Leaf {
  return { action: votes.indexOf(Math.max(...votes)), votes };
}

/** Weighted Gini impurity is n − Σ nₐ² / n on each side, so the best cut has the most Σ nₐ² / n. */
function bestCut(table: Table, orders: Int32Array[], votes: number[]): Cut | undefined {
  const { columns, actions, weights } = table;
  const total = votes.reduce((sum, vote) => sum + vote, 0);
  const squares = votes.reduce((sum, vote) => sum + vote * vote, 0);
  const lowVotes = new Float64Array(votes.length);
  let best: Cut | undefined;
  let bestPurity = squares / total;
  for (let feature = 0; feature < orders.length; feature++) {
    const order = orders[feature];
    const column = columns[feature];
    let low = 0;
    let lowSquares = 0;
    let highSquares = squares;
    lowVotes.fill(0);
    for (let rank = 0; rank < order.length - 1; rank++) {
      const example = order[rank];
      const action = actions[example];
      const weight = weights[example];
      lowSquares += weight * (2 * lowVotes[action] + weight);
      highSquares -= weight * (2 * (votes[action] - lowVotes[action]) - weight);
      lowVotes[action] += weight;
      low += weight;
      if (column[example] === column[order[rank + 1]]) continue;
      // The high side's sums are differences: beside a tiny weight, their rounding error would pass for purity.
      const high = total - low;
      const purity = lowSquares / low + Math.min(high, highSquares / high);
      if (purity > bestPurity + LEAST_GAIN) {
        bestPurity = purity;
        best = { feature, lowCount: rank + 1 };
      }
    }
  }
  return best;
}

/** Moves the low examples to the front, keeping each side in order. */
function partition(order: Int32Array, column: Float64Array, threshold: number, spare: Int32Array): void {
  let lows = 0;
  let highs = 0;
  for (let rank = 0; rank < order.length; rank++) {
    const example = order[rank];
    if (column[example] <= threshold) order[lows++] = example;
    else spare[highs++] = example;
  }
  order.set(spare.subarray(0, highs), lows);
}

/** A value that the feature can take, since thresholds are shown to people. */
function thresholdBetween(low: number, high: number): number {
  return Number.isSafeInteger(low) && Number.isSafeInteger(high) ? low + Math.floor((high - low) / 2) : low;
}

/** CART (Breiman et al., 1984) with Gini impurity. Each feature is sorted once. */
export function fitTree(
  all: readonly Example[],
  options: {
    actionCount: number;
    maxDepth: number;
    roundCut?: (sorted: Float64Array, lowCount: number) => number;
  },
): Tree {
  const examples = all.filter((example) => example.weight > 0);
  const table: Table = {
    columns: examples[0].values.map(
      (_, feature) => new Float64Array(examples.map(({ values }) => values[feature])),
    ),
    actions: new Int32Array(examples.map((example) => example.action)),
    weights: new Float64Array(examples.map((example) => example.weight)),
  };
  const spare = new Int32Array(examples.length);

  const grow = (orders: Int32Array[], depth: number): Tree => {
    const votes = new Array<number>(options.actionCount).fill(0);
    for (const example of orders[0]) votes[table.actions[example]] += table.weights[example];
    const cut = depth < options.maxDepth ? bestCut(table, orders, votes) : undefined;
    if (!cut) return leafFrom(votes);
    const { feature } = cut;
    const column = table.columns[feature];
    const sorted = new Float64Array(orders[feature]).map((example) => column[example]);
    const threshold =
      options.roundCut?.(sorted, cut.lowCount) ??
      thresholdBetween(sorted[cut.lowCount - 1], sorted[cut.lowCount]);
    const lowCount = sorted.findIndex((value) => value > threshold);
    for (const order of orders) partition(order, column, threshold, spare);
    const low = grow(
      orders.map((order) => order.subarray(0, lowCount)),
      depth + 1,
    );
    const high = grow(
      orders.map((order) => order.subarray(lowCount)),
      depth + 1,
    );
    // A condition that does not change the move would only clutter a rule.
    const isIdle = "action" in low && "action" in high && low.action === high.action;
    return isIdle ? leafFrom(votes) : { feature, threshold, low, high };
  };
  const indices = examples.map((_, index) => index);
  return grow(
    table.columns.map((column) => new Int32Array(indices.toSorted((a, b) => column[a] - column[b]))),
    0,
  );
}
