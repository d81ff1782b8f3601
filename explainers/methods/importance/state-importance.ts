import { z } from "zod";
import type { Agent, Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { play } from "../../core/play.ts";
import { greedyAction } from "../../core/policy.ts";
import { type Random, seededRandom } from "../../math/random.ts";
import { episodeReturn } from "../../policies/evaluate-policy.ts";
import { UserError } from "../../user-error.ts";
import { lacksModel, lacksValues } from "../recorded/lacks.ts";
import { estimateOutcomes } from "../ssx/estimate-outcomes.ts";

export const valueOptions = z.strictObject({
  values: z
    .enum(["own", "simulated"])
    .default("own")
    .describe(
      "take Q from the policy's own action values, or from its simulated play and the game's rewards",
    ),
  playouts: z
    .int()
    .min(1)
    .max(1000)
    .default(4)
    .describe("with simulated values, how many games are played to value a state"),
  horizon: z
    .int()
    .min(1)
    .max(1000)
    .default(40)
    .describe("with simulated values, the most moves in such a game"),
});

export type ValueOptions = z.output<typeof valueOptions>;

export function valuesObstacle(game: Game, options?: Record<string, unknown>): string | undefined {
  return options?.values === "simulated" ? lacksModel(game, "simulated values") : lacksValues(game);
}

/** Each memory is emptied at this size, so that no run outgrows the machine. */
const MOST_REMEMBERED = 500_000;

function remembering<State>(
  keyOf: (state: State) => string | number,
  compute: (state: State) => number,
): (state: State) => number {
  const known = new Map<string | number, number>();
  return (state) => {
    const key = keyOf(state);
    const value = known.get(key) ?? compute(state);
    if (known.size === MOST_REMEMBERED) known.clear();
    known.set(key, value);
    return value;
  };
}

/** Q(s, a) = E[r + γ·V(next)], where V is the mean discounted return of greedy play. */
function simulatedValues<State>(
  { game, policy }: Subject<State>,
  agent: Agent<State>,
  { playouts, horizon, seed }: ValueOptions & { seed: number },
): (state: State, action: number) => number {
  const choose = remembering<State>(game.key, (state) => greedyAction(policy, state));
  // A key may leave out what only rewards read, such as Door-Key's clock.
  const stateValue = remembering<State>(JSON.stringify, (start) => {
    let total = 0;
    for (let playout = 0; playout < playouts; playout++) {
      // All states meet the same luck, so that less of it remains in their differences.
      const episode = play({ game, choose, random: seededRandom(seed, playout), start, maxSteps: horizon });
      total += episodeReturn(agent, episode, agent.discount);
    }
    return total / playouts;
  });
  return (state, action) =>
    (
      game.outcomes?.(state, action) ?? estimateOutcomes(game, state, action, { random: seededRandom(seed) })
    ).reduce(
      (sum, { state: next, probability }) =>
        sum + probability * (agent.reward(state, action, next) + agent.discount * stateValue(next)),
      0,
    );
}

function actionValues<State>(
  subject: Subject<State>,
  options: ValueOptions,
  random: Random,
): (state: State, actions: readonly number[]) => number[] {
  const { policy, agent } = subject;
  if (options.values === "simulated") {
    if (!agent)
      throw new UserError(
        'This model file has no rewards to simulate. Give it "rewards", or give it "q" and use --values own.',
      );
    const q = simulatedValues(subject, agent, { ...options, seed: random.next() });
    return (state, actions) => actions.map((action) => q(state, action));
  }
  const { q } = policy;
  if (!q)
    throw new UserError(
      `Importance is measured by action values. ${policy.whyNoValues ?? 'Add "q" to the model file, or to the policy in its plugin.'}${agent ? " Or use --values simulated." : ""}`,
    );
  return (state, actions) => {
    const values = q(state);
    return actions.map((action) => values[action]);
  };
}

/** I(s) = max Q − min Q over the legal actions (Amir and Amir, 2018); 0 at an ending. */
export function stateImportance<State>(
  subject: Subject<State>,
  options: ValueOptions,
  random: Random,
): (state: State) => number {
  const { game } = subject;
  const valuesOf = actionValues(subject, options, random);
  return (state) => {
    if (game.isTerminal(state)) return 0;
    const values = valuesOf(state, game.legalActions(state));
    return Math.max(...values) - Math.min(...values);
  };
}
