import type { Range, RuleSketch, RuleStyle } from "../../core/game.ts";
import { tilePicture } from "../../drawing/marks.ts";
import { element } from "../../drawing/svg.ts";
import { allows } from "../range.ts";
import { describeCells } from "./describe-board.ts";
import { centreOf, drawWalls, fillCells } from "./draw-board.ts";
import { columnAndRow } from "./features.ts";
import { CELLS, DESTINATIONS, NOWHERE, PILL_CELLS } from "./maze.ts";
import { COLOURS, type Piece, pacmanPiece, pillPiece } from "./pieces.ts";

/** One mark for every rule, of neither colour. A rule that tests the colour names it. */
const plainGhostPiece: Piece = (x, y) =>
  element("path", { d: `M${x - 7} ${y + 7}v-8a7 7 0 0 1 14 0v8l-3.5-3-3.5 3-3.5-3z`, fill: "#fff" }) +
  element("path", { d: `M${x - 4} ${y - 3}h3v4h-3zm5 0h3v4h-3z`, fill: "#000" });

const MARKS = { pacman: pacmanPiece, ghost: plainGhostPiece, pill: pillPiece };
/** Neither blue nor black, since these boards say nothing about food. */
const UNMARKED = "#ccd2db";
const MARKED = "#39424f";
const SIDES = ["left of", "right of", "above", "below"];
const ALL_OF = new Intl.ListFormat("en-GB", { type: "conjunction" });
const ANY_OF = new Intl.ListFormat("en-GB", { type: "disjunction" });
/** The pill's cell and pacman's first never hold any. */
const MOST_FOOD = CELLS.length - 2;

type SketchedBoard = RuleSketch["boards"][number];

function isWithin(cell: number, columns: Range, rows: Range): boolean {
  const [column, row] = columnAndRow(cell);
  return allows(columns, column) && allows(rows, row);
}

function markCells(mark: keyof typeof MARKS, cells: readonly number[]): string {
  const marks = cells.map(centreOf).map(([x, y]) => element("use", { href: `#${mark}`, x, y }));
  return drawWalls() + fillCells(CELLS, UNMARKED) + fillCells(cells, MARKED) + marks.join("");
}

function describePlaces(cells: readonly number[]): string {
  return cells.length === CELLS.length ? "anywhere" : `at ${describeCells(cells)}`;
}

function ghostBoard(cells: readonly number[], mayBe: { red: boolean; yellow: boolean }): SketchedBoard {
  const colour = mayBe.red === mayBe.yellow ? undefined : mayBe.red ? "red" : "yellow";
  return {
    title: colour ? `Ghost: ${colour}` : "Ghost",
    svg: markCells("ghost", cells),
    description: `The ghost is ${colour ? `${colour}, ` : ""}${describePlaces(cells)}.`,
  };
}

function pillBoard(cells: readonly number[], mayBeGone: boolean): SketchedBoard {
  const svg = markCells("pill", cells);
  if (cells.length > 0) {
    return {
      title: mayBeGone ? "Pill" : "Pill: still there",
      svg,
      description: `The pill is ${mayBeGone ? "gone, or " : "still there, "}${describePlaces(cells)}.`,
    };
  }
  return { title: "Pill: gone", svg, description: "The pill is gone." };
}

function describeAmount({ above, atMost }: Range): string[] {
  const least = Math.max(1, Math.floor(above) + 1);
  const most = Math.min(MOST_FOOD, Math.floor(atMost));
  if (least === most) return [`Food remaining: exactly ${least}`];
  if (least === 1) return most === MOST_FOOD ? [] : [`Food remaining: ${most} or fewer`];
  return [`Food remaining: ${least} ${most === MOST_FOOD ? "or more" : `to ${most}`}`];
}

/** It goes without saying that a wall holds no food. */
function describeFood(amount: Range, sides: readonly Range[], pacman: readonly number[]): string[] {
  const full = SIDES.filter((_, side) => !allows(sides[side], 0));
  const bare = SIDES.filter(
    (_, side) => !allows(sides[side], 1) && pacman.some((cell) => DESTINATIONS[cell][side] !== NOWHERE),
  );
  return [
    ...(full.length > 0 ? [`Food just ${ALL_OF.format(full)} Pacman`] : []),
    ...(bare.length > 0 ? [`No food just ${ANY_OF.format(bare)} Pacman`] : []),
    ...describeAmount(amount),
  ];
}

/** Leaves out what no state of the rule can have, such as a yellow ghost while the pill is still there. */
function sketch(ranges: readonly Range[]): RuleSketch {
  const [pacmanX, pacmanY, ghostX, ghostY, pillX, pillY, yellow, amount, ...sides] = ranges;
  const pacman = CELLS.filter(
    (cell) =>
      isWithin(cell, pacmanX, pacmanY) &&
      sides.every((food, side) => allows(food, 0) || DESTINATIONS[cell][side] !== NOWHERE),
  );
  const mayBeGone = isWithin(NOWHERE, pillX, pillY);
  const red = allows(yellow, 0);
  return {
    conditions: describeFood(amount, sides, pacman),
    boards: [
      {
        title: "Pacman",
        svg: markCells("pacman", pacman),
        description: `Pacman is ${describePlaces(pacman)}.`,
      },
      ghostBoard(
        CELLS.filter((cell) => isWithin(cell, ghostX, ghostY)),
        { red, yellow: allows(yellow, 1) && mayBeGone },
      ),
      pillBoard(
        PILL_CELLS.filter((cell) => red && isWithin(cell, pillX, pillY)),
        mayBeGone,
      ),
    ],
  };
}

export const ruleStyle: RuleStyle = {
  caption:
    "A rule applies when its words hold and each piece that is still there is on one of its marked cells.",
  definitions: Object.entries(MARKS)
    .map(([id, piece]) => element("g", { id }, piece(0, 0)))
    .join(""),
  legend: [
    tilePicture("Pacman may be here", MARKED, pacmanPiece),
    tilePicture("The ghost may be here: red or yellow, unless the rule says which", MARKED, plainGhostPiece),
    tilePicture("The pill may be here", MARKED, pillPiece),
    tilePicture("Not here", UNMARKED),
    tilePicture("Wall", COLOURS.wall),
  ],
  sketch,
};
