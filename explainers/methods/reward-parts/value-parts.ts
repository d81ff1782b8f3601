import { z } from "zod";
import type { Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { greedyAction } from "../../core/policy.ts";
import { type Random, seededRandom } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import { exactValues, type Kinds } from "./exact-values.ts";

export const playoutOptions = z.strictObject({
  playouts: z
    .int()
    .min(1)
    .max(1000)
    .default(50)
    .describe("where values are simulated, how many games are played after each action"),
  horizon: z.int().min(1).max(1000).default(100).describe("the most moves in such a game"),
});

type PlayoutOptions = z.output<typeof playoutOptions>;

/** `parts` has a value for each kind of reward. */
export type ActionParts = { action: number; parts: number[]; total: number };

/** `at` gives the legal actions of a state in which a move is to be made. */
export type ValueParts<State> = {
  names: readonly string[];
  at(state: State): ActionParts[];
  estimated: string[];
};

const MOST_REMEMBERED = 200_000;

export function rewardPartsObstacle({ recording }: Game): string | undefined {
  if (!recording || recording.rewardParts) return undefined;
  return recording.actions
    ? "the recording has no values by kind of reward. Record it again with reward_parts= in xrl_study.record."
    : "its actions are continuous, so there is no list of them to value.";
}

function simulatedValues<State>(
  { game, policy }: Subject<State>,
  settings: PlayoutOptions & { kinds: Kinds<State>; discount: number; seed: number },
): (state: State, action: number) => number[] {
  const { kinds, discount, playouts, horizon, seed } = settings;
  const moves = new Map<string | number, number>();
  const choose = (state: State): number => {
    const key = game.key(state);
    const move = moves.get(key) ?? greedyAction(policy, state);
    if (moves.size === MOST_REMEMBERED) moves.clear();
    moves.set(key, move);
    return move;
  };
  return (start, first) => {
    const sums = kinds.names.map(() => 0);
    for (let playout = 0; playout < playouts; playout++) {
      // All actions meet the same luck, so that less of it remains in their differences.
      const random = seededRandom(seed, playout);
      for (let step = 0, state = start; step < horizon && !game.isTerminal(state); step++) {
        const action = step === 0 ? first : choose(state);
        const next = game.step(state, action, random);
        for (const [kind, reward] of kinds.of(state, action, next).entries())
          sums[kind] += discount ** step * reward;
        state = next;
      }
    }
    return sums.map((sum) => sum / playouts);
  };
}

/** The agent's own values where it has them; else those of the game's rewards, for an action that greedy play follows. */
export function valueParts<State>(
  subject: Subject<State>,
  options: PlayoutOptions,
  random: Random,
): ValueParts<State> {
  const { game, policy, agent } = subject;
  const rowsOf = (state: State, partsOf: (action: number) => number[]): ActionParts[] =>
    game.legalActions(state).map((action) => {
      const parts = partsOf(action);
      return { action, parts, total: parts.reduce((sum, part) => sum + part, 0) };
    });
  const own = (game.recording?.rewardParts as typeof policy.rewardParts) ?? policy.rewardParts;
  if (own) {
    const at = (state: State): ActionParts[] => {
      const table = own.at(state);
      return rowsOf(state, (action) => table[action]);
    };
    return { names: own.names, at, estimated: [] };
  }
  if (!agent)
    throw new UserError(
      `${game.title} has no values by kind of reward. Add "rewardParts" to the model file, as reward_parts= of xrl_study.tabulate does.`,
    );
  const { discount } = agent;
  const kinds = agent.rewardParts ?? { names: ["Reward"], of: (...move) => [agent.reward(...move)] };
  const exact = exactValues(subject, { kinds, discount });
  const partsOf = exact ?? simulatedValues(subject, { ...options, kinds, discount, seed: random.next() });
  const simulated = `Values by kind of reward are means over ${options.playouts} simulated ${options.playouts === 1 ? "game" : "games"} of at most ${options.horizon} moves after each action. They are not the policy's own, so its move need not have the highest total.`;
  return {
    names: kinds.names,
    at: (state) => rowsOf(state, (action) => partsOf(state, action)),
    estimated: exact ? [] : [simulated],
  };
}
