import { z } from "zod";
import type { Agent, Game } from "../../core/game.ts";
import type { Policy } from "../../core/policy.ts";
import { learnTable } from "../../policies/learners/learn-table.ts";
import { valuePolicy } from "../../policies/value-policy.ts";
import { UserError } from "../../user-error.ts";
import { frozenLake } from "./game.ts";
import type { LakeState } from "./lake.ts";

const FORMAT = "xrl-q-table/1";
const TEMPERATURE = 0.01;
const EPISODES = 300_000;

/** One row of action values for each cell: the other features add nothing to the position. */
export function lakeAgent(
  game: Game<LakeState>,
  shippedWeights: () => Promise<{ default: unknown }>,
): Agent<LakeState> {
  const states = game.states?.() ?? [];
  const rows = Math.max(...states.map(({ position }) => position)) + 1;
  const hasWon = (state: LakeState): boolean => game.predicates.goal.holds(state, state);
  const task = {
    game,
    discount: 0.998,
    reward: (state: LakeState, _action: number, next: LakeState): number =>
      Number(hasWon(next) && !hasWon(state)),
  };
  const schema = z.object({
    format: z.literal(FORMAT),
    q: z.array(z.array(z.number()).length(game.actions.length)).length(rows),
  });
  const readPolicy = (weights: unknown): Policy<LakeState> => {
    const table = schema.safeParse(weights).data?.q;
    if (!table) throw new UserError(`These are not ${FORMAT} weights with a row for each of ${rows} cells.`);
    return valuePolicy(({ position }) => table[position], TEMPERATURE);
  };
  return {
    ...task,
    name: "expert",
    rewardParts: { names: ["Reaching the goal"], of: (...move) => [task.reward(...move)] },
    hasWon,
    readPolicy,
    loadPolicy: async () => readPolicy((await shippedWeights()).default),
    train(training) {
      const q = learnTable({
        task,
        starts: states,
        rows,
        rowOf: ({ position }) => position,
        episodes: EPISODES,
        ...training,
      });
      return { format: FORMAT, q: q.map((row) => row.map((value) => Number(value.toFixed(6)))) };
    },
  };
}

export const expert = lakeAgent(
  frozenLake,
  () => import("./expert.weights.json", { with: { type: "json" } }),
);
