import type { Subject } from "../../core/method.ts";
import { type Episode, play } from "../../core/play.ts";
import { greedyAction } from "../../core/policy.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import type { EpisodeOptions } from "./options.ts";

export const PLAYED_LENGTH = 12;

/** A built-in agent plays greedily: its probabilities are only a softened view of its values. */
export function isGreedy<State>({ game, agent }: Subject<State>, { greedy }: EpisodeOptions): boolean {
  return greedy ?? (agent !== undefined && !game.playsByChance);
}

function lastActions<State>({ states, actions }: Episode<State>, length: number): Episode<State> {
  return { states: states.slice(-length - 1), actions: actions.slice(-length) };
}

/** The history if there is one, else the end of an episode played from `start`. */
export function chooseEpisode<State>(
  subject: Subject<State>,
  request: {
    options: EpisodeOptions;
    history?: Episode<State>;
    start: State;
    random: Random;
    mostLength?: number;
  },
): Episode<State> {
  const { game, policy } = subject;
  const { options, history, start, random, mostLength = PLAYED_LENGTH } = request;
  if (history && options.steps !== undefined)
    throw new UserError("--steps stops a played episode, so it cannot go with a history. Use --length.");
  if (history) return lastActions(history, options.length ?? history.actions.length);
  if (game.isTerminal(start))
    throw new UserError("The game is over at this start, so there is no action to explain.");
  const choose = isGreedy(subject, options)
    ? (state: State): number => greedyAction(policy, state)
    : (state: State): number => random.weighted(policy.probabilities(state));
  return lastActions(
    play({ game, choose, random, start, maxSteps: options.steps }),
    options.length ?? mostLength,
  );
}
