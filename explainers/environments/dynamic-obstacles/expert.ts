import { dqnAgent } from "../../policies/dqn-agent.ts";
import { dynamicObstacles } from "./game.ts";
import { hasWon, isTerminal, type RoomState, SIZE } from "./rules.ts";
import { SIGHTS, VIEW, VIEW_SIZE, view } from "./view.ts";

/** Floor has no channel of its own. */
const CHANNELS = SIGHTS.length - 1;

/** A cell that is always wall would only repeat the bias, so its input stays 0. */
const VARYING = [...VIEW.keys()].filter(
  (cell) => Math.max(VIEW[cell].ahead, Math.abs(VIEW[cell].right)) < SIZE,
);

export const expert = dqnAgent<RoomState>({
  task: {
    name: "expert",
    game: dynamicObstacles,
    discount: 0.95,
    reward: (state, _action, next) => (isTerminal(state) ? 0 : Number(hasWon(next)) - Number(next.crashed)),
    rewardParts: {
      names: ["Reaching the goal", "Crashing"],
      of: (state, _action, next) =>
        isTerminal(state) ? [0, 0] : [Number(hasWon(next)), -Number(next.crashed)],
    },
    hasWon,
  },
  architecture: {
    input: { height: VIEW_SIZE, width: VIEW_SIZE, channels: CHANNELS },
    layers: [
      { kind: "dense", units: 48 },
      { kind: "dense", units: 3 },
    ],
  },
  encoding: {
    observe(state, input) {
      const sights = view.values(state);
      for (const cell of VARYING) if (sights[cell] > 0) input[cell * CHANNELS + sights[cell] - 1] = 1;
    },
  },
  batches: 15_000,
  shippedWeights: () => import("./expert.weights.json", { with: { type: "json" } }),
});
