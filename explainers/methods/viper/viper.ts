import { z } from "zod";
import type { Method } from "../../core/method.ts";
import { greedyAction } from "../../core/policy.ts";
import { mapOf } from "../../drawing/state-map.ts";
import { UserError } from "../../user-error.ts";
import { lacksFeatures, lacksNamedActions } from "../recorded/lacks.ts";
import { onRecording } from "../recorded/shown-play.ts";
import { chooseRules } from "./choose-rules.ts";
import { drawMoves, statesByMove } from "./draw-moves.ts";
import { drawRules } from "./draw-rules.ts";
import { extractTree, featuresOf } from "./extract-tree.ts";
import { recordedRules } from "./recorded-rules.ts";
import { depthOf, leavesOf, listConditions } from "./tree.ts";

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
  steps: z.int().min(0).max(200).default(8).describe("spread the rules over this many moves from the start"),
});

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
  prepare(subject, { options, random: fittingRandom, onProgress }) {
    const { game, policy } = subject;
    const map = options.view === "map" ? mapOf(game) : undefined;
    if (options.view === "map" && !map)
      throw new UserError(`${game.title} has no map with a cell for each state. Use --view rules.`);
    const recorded = onRecording(subject, (replay) =>
      recordedRules(replay, { ...options, random: fittingRandom }),
    );
    if (recorded) return recorded;
    const { tree, ...agreement } = extractTree(subject, { ...options, random: fittingRandom, onProgress });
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
    return (start, random) => {
      if (game.isTerminal(start)) throw new UserError("The game is over at this start, so no rule applies.");
      const rules = chooseRules(subject, { tree, start, count: options.rules, steps: options.steps, random });
      return {
        data: {
          ...facts,
          rules: rules.map(({ leaf, ranges, state, step }) => ({
            leaf: leaves.indexOf(leaf),
            action: game.actions[leaf.action],
            conditions: listConditions(featuresOf(game).names, ranges),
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
