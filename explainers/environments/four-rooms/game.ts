import type { Game } from "../../core/game.ts";
import { agentAt, gridBoard } from "../../drawing/grid-board.ts";

const LAYOUT = [
  ".....#....G",
  ".....#.....",
  "...........",
  ".....#.....",
  ".....#.....",
  "#.####.....",
  ".....###.##",
  ".....#.....",
  ".....#.....",
  "...........",
  ".....#.....",
];

const MOVES = [
  { name: "up", x: 0, y: -1 },
  { name: "down", x: 0, y: 1 },
  { name: "left", x: -1, y: 0 },
  { name: "right", x: 1, y: 0 },
];

/** A state is an index into the open cells, in reading order. */
const CELLS = LAYOUT.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [] : [{ x, y }])));
export const STATES = [...CELLS.keys()];
export const GOAL = CELLS.findIndex(({ x, y }) => LAYOUT[y][x] === "G");

/** By state and action. A move into a wall stays in place, and the goal absorbs. */
export const NEXT = CELLS.map((from, state) =>
  MOVES.map((move) => {
    const next = CELLS.findIndex(({ x, y }) => x === from.x + move.x && y === from.y + move.y);
    return next < 0 || state === GOAL ? state : next;
  }),
);

export const fourRooms: Game<number> = {
  name: "four-rooms",
  title: "Four Rooms",
  actions: MOVES.map((move) => move.name),
  maxSteps: 100,
  start: (random) => random.pick(STATES.filter((state) => state !== GOAL)),
  isTerminal: (state) => state === GOAL,
  legalActions: () => [...MOVES.keys()],
  step: (state, action) => NEXT[state][action],
  outcomes: (state, action) => [{ state: NEXT[state][action], probability: 1 }],
  key: (state) => state,
  states: () => STATES,
  features: { names: ["x", "y"], values: (state) => [CELLS[state].x, CELLS[state].y] },
  discreteObservation: (state) => state,
  predicates: { goal: { title: "the goal is reached", holds: (state) => state === GOAL } },
  board: gridBoard(CELLS, [GOAL]),
  things: (state) => [agentAt(CELLS[state])],
  methodDefaults: { ssx: { metaStates: 4, lambda: 50, prune: false } },
};
