import { z } from "zod";
import type { Game } from "../../core/game.ts";
import type { Method } from "../../core/method.ts";
import { UserError } from "../../user-error.ts";
import { chooseDecision, decisionData, decisionOptions } from "../decisions/choose-decision.ts";
import { USUAL_MOVES } from "../decisions/real-states.ts";
import { candidatesOf } from "./candidates.ts";
import { drawPair } from "./draw-pair.ts";
import { findNearest } from "./find-nearest.ts";
import { comparedBy, nearnessOf } from "./nearness.ts";
import { showChange } from "./show-change.ts";

const options = decisionOptions.extend({
  action: z
    .string()
    .min(1)
    .optional()
    .describe("the action that the policy is to take instead (default: any other)"),
  moves: z
    .int()
    .min(1)
    .max(100_000)
    .default(USUAL_MOVES)
    .describe("how many moves of play to search, where states are not listed or a recording has only frames"),
});

function obstacle(game: Game, { action }: Record<string, unknown> = {}): string | undefined {
  const { recording, actions } = game;
  if (recording && !recording.actions)
    return "its actions are continuous, so there is no other move to look for.";
  if (!comparedBy(game))
    return recording
      ? 'the recording has neither features nor frames to compare. Record it again with features= in xrl_study.record, or with render_mode="rgb_array".'
      : "it has no named features by which to compare states.";
  if (typeof action === "string" && !actions.includes(action))
    return `it has no action "${action}". Choose from: ${actions.join(", ")}.`;
  return undefined;
}

/** The nearest real state in which the policy acts otherwise. */
export const counterfactual: Method<typeof options> = {
  name: "counterfactual",
  title: "Counterfactual",
  aliases: ["counterfactuals"],
  options,
  sharesDefaultsOf: "saliency",
  obstacle,
  prepare(subject, settings) {
    const { game } = subject;
    const { action: name, after, moves } = settings.options;
    const wanted = name === undefined ? undefined : game.actions.indexOf(name);
    const { states: candidates, estimated } = candidatesOf(subject, moves, settings.random);
    const nearness = nearnessOf(game, candidates);
    return (start, random) => {
      const decision = chooseDecision(subject, { start, random, after });
      const taken = game.actions[decision.action];
      if (wanted === decision.action)
        throw new UserError(`The policy already chooses "${taken}" here. Name another action, or none.`);
      const other = findNearest(subject, { state: decision.state, candidates, nearness, wanted });
      if (!other)
        throw new UserError(
          `In none of the ${candidates.length} other states searched does the policy choose ${name === undefined ? "anything else" : `"${name}"`} where it could choose "${taken}".`,
        );
      const change = showChange(game, nearness, [decision.state, other.state]);
      return {
        data: {
          ...decisionData(game, decision),
          other: { ...other, state: game.key(other.state), action: game.actions[other.action] },
          comparedBy: nearness.by,
          changes: change.sentences,
        },
        estimated,
        targets: [decision.state, other.state],
        draw: () => drawPair(game, [decision, other], change),
      };
    };
  },
};
