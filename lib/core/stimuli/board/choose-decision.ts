import type { Subject } from "#explainers/core/method.ts";
import { play } from "#explainers/core/play.ts";
import { greedyAction } from "#explainers/core/policy.ts";
import type { Moment, Recording } from "#explainers/core/recording.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { numberedStart } from "#explainers/prepare-explainer.ts";
import { UserError } from "#explainers/user-error.ts";
import { groupBy } from "../../common/group-by.ts";
import { heldOutEpisodes } from "../agents/held-out.ts";

const USUAL_MOVES = 3;
/** An action that is taken less often than this, beside the commonest, is not asked about. */
const RARE = 0.05;

export type Asking = { seed: number; start: number; fromItem: boolean; after?: number };

/** The state that a next-action question asks about. */
export function chooseDecision({ game, policy }: Subject, { seed, start, fromItem, after }: Asking): unknown {
  const { recording } = game;
  if (recording && !recording.actions)
    throw new UserError("The recorded actions are continuous, so there is no list of them to choose from.");
  if (recording && !fromItem && after === undefined) return clearMoment(recording, seed, start);
  const random = seededRandom(seed, "next-action", start);
  const newStart = (): unknown => {
    if (!recording) return (game.fairStart ?? game.start)(random);
    const episodes = heldOutEpisodes(recording);
    return episodes[(start + episodes.length - 1) % episodes.length].first;
  };
  const { states } = play({
    game,
    random,
    choose: (state) => greedyAction(policy, state),
    start: fromItem ? numberedStart(game, seed, start) : newStart(),
    maxSteps: after ?? USUAL_MOVES,
  });
  const state = states.findLast((visited) => !game.isTerminal(visited));
  if (state === undefined) throw new UserError("The game is over at this start, so there is no next action.");
  return state;
}

const candidates = new WeakMap<Recording, Moment[][]>();

/** For each action, the half of its held-out moments at which the agent preferred it most. A toss-up would test nothing. */
function listCandidates(recording: Recording): Moment[][] {
  const valuesAt = recording.q ?? recording.probabilities;
  const moments = heldOutEpisodes(recording).flatMap(({ first, steps }) =>
    Array.from({ length: steps }, (_, step) => {
      const [moment, action] = [first + step, recording.action(first + step)];
      const values = valuesAt?.(moment);
      const lead = values ? values[action] - Math.max(...values.toSpliced(action, 1)) : 0;
      return { moment, action, lead: Math.min(lead, Number.MAX_VALUE) };
    }),
  );
  const byAction = [...groupBy(moments, ({ action }) => action).values()];
  const commonest = Math.max(...byAction.map(({ length }) => length));
  return byAction
    .filter(({ length }) => length >= RARE * commonest)
    .map((own) => {
      const least = own.map(({ lead }) => lead).sort((a, b) => a - b)[own.length >> 1];
      return own.filter(({ lead }) => lead >= least).map(({ moment }) => moment);
    });
}

/** Consecutive starts go through the actions in shuffled rounds, so that no fixed guess beats chance. */
function clearMoment(recording: Recording, seed: number, start: number): Moment {
  const byAction = candidates.get(recording) ?? listCandidates(recording);
  candidates.set(recording, byAction);
  const turn = start + byAction.length - 1;
  const round = Math.floor(turn / byAction.length);
  const place = seededRandom(seed, "next-action", "round", round).shuffled([...byAction.keys()])[
    turn % byAction.length
  ];
  const moments = seededRandom(seed, "next-action", "action", place).shuffled(byAction[place]);
  return moments[round % moments.length];
}
