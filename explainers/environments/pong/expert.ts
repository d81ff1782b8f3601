import { distilledAgent } from "../../policies/distilled-agent.ts";
import { SIDE } from "./court.ts";
import { encoding, LIVE_COLUMNS } from "./frames.ts";
import { pong } from "./game.ts";
import { ACTIONS, type PongState, rallyStart, WINNING_SCORE } from "./rules.ts";
import { planTeacher } from "./teacher.ts";

export const expert = distilledAgent<PongState>(
  {
    name: "expert",
    game: pong,
    discount: 0.99,
    reward: (state, _action, next) => next.won - state.won - (next.lost - state.lost),
    rewardParts: {
      names: ["Scoring", "Missing the ball"],
      of: (state, _action, next) => [next.won - state.won, state.lost - next.lost],
    },
    hasWon: (state) => state.won === WINNING_SCORE,
  },
  {
    architecture: {
      input: { height: SIDE, width: LIVE_COLUMNS.length, channels: 1 },
      layers: [
        { kind: "dense", units: 200 },
        { kind: "dense", units: ACTIONS.length },
      ],
    },
    encoding,
    makeTeacher: ({ random }) => planTeacher(random),
    temperature: 0.03,
    rounds: 120,
    // Short games from anywhere, so that every pixel's weights get their lessons.
    practice: {
      start: (random) => rallyStart(2 + random.below(13), random.next() < 0.8 ? 1 : -1, random),
      maxSteps: 10,
    },
    shippedWeights: () => import("./expert.weights.json", { with: { type: "json" } }),
  },
);
