import type { Range, RuleSketch, RuleStyle } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { drawAnyCell, tilePicture } from "../../drawing/marks.ts";
import { element } from "../../drawing/svg.ts";
import { allows } from "../range.ts";
import { board, centreOf, drawCells, FRAME, nameCell, PIECES, SIDE } from "./draw-grid.ts";
import { AGENT, EMPTY, OPPONENT } from "./rules.ts";

const NAMES: Record<number, string> = {
  [EMPTY]: "empty",
  [AGENT]: "the player's",
  [OPPONENT]: "the opponent's",
};
const HALF = 10;

/** The right half of a piece, to lie over another. */
function drawRightHalf(disc: number, x: number, y: number): string {
  const frame = { x, y: y - HALF, width: HALF, height: 2 * HALF };
  return element("svg", frame, PIECES[disc](0, HALF));
}

function sketch(ranges: readonly Range[]): RuleSketch {
  const choices = ranges.map((range) => [EMPTY, AGENT, OPPONENT].filter((disc) => allows(range, disc)));
  const bound = [...choices.keys()].filter((cell) => choices[cell].length < 3);
  const svg =
    drawCells(choices.map((discs) => (discs.length < 3 ? discs[0] : null))) +
    bound
      .filter((cell) => choices[cell].length === 2)
      .map((cell) => drawRightHalf(choices[cell][1], ...centreOf(cell)))
      .join("");
  const clauses = bound.map(
    (cell) => `${nameCell(cell)} is ${choices[cell].map((disc) => NAMES[disc]).join(" or ")}`,
  );
  const description =
    clauses.length > 0 ? `With rows counted from the bottom, ${clauses.sort().join("; ")}.` : "Any board.";
  return { conditions: [], boards: [{ title: "When the board is", svg, description }] };
}

function splitSymbol(caption: string, left: number, right: number): Picture {
  return tilePicture(caption, FRAME, (x, y) => PIECES[left](x, y) + drawRightHalf(right, x, y));
}

export const ruleStyle: RuleStyle = {
  caption: "A split cell may hold either half. A question mark may be anything.",
  definitions: "",
  legend: [
    ...board.legend,
    splitSymbol("Empty, or the player's disc", EMPTY, AGENT),
    splitSymbol("Either side's disc", AGENT, OPPONENT),
    tilePicture("Anything", FRAME, (x, y) => drawAnyCell(x, y, SIDE)),
  ],
  sketch,
};
