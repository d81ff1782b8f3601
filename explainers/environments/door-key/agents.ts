import type { Agent } from "../../core/game.ts";
import { distilledAgent, type Schooling } from "../../policies/distilled-agent.ts";
import type { Architecture } from "../../policies/network/architecture.ts";
import type { Encoding } from "../../policies/network-policy.ts";
import { doorKey } from "./game.ts";
import { ACTIONS, type Door, type DoorKeyState, isAtGoal, reward, SIZE, stepCost } from "./rules.ts";
import { planTeacher } from "./teacher.ts";
import { type Sight, VIEW, viewOf } from "./view.ts";

const PLANES: readonly Sight[] = ["wall", "open", "closed", "locked", "key", "goal"];

const encoding: Encoding<DoorKeyState> = {
  observe(state, input) {
    for (const [cell, sight] of viewOf(state).entries()) {
      const plane = PLANES.indexOf(sight);
      if (plane >= 0) input[cell * PLANES.length + plane] = 1;
    }
  },
};

const architecture: Architecture = {
  input: { height: VIEW, width: VIEW, channels: PLANES.length },
  layers: [
    { kind: "convolution", channels: 16, kernel: 2, padding: 0 },
    { kind: "convolution", channels: 16, kernel: 2, padding: 0 },
    { kind: "convolution", channels: 16, kernel: 2, padding: 0 },
    { kind: "dense", units: 64 },
    { kind: "dense", units: ACTIONS.length },
  ],
};

const rewardParts: Agent<DoorKeyState>["rewardParts"] = {
  names: ["Reaching the goal", "Time taken"],
  of: (_state, _action, next) => (isAtGoal(next) ? [1, -stepCost(next.size) * next.steps] : [0, 0]),
};

function doorKeyAgent(
  name: string,
  door: Door,
  shippedWeights: Schooling<DoorKeyState>["shippedWeights"],
): Agent<DoorKeyState> {
  const game = doorKey(door);
  return distilledAgent(
    { name, game, discount: 1, reward, rewardParts, hasWon: isAtGoal },
    {
      architecture,
      encoding,
      makeTeacher: () => planTeacher(game, door),
      temperature: 0.3 * stepCost(SIZE),
      rounds: 60,
      // A student that turns in circles would otherwise fill its lessons with one room.
      practice: { maxSteps: 40 },
      shippedWeights,
    },
  );
}

export const locked = doorKeyAgent(
  "locked",
  "locked",
  () => import("./locked.weights.json", { with: { type: "json" } }),
);

export const unlocked = doorKeyAgent(
  "unlocked",
  "closed",
  () => import("./unlocked.weights.json", { with: { type: "json" } }),
);
