import { dqnAgent } from "../../policies/dqn-agent.ts";
import { connect4 } from "./game.ts";
import { COLUMNS, EMPTY, type Position, ROWS } from "./rules.ts";

const REWARDS = { win: 1, loss: -1, draw: 0.5 };

export const expert = dqnAgent<Position>({
  task: {
    name: "expert",
    game: connect4,
    discount: 0.95,
    reward: (position, _action, { result }) => (result && !position.result ? REWARDS[result] : 0),
    rewardParts: {
      names: ["Winning", "Losing", "A draw"],
      of: (position, _action, { result }) =>
        Object.entries(REWARDS).map(([ending, reward]) =>
          ending === result && !position.result ? reward : 0,
        ),
    },
    hasWon: ({ result }) => result === "win",
  },
  architecture: {
    input: { height: ROWS, width: COLUMNS, channels: 2 },
    layers: [
      { kind: "dense", units: 96 },
      { kind: "dense", units: COLUMNS },
    ],
  },
  encoding: {
    observe({ cells }, input) {
      for (let cell = 0; cell < cells.length; cell++)
        if (cells[cell] !== EMPTY) input[2 * cell + cells[cell] - 1] = 1;
    },
  },
  batches: 60_000,
  shippedWeights: () => import("./expert.weights.json", { with: { type: "json" } }),
});
