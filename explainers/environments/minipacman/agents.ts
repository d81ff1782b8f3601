import type { Agent } from "../../core/game.ts";
import { distilledAgent, type Training } from "../../policies/distilled-agent.ts";
import { learnValues } from "../../policies/learners/learn-values.ts";
import { planValues } from "../../policies/learners/plan-values.ts";
import type { ActionValues, Task } from "../../policies/learners/task.ts";
import { Network } from "../../policies/network/network.ts";
import { boardEncoding, POLICY_NETWORK, VALUE_NETWORK } from "./encodings.ts";
import { minipacman as game } from "./game.ts";
import { CELLS, PILL_CELLS } from "./maze.ts";
import { ALL_FOOD, caughtGhost, clearedFood, died, type PacmanState } from "./rules.ts";

function pacmanAgent(plan: {
  name: string;
  task: Task<PacmanState>;
  rewardParts: Agent<PacmanState>["rewardParts"];
  hasWon(state: PacmanState): boolean;
  seesFood: boolean;
  makeTeacher(task: Task<PacmanState>, training: Training): ActionValues<PacmanState>;
  shippedWeights(): Promise<{ default: unknown }>;
}): Agent<PacmanState> {
  const { name, task, rewardParts, hasWon, shippedWeights } = plan;
  return distilledAgent(
    { ...task, name, rewardParts, hasWon },
    {
      architecture: POLICY_NETWORK,
      encoding: boardEncoding(plan),
      makeTeacher: (training) => plan.makeTeacher(task, training),
      temperature: 0.02,
      rounds: 80,
      shippedWeights,
    },
  );
}

export const eat = pacmanAgent({
  name: "eat",
  task: {
    game,
    discount: 0.97,
    reward: (state, _action, next) =>
      0.1 * Number(next.food !== state.food) -
      Number(next.pill !== state.pill) -
      Number(died(next)) +
      Number(clearedFood(next)),
  },
  rewardParts: {
    names: ["Food", "Being caught", "Clearing the board", "Taking the pill"],
    of: (state, _action, next) => [
      0.1 * Number(next.food !== state.food),
      -Number(died(next)),
      Number(clearedFood(next)),
      -Number(next.pill !== state.pill),
    ],
  },
  hasWon: clearedFood,
  seesFood: true,
  makeTeacher: (task, training) =>
    learnValues({
      task,
      network: new Network(VALUE_NETWORK, training.random),
      encoding: boardEncoding({ seesFood: true }),
      batches: 16_000,
      ...training,
    }),
  shippedWeights: () => import("./eat.weights.json", { with: { type: "json" } }),
});

export const hunt = pacmanAgent({
  name: "hunt",
  task: {
    game,
    discount: 0.95,
    reward: (_state, _action, next) => Number(caughtGhost(next)) - Number(died(next)),
  },
  rewardParts: {
    names: ["Catching the ghost", "Being caught"],
    of: (_state, _action, next) => [Number(caughtGhost(next)), -Number(died(next))],
  },
  hasWon: caughtGhost,
  seesFood: false,
  makeTeacher(task) {
    const starts = PILL_CELLS.flatMap((pill) =>
      CELLS.flatMap((pacman) =>
        CELLS.map((ghost) => ({ pacman, ghost, pill, edibleFor: 0, food: ALL_FOOD })),
      ),
    ).filter(({ pacman, ghost, pill }) => new Set([pacman, ghost, pill]).size === 3);
    // Food earns nothing here; without it the game is small enough to solve.
    return planValues({ task, starts, simplify: (state) => ({ ...state, food: ALL_FOOD }) });
  },
  shippedWeights: () => import("./hunt.weights.json", { with: { type: "json" } }),
});
