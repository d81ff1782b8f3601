import { z } from "zod";
import type { Method } from "../../core/method.ts";
import { greedyAction } from "../../core/policy.ts";
import { mapOf } from "../../drawing/state-map.ts";
import { UserError } from "../../user-error.ts";
import { lacksFeatures, lacksNamedActions } from "../recorded/lacks.ts";
import { onRecording } from "../recorded/shown-play.ts";
import { chooseRules, withExamples } from "./choose-rules.ts";
import { drawMoves, statesByMove } from "./draw-moves.ts";
import { drawRules } from "./draw-rules.ts";
import { extractTree, featuresOf } from "./extract-tree.ts";
import { nearRules } from "./near-rules.ts";
import { recordedRules } from "./recorded-rules.ts";
import { countMarks } from "./sketch-rule.ts";
import { type Branch, depthOf, leavesOf, listConditions } from "./tree.ts";

const viperOptions = z.strictObject({
  depth: z.int().min(1).max(32).default(15).describe("the most conditions on the way to a leaf"),
  rounds: z.int().min(1).max(100).default(4).describe("how many trees to fit; the best by return is kept"),
  samples: z
    .int()
    .min(100)
    .max(1_000_000)
    .default(50_000)
    .describe("how many states the policy labels in all"),
  view: z
    .enum(["rules", "map"])
    .default("rules")
    .describe("show a few rules, or the tree's move in every cell of a game that has a map"),
  rules: z.int().min(1).max(20).default(5).describe("how many rules to show"),
  choose: z
    .enum(["question", "play"])
    .default("question")
    .describe(
      "beside a study's next-action question, show the rule for its board among near misses, or rules from play as elsewhere",
    ),
  steps: z.int().min(0).max(200).default(8).describe("spread the rules over this many moves from the start"),
});

const UNRELATED_RULES =
  "With `choose: play`, the rules are chosen with no regard to the board that is asked about, so none of them may apply to it. Remove that option to show the rule that applies, among others.";

/** A decision tree that imitates the policy, shown as a few of its rules (Viper-D). */
export const viper: Method<typeof viperOptions> = {
  name: "viper",
  title: "Viper-D",
  aliases: ["viper", "viper-d"],
  options: viperOptions,
  obstacle: (game) =>
    lacksNamedActions(game) ??
    lacksFeatures(game) ??
    (game.features?.names.length ? undefined : "it has no features for a tree to test."),
  useOfQuestion({ view, choose }) {
    if (view === "map") return { isUsed: false };
    return choose === "play" ? { isUsed: false, warning: UNRELATED_RULES } : { isUsed: true };
  },
  prepare(subject, { options, random: fittingRandom, onProgress }) {
    const { game, policy } = subject;
    const map = options.view === "map" ? mapOf(game) : undefined;
    if (options.view === "map" && !map)
      throw new UserError(`${game.title} has no map with a cell for each state. Use --view rules.`);
    const recorded = onRecording(subject, (replay) =>
      recordedRules(replay, { ...options, random: fittingRandom }),
    );
    if (recorded) return recorded;
    const { tree, labels, ...agreement } = extractTree(subject, {
      ...options,
      random: fittingRandom,
      onProgress,
    });
    const leaves = leavesOf(tree);
    const facts = { ...agreement, depth: depthOf(tree), leaves: leaves.length };
    if (map) {
      const moves = statesByMove(game, tree, map.states);
      const listed = moves.map(({ action, states }) => ({
        action: game.actions[action],
        states: states.map((state) => game.key(state)),
      }));
      return () => ({ data: { ...facts, moves: listed }, draw: () => drawMoves(game, map, moves) });
    }
    const { names, values, ruleStyle } = featuresOf(game);
    const listRule = ({ leaf, ranges }: Branch): object => ({
      leaf: leaves.indexOf(leaf),
      action: game.actions[leaf.action],
      conditions: listConditions(names, ranges),
    });
    return (start, random, asked) => {
      if (asked !== undefined) {
        const legal = game.legalActions(asked);
        const near = nearRules(tree, {
          values: values(asked),
          legal,
          count: options.rules,
          random,
          marksOf: ruleStyle && ((ranges) => countMarks(ruleStyle, ranges)),
        });
        return {
          data: { ...facts, rules: near.map(listRule) },
          draw: () => drawRules(game, withExamples(subject, near, { tree, labels, asked })),
        };
      }
      if (game.isTerminal(start)) throw new UserError("The game is over at this start, so no rule applies.");
      const rules = chooseRules(subject, { tree, start, count: options.rules, steps: options.steps, random });
      return {
        data: {
          ...facts,
          rules: rules.map(({ leaf, ranges, state, step }) => ({
            ...listRule({ leaf, ranges }),
            step,
            state: game.key(state),
            policyAction: game.actions[greedyAction(policy, state)],
          })),
        },
        draw: () => drawRules(game, rules),
      };
    };
  },
};
