import type { Picture } from "../../core/picture.ts";
import { element, INK, picture } from "../../drawing/svg.ts";
import { CELLS, COLUMNS, NOWHERE, PLACES, ROWS } from "./maze.ts";
import { CELL, COLOURS, edibleGhostPiece, ghostPiece, type Piece, pacmanPiece, pillPiece } from "./pieces.ts";
import { died, hasFood, type PacmanState } from "./rules.ts";

const BORDER = 8;
export const BOARD_WIDTH = COLUMNS * CELL + 2 * BORDER;
export const BOARD_HEIGHT = ROWS * CELL + 2 * BORDER;

export function centreOf(cell: number): [number, number] {
  return [BORDER + (PLACES[cell].x + 0.5) * CELL, BORDER + (PLACES[cell].y + 0.5) * CELL];
}

/** One path for all, so that no seam shows between cells at any scale. */
export function fillCells(cells: readonly number[], fill: string): string {
  const squares = cells.map((cell) => {
    const [x, y] = centreOf(cell);
    return `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h-${CELL}z`;
  });
  return cells.length > 0 ? element("path", { d: squares.join(""), fill }) : "";
}

/** A highlighted board has a heavy frame too, since pink is nearly white in greyscale. */
export function drawWalls(highlight = false): string {
  const line = highlight ? 3 : 1;
  return element("rect", {
    x: line / 2,
    y: line / 2,
    width: BOARD_WIDTH - line,
    height: BOARD_HEIGHT - line,
    rx: 4,
    fill: highlight ? COLOURS.highlight : COLOURS.wall,
    stroke: highlight ? INK : "#aab2bd",
    "stroke-width": line,
  });
}

export function drawDots(centres: [number, number][]): string {
  if (centres.length === 0) return "";
  const d = centres.map(([x, y]) => `M${x} ${y}h.1`).join("");
  return element("path", { d, stroke: "#fff", "stroke-width": 3.6, "stroke-linecap": "round" });
}

function drawActors(state: PacmanState): string {
  const ghost = state.edibleFor > 0 ? edibleGhostPiece : ghostPiece;
  const [x, y] = centreOf(state.pacman);
  if (state.pacman !== state.ghost) return pacmanPiece(x, y) + ghost(...centreOf(state.ghost));
  return died(state) ? drawCatch(x, y, pacmanPiece, ghost) : drawCatch(x, y, ghost, pacmanPiece);
}

function drawCatch(x: number, y: number, loser: Piece, winner: Piece): string {
  return (
    element("circle", { cx: x, cy: y, r: 14, stroke: "#fff" }) + loser(x + 3, y - 3) + winner(x - 3, y + 3)
  );
}

export function drawBoard(state: PacmanState, options: { highlight?: boolean } = {}): string {
  const food = CELLS.filter((cell) => hasFood(state, cell));
  const empty = CELLS.filter((cell) => !hasFood(state, cell));
  return [
    drawWalls(options.highlight),
    fillCells(food, COLOURS.food),
    fillCells(empty, COLOURS.empty),
    drawDots(food.filter((cell) => cell !== state.ghost).map(centreOf)),
    state.pill === NOWHERE ? "" : pillPiece(...centreOf(state.pill)),
    drawActors(state),
  ].join("");
}

function legendEntry(description: string, fill: string, piece?: Piece): Picture {
  const size = CELL + 4;
  const tile = element("rect", { x: 0.5, y: 0.5, width: size - 1, height: size - 1, fill, stroke: INK });
  return picture({ width: size, height: size, description }, tile, piece?.(size / 2, size / 2) ?? "");
}

export const legend: Picture[] = [
  legendEntry("Pacman", COLOURS.empty, pacmanPiece),
  legendEntry("Red ghost: dangerous", COLOURS.empty, ghostPiece),
  legendEntry("Yellow ghost: can be caught", COLOURS.empty, edibleGhostPiece),
  legendEntry("Pill: turns the ghost yellow", COLOURS.empty, pillPiece),
  legendEntry("Food", COLOURS.food, (x, y) => drawDots([[x, y]])),
  legendEntry("Food gone", COLOURS.empty),
  legendEntry("Wall", COLOURS.wall),
];

export const moreLegend: Picture[] = [
  legendEntry("Caught: the one in front has won", COLOURS.empty, (x, y) =>
    element("g", { transform: `translate(${x} ${y}) scale(.72)` }, drawCatch(0, 0, pacmanPiece, ghostPiece)),
  ),
];
