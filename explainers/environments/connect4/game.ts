import { z } from "zod";
import type { Game, Notation, Outcome } from "../../core/game.ts";
import type { Policy } from "../../core/policy.ts";
import { anyCellSymbol } from "../../drawing/marks.ts";
import { sampleOutcome, wander } from "../chance.ts";
import { board, describePattern, drawCells, drawExample, nameCell, patternSubjects } from "./draw-grid.ts";
import { ruleStyle } from "./rule-style.ts";
import {
  AGENT,
  COLUMNS,
  countThrees,
  drop,
  EMPTY,
  EMPTY_BOARD,
  EVERY_COLUMN,
  middleLead,
  OPPONENT,
  openColumns,
  type Position,
  positionOf,
  ROWS,
} from "./rules.ts";
import { boardSampler } from "./sample-boards.ts";
import { things } from "./things.ts";

const MOST_NEUTRAL_MOVES = 1;
const MARKS = ".XO";
const writtenBoard = z
  .array(
    z
      .string()
      .toUpperCase()
      .regex(/^[.XO]{7}$/),
  )
  .length(ROWS);

const notation: Notation<Position> = {
  wanted:
    'six rows like "..XO...", from the top, that obey gravity, with as many X (the agent) as O, or one more if X has won',
  write({ cells }) {
    const marks = cells.map((disc) => MARKS[disc]).join("");
    return Array.from({ length: ROWS }, (_, row) => marks.slice(row * COLUMNS, (row + 1) * COLUMNS));
  },
  read(written) {
    const rows = writtenBoard.safeParse(written).data;
    return rows && positionOf([...rows.join("")].map((mark) => MARKS.indexOf(mark)));
  },
};

const uniformOpponent: Policy<Position> = {
  probabilities(position) {
    const chance = 1 / openColumns(position).length;
    return EVERY_COLUMN.map((column) => (position.cells[column] === EMPTY ? chance : 0));
  },
};

/** A transition is the agent's move and the reply of `opponent`, which sees the board after that move. */
export function connect4Game(opponent: Policy<Position>): Game<Position> {
  const outcomes = (position: Position, action: number): Outcome<Position>[] => {
    const moved = position.result ? position : drop(position, action, AGENT);
    if (moved.result) return [{ state: moved, probability: 1 }];
    const chances = opponent.probabilities(moved);
    return EVERY_COLUMN.filter((column) => chances[column] > 0).map((column) => ({
      state: drop(moved, column, OPPONENT),
      probability: chances[column],
    }));
  };
  const game: Game<Position> = {
    name: "connect4",
    title: "Connect 4",
    actions: EVERY_COLUMN.map((column) => `column ${column + 1}`),
    maxSteps: (ROWS * COLUMNS) / 2,
    start: () => EMPTY_BOARD,
    fairStart: (random) => wander(game, MOST_NEUTRAL_MOVES, random),
    isTerminal: ({ result }) => result !== undefined,
    legalActions: (position) => (position.result ? EVERY_COLUMN : openColumns(position)),
    step: (position, action, random) => sampleOutcome(outcomes(position, action), random),
    outcomes,
    key: ({ key }) => key,
    features: {
      names: EMPTY_BOARD.cells.map((_, cell) => nameCell(cell)),
      values: ({ cells }) => cells,
      ruleStyle,
    },
    patterns: {
      caption: "In an aim, a cell with a question mark may hold anything.",
      legend: [anyCellSymbol()],
      draw: (pattern) => drawCells(pattern),
      subjects: patternSubjects,
      describe: describePattern,
      sampler: boardSampler,
    },
    notation,
    predicates: {
      win: {
        title: "the player has four in a row, anywhere",
        holds: ({ result }) => result === "win",
        draw: () => drawExample(AGENT, [36, 30, 24, 18]),
      },
      lose: {
        title: "the opponent has four in a row, anywhere",
        holds: ({ result }) => result === "loss",
        draw: () => drawExample(OPPONENT, [36, 30, 24, 18]),
      },
      "three-in-a-row": {
        title: "the player has made a new three in a row, anywhere",
        relative: true,
        holds: (position, origin) => countThrees(position, AGENT) > countThrees(origin, AGENT),
        draw: () => drawExample(AGENT, [37, 38, 39]),
      },
      "avoid-three-in-a-row": {
        title: "the opponent has made no new three in a row",
        relative: true,
        holds: (position, origin) => countThrees(position, OPPONENT) === countThrees(origin, OPPONENT),
        draw: () => drawExample(OPPONENT, [37, 38], [36, 39]),
      },
      "middle-column": {
        title: "the player has put more new discs in the middle column than the opponent",
        relative: true,
        holds: (position, origin) => middleLead(position) > middleLead(origin),
        draw: () => drawExample(AGENT, [38, 24], [31]),
      },
    },
    predicateLegend: [anyCellSymbol()],
    board,
    things,
    // The agent often wins in four moves, which one window of four would cover.
    methodDefaults: { bhxp: { delta: 0.9, window: 3 }, ssx: { steps: 3 }, saliency: { after: 2 } },
  };
  return game;
}

export const connect4 = connect4Game(uniformOpponent);
