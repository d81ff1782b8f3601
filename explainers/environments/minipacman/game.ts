import type { Game } from "../../core/game.ts";
import { describeBoard } from "./describe-board.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, drawBoard, legend, moreLegend } from "./draw-board.ts";
import { observation } from "./encodings.ts";
import { FEATURE_NAMES, featureValues } from "./features.ts";
import { MOVES, NOWHERE } from "./maze.ts";
import { notation } from "./notation.ts";
import { patterns, predicateLegend, sketches } from "./patterns.ts";
import { CELL } from "./pieces.ts";
import { ruleStyle } from "./rule-style.ts";
import * as rules from "./rules.ts";
import { things } from "./things.ts";

export const minipacman = {
  name: "minipacman",
  title: "Minipacman",
  actions: MOVES.map((move) => move.name),
  maxSteps: 100,
  observation,
  start: rules.start,
  fairStart: rules.fairStart,
  isTerminal: rules.isTerminal,
  legalActions: rules.legalActions,
  step: rules.step,
  outcomes: rules.outcomes,
  key: rules.key,
  features: { names: FEATURE_NAMES, values: featureValues, ruleStyle },
  patterns,
  predicateLegend,
  notation,
  things,
  predicates: {
    "ate-pill": {
      title: "pacman has taken the pill",
      holds: (state) => state.pill === NOWHERE,
      draw: sketches.atePill,
    },
    "ate-ghost": { title: "pacman has caught the ghost", holds: rules.caughtGhost, draw: sketches.ateGhost },
    survived: { title: "pacman is alive", holds: (state) => !rules.died(state), draw: sketches.survived },
    "cleared-food": {
      title: "pacman has cleared the food",
      holds: rules.clearedFood,
      draw: sketches.clearedFood,
    },
  },
  board: {
    width: BOARD_WIDTH,
    height: BOARD_HEIGHT,
    draw: drawBoard,
    describe: describeBoard,
    legend,
    moreLegend,
    cellSide: CELL,
    trim: 6,
  },
  methodDefaults: { importance: { values: "simulated" } },
} satisfies Game<rules.PacmanState>;
