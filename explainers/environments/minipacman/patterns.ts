import type { Pattern, PatternStyle } from "../../core/game.ts";
import { listWords } from "../../drawing/list-words.ts";
import { anyCellSymbol, drawAnyCell, tilePicture } from "../../drawing/marks.ts";
import { element } from "../../drawing/svg.ts";
import type { Random } from "../../math/random.ts";
import { describeCells } from "./describe-board.ts";
import { centreOf, drawDots, drawWalls, fillCells } from "./draw-board.ts";
import { CELLS, NOWHERE, PILL_CELLS } from "./maze.ts";
import {
  CELL,
  COLOURS,
  edibleGhostPiece,
  eitherGhostPiece,
  ghostPiece,
  type Piece,
  pacmanPiece,
  pillPiece,
} from "./pieces.ts";
import { EDIBLE_STEPS, hasFood, isConsistent, type PacmanState } from "./rules.ts";

const PILL_PLACES = [NOWHERE, ...PILL_CELLS];

type Known = {
  food: Pattern;
  timer: number | null;
  yellow: number | null;
  pill: number | null;
  ghost: number | null;
  pacman: number | null;
};

function unpack(pattern: Pattern): Known {
  const [timer, yellow, pill, ghost, pacman] = pattern.slice(CELLS.length);
  return { food: pattern.slice(0, CELLS.length), timer, yellow, pill, ghost, pacman };
}

function draw({
  food = [],
  timer = null,
  yellow = null,
  pill = null,
  ghost = null,
  pacman = null,
}: Partial<Known>): string {
  const pieces: [number | null, Piece][] = [
    [pill, pillPiece],
    [
      ghost,
      (yellow ?? timer) === null ? eitherGhostPiece : (yellow ?? timer) ? edibleGhostPiece : ghostPiece,
    ],
    [pacman, pacmanPiece],
  ];
  const isTaken = (cell: number): boolean => pieces.some(([place]) => place === cell);
  const withFood = CELLS.filter((cell) => food[cell] === 1);
  return [
    drawWalls(),
    ...CELLS.filter((cell) => (food[cell] ?? null) === null).map((cell) =>
      drawAnyCell(...centreOf(cell), CELL),
    ),
    fillCells(
      CELLS.filter((cell) => food[cell] === 0 || isTaken(cell)),
      COLOURS.empty,
    ),
    fillCells(withFood, COLOURS.food),
    drawDots(withFood.map(centreOf)),
    ...pieces.map(([cell, piece]) => (cell === null || cell === NOWHERE ? "" : piece(...centreOf(cell)))),
  ].join("");
}

function describe({ food, timer, yellow, pill, ghost, pacman }: Known): string {
  const [without, withFood] = [0, 1].map((value) =>
    describeCells(CELLS.filter((cell) => food[cell] === value)),
  );
  const phrases = [
    pacman !== null && `pacman is at ${describeCells([pacman])}`,
    ghost !== null && `the ghost is at ${describeCells([ghost])}`,
    (timer ?? yellow) !== null &&
      `the ghost is ${(timer ?? yellow) ? "yellow" : "red"}${timer ? ` for ${timer} more ${timer === 1 ? "step" : "steps"}` : ""}`,
    pill !== null && (pill === NOWHERE ? "the pill is gone" : `the pill is at ${describeCells([pill])}`),
    withFood && `there is food at (${withFood})`,
    without && `there is no food at (${without})`,
  ];
  return listWords(phrases.filter((phrase): phrase is string => Boolean(phrase)));
}

function subjects({ food, timer, yellow, pill, ghost, pacman }: Known): string[] {
  const kinds = {
    pacman: pacman !== null,
    "the ghost": ghost !== null,
    "the ghost's colour": !timer && (timer ?? yellow) !== null,
    "how long the ghost stays yellow": Boolean(timer),
    "the pill": pill !== null,
    food: food.some((value) => value !== null),
  };
  return Object.entries(kinds).flatMap(([words, isFixed]) => (isFixed ? [words] : []));
}

/** Each free part is drawn evenly, and a state that the rules forbid is drawn again. */
function sample(known: Known, random: Random): PacmanState {
  for (;;) {
    let food = 0;
    for (const cell of CELLS) food |= (known.food[cell] ?? random.below(2)) << cell;
    const state = {
      pacman: known.pacman ?? random.pick(CELLS),
      ghost: known.ghost ?? random.pick(CELLS),
      pill: known.pill ?? random.pick(PILL_PLACES),
      edibleFor: known.timer ?? (known.yellow === 0 ? 0 : random.below(EDIBLE_STEPS)),
      food,
    };
    if (isConsistent(state) && (known.yellow !== 1 || state.edibleFor > 0)) return state;
  }
}

/** Whole cells, where a tree tests rows and columns. Food comes first, so that it is freed before the players are. */
export const patterns: PatternStyle<PacmanState> = {
  features: {
    names: [
      ...CELLS.map((cell) => `food at ${describeCells([cell])}`),
      "steps yellow",
      "ghost yellow",
      "pill cell",
      "ghost cell",
      "pacman cell",
    ],
    values: (state) => [
      ...CELLS.map((cell) => Number(hasFood(state, cell))),
      state.edibleFor,
      Number(state.edibleFor > 0),
      state.pill,
      state.ghost,
      state.pacman,
    ],
  },
  caption:
    "In an aim, a cell with a question mark may hold anything, and a two-coloured ghost may be either.",
  draw: (pattern) => draw(unpack(pattern)),
  legend: [anyCellSymbol(), tilePicture("Aim: a ghost of either colour", COLOURS.empty, eitherGhostPiece)],
  subjects: (pattern) => subjects(unpack(pattern)),
  describe: (pattern) => describe(unpack(pattern)),
  sampler(pattern) {
    const known = unpack(pattern);
    return (random) => sample(known, random);
  },
};

function drawMedallion(piece: Piece, isGone: boolean, transform: string): string {
  const stroke = element("path", { d: "M-8.5 8.5l17-17", stroke: "#f01e1e", "stroke-width": 2.4 });
  const disc = element("circle", { r: 12.5, stroke: "#fff" });
  return element("g", { transform }, disc, piece(0, 0), isGone ? stroke : "");
}

/** A piece, large and in the middle, for a predicate that holds anywhere on the board. */
function drawEmblem(piece: Piece, { isGone }: { isGone: boolean }): string {
  const [[left, top], [right, bottom]] = [centreOf(0), centreOf(CELLS.length - 1)];
  return (
    draw({}) +
    drawMedallion(piece, isGone, `translate(${(left + right) / 2} ${(top + bottom) / 2}) scale(2.2)`)
  );
}

export const predicateLegend = [
  anyCellSymbol(),
  tilePicture("Aim: this is still there, anywhere", "#fff", (x, y) =>
    drawMedallion(pacmanPiece, false, `translate(${x} ${y}) scale(.8)`),
  ),
  tilePicture("Aim: what is struck out is gone", "#fff", (x, y) =>
    drawMedallion(pillPiece, true, `translate(${x} ${y}) scale(.8)`),
  ),
];

export const sketches = {
  atePill: (): string => drawEmblem(pillPiece, { isGone: true }),
  ateGhost: (): string => drawEmblem(edibleGhostPiece, { isGone: true }),
  survived: (): string => drawEmblem(pacmanPiece, { isGone: false }),
  clearedFood: (): string => draw({ food: CELLS.map(() => 0) }),
};
