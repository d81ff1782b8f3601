import { z } from "zod";
import type { Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { play } from "../../core/play.ts";
import { greedyAction } from "../../core/policy.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";

export const decisionOptions = z.strictObject({
  after: z
    .int()
    .min(0)
    .max(1_000_000)
    .optional()
    .describe(
      "explain the move that follows this many from the start, or the last if the game ends sooner (default: 0; on a recording, half the episode)",
    ),
});

/** A state, and what the policy does there. */
export type Decision<State> = { state: State; action: number; step: number };

function usualStep<State>({ recording }: Game<State>, start: State): number {
  return recording ? Math.floor(recording.episodes[recording.episodeOf(start as number)].steps / 2) : 0;
}

/** The same start, stream and `after` give every method the same decision. */
export function chooseDecision<State>(
  { game, policy }: Subject<State>,
  { start, after, random }: { start: State; after?: number; random: Random },
): Decision<State> {
  if (game.isTerminal(start))
    throw new UserError("The game is over at this start, so there is no action to explain.");
  const { states, actions } = play({
    game,
    choose: (state) => greedyAction(policy, state),
    random,
    start,
    maxSteps: Math.min((after ?? usualStep(game, start)) + 1, game.maxSteps),
  });
  const step = actions.length - 1;
  return { state: states[step], action: actions[step], step };
}

export function decisionData<State>(game: Game<State>, { state, action, step }: Decision<State>): object {
  return { step, state: game.key(state), action: game.actions[action] };
}
