import type { Subject } from "../../core/method.ts";
import { play } from "../../core/play.ts";
import { greedyAction } from "../../core/policy.ts";
import type { Random } from "../../math/random.ts";
import { featuresOf } from "./extract-tree.ts";
import { type Branch, type Leaf, leafOf, rangesAround, type Tree } from "./tree.ts";

/** An episode can end before it has met enough leaves. */
const MOST_EPISODES = 50;

/** `state` is where the policy's play first reached the leaf, after `step` moves. */
export type Rule<State> = Branch & { state: State; step: number };

/**
 * `count` distinct leaves, spread evenly over those that the policy's play reaches within `steps`
 * moves of `start`. If those are too few, play goes on, and then starts again.
 */
export function chooseRules<State>(
  { game, policy }: Subject<State>,
  options: { tree: Tree; start: State; count: number; steps: number; random: Random },
): Rule<State>[] {
  const { tree, start, count, steps, random } = options;
  const features = featuresOf(game);
  const reached = new Map<Leaf, Rule<State>>();
  const choose = (state: State): number => greedyAction(policy, state);
  for (let episode = 0; episode < MOST_EPISODES && reached.size < count; episode++) {
    for (const [step, state] of play({ game, choose, random, start }).states.slice(0, -1).entries()) {
      if (step > steps && reached.size >= count) break;
      const values = features.values(state);
      const leaf = leafOf(tree, values);
      if (!reached.has(leaf)) reached.set(leaf, { leaf, ranges: rangesAround(tree, values), state, step });
    }
  }
  const rules = [...reached.values()].sort((a, b) => a.step - b.step);
  if (rules.length <= count) return rules;
  const stride = (rules.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => rules[Math.round(index * stride)]);
}

/**
 * Gives each rule a state where it applies and the policy agrees. That is never the state asked about, which would
 * point to its rule; and if one rule has no other, none gets any.
 */
export function withExamples<State>(
  { game }: Subject<State>,
  rules: readonly Branch[],
  options: {
    tree: Tree;
    labels: readonly { state: State; values: readonly number[]; action: number }[];
    asked: State;
  },
): (Branch & { state?: State })[] {
  const { tree, labels, asked } = options;
  const askedKey = game.key(asked);
  const examples = rules.map(({ leaf }) =>
    labels.find(
      ({ state, values, action }) =>
        action === leaf.action && leafOf(tree, values) === leaf && game.key(state) !== askedKey,
    ),
  );
  const hasAll = examples.every(Boolean);
  return rules.map((rule, index) => ({ ...rule, state: hasAll ? examples[index]?.state : undefined }));
}
