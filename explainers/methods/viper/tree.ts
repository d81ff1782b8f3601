import type { Range } from "../../core/game.ts";

/** `votes` is the weight of the leaf's examples for each action; `action` has the most. */
export type Leaf = { action: number; votes: number[] };
/** Values up to and including `threshold` go to `low`. */
export type Split = { feature: number; threshold: number; low: Tree; high: Tree };
export type Tree = Leaf | Split;
/** A leaf, and for each feature the values that lead to it. */
export type Branch = { leaf: Leaf; ranges: Range[] };

export function leafOf(tree: Tree, values: readonly number[]): Leaf {
  let node = tree;
  while ("feature" in node) node = values[node.feature] <= node.threshold ? node.low : node.high;
  return node;
}

/** For each feature, the values that lead to the same leaf as `values`. */
export function rangesAround(tree: Tree, values: readonly number[]): Range[] {
  const ranges = values.map(() => ({ above: -Infinity, atMost: Infinity }));
  for (let node = tree; "feature" in node; ) {
    const isLow: boolean = values[node.feature] <= node.threshold;
    ranges[node.feature][isLow ? "atMost" : "above"] = node.threshold;
    node = isLow ? node.low : node.high;
  }
  return ranges;
}

export function leavesOf(tree: Tree): Leaf[] {
  return "feature" in tree ? [...leavesOf(tree.low), ...leavesOf(tree.high)] : [tree];
}

export function depthOf(tree: Tree): number {
  return "feature" in tree ? 1 + Math.max(depthOf(tree.low), depthOf(tree.high)) : 0;
}

/** JSON has no infinity, so an open end is left out. */
export function listConditions(names: readonly string[], ranges: readonly Range[]): object[] {
  return ranges.flatMap((range, feature) => {
    const ends = Object.entries(range).filter(([, value]) => Number.isFinite(value));
    return ends.length > 0 ? [{ feature: names[feature], ...Object.fromEntries(ends) }] : [];
  });
}
