import { z } from "zod";
import type { Agent } from "../../core/game.ts";
import { type Policy, softmax } from "../../core/policy.ts";
import { UserError } from "../../user-error.ts";
import shippedWeights from "./expert.weights.json" with { type: "json" };
import { fourRooms, GOAL, NEXT, STATES } from "./game.ts";

const WEIGHTS_FORMAT = "xrl-q-table/1";
const DISCOUNT = 0.95;
/** SSX needs a stochastic policy. */
const TEMPERATURE = 0.2;

function reward(state: number, _action: number, next: number): number {
  return Number(state !== GOAL && next === GOAL);
}

/** Value iteration. Moves are certain, so it is exact once the reward has had time to reach every state. */
function solve(): number[][] {
  let q = NEXT.map((row) => row.map(() => 0));
  for (let sweep = 0; sweep < STATES.length; sweep++) {
    const values = q.map((row) => Math.max(...row));
    q = NEXT.map((row, state) =>
      row.map((next, action) => reward(state, action, next) + DISCOUNT * values[next]),
    );
  }
  return q;
}

const weightsFile = z.object({
  format: z.literal(WEIGHTS_FORMAT),
  q: z.array(z.array(z.number()).length(fourRooms.actions.length)).length(STATES.length),
});

function readPolicy(weights: unknown): Policy<number> {
  const q = weightsFile.safeParse(weights).data?.q;
  if (!q)
    throw new UserError("These are not Four Rooms weights. Make them with: xrl train four-rooms expert");
  return { probabilities: (state) => softmax(q[state], TEMPERATURE), q: (state) => q[state] };
}

export const expert: Agent<number> = {
  name: "expert",
  game: fourRooms,
  discount: DISCOUNT,
  reward,
  rewardParts: { names: ["Reaching the goal"], of: (...move) => [reward(...move)] },
  hasWon: (state) => state === GOAL,
  readPolicy,
  loadPolicy: async () => readPolicy(shippedWeights),
  train: () => ({ format: WEIGHTS_FORMAT, q: solve() }),
};
