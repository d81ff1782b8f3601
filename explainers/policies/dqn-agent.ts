import type { Agent } from "../core/game.ts";
import type { Policy } from "../core/policy.ts";
import { learnDqn } from "./learners/dqn.ts";
import type { Architecture } from "./network/architecture.ts";
import { Network } from "./network/network.ts";
import { fromWeightsFile, toWeightsFile } from "./network/weights-file.ts";
import { type Encoding, logitsOf } from "./network-policy.ts";
import { valuePolicy } from "./value-policy.ts";

const TEMPERATURE = 0.02;

/** An agent whose network's outputs are action values. */
export function dqnAgent<State>(plan: {
  task: Pick<Agent<State>, "name" | "game" | "discount" | "reward" | "rewardParts" | "hasWon">;
  architecture: Architecture;
  encoding: Encoding<State>;
  batches: number;
  shippedWeights(): Promise<{ default: unknown }>;
}): Agent<State> {
  const { task, architecture, encoding, batches } = plan;
  const { game } = task;
  const label = `${game.name} ${task.name}`;
  const readPolicy = (weights: unknown): Policy<State> => {
    const player = { game, encoding, network: fromWeightsFile(weights, { agent: label, architecture }) };
    return valuePolicy((state) => logitsOf(player, state), TEMPERATURE);
  };
  return {
    ...task,
    readPolicy,
    loadPolicy: async () => readPolicy((await plan.shippedWeights()).default),
    train({ random, onProgress }) {
      const network = new Network(architecture, random);
      learnDqn({ player: { game, encoding, network }, task, batches, random, onProgress });
      return toWeightsFile(network, label);
    },
  };
}
