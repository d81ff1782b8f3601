import type { Pattern, ShownBoard } from "../../core/game.ts";
import { drawNumber } from "../../drawing/digits.ts";
import { listWords } from "../../drawing/list-words.ts";
import { drawAnyCell, tilePicture } from "../../drawing/marks.ts";
import { element, INK, PINK } from "../../drawing/svg.ts";
import { AGENT, COLUMNS, EMPTY, EVERY_COLUMN, findFour, OPPONENT, type Position, ROWS } from "./rules.ts";

export const SIDE = 20;
const LABEL_HEIGHT = 14;
export const FRAME = "#8fb4dd";

function drawSlot(cx: number, cy: number): string {
  return element("circle", { cx, cy, r: 8.3, fill: "#fff" });
}

function drawAgentDisc(x: number, y: number): string {
  return (
    element("circle", { cx: x, cy: y, r: 8.3, fill: "#9c1c10" }) +
    element("path", {
      d: `M${x - 3.5} ${y - 3.5}l7 7m0-7l-7 7`,
      stroke: "#fff",
      "stroke-width": 2,
      "stroke-linecap": "round",
    })
  );
}

function drawOpponentDisc(cx: number, cy: number): string {
  return (
    element("circle", { cx, cy, r: 8.3, fill: "#ffd23f" }) +
    element("circle", { cx, cy, r: 4, fill: "none", stroke: INK, "stroke-width": 1.6 })
  );
}

function drawWinningRing(cx: number, cy: number): string {
  return element("circle", { cx, cy, r: 9.3, fill: "none", stroke: INK, "stroke-width": 2.4 });
}

export const PIECES = { [EMPTY]: drawSlot, [AGENT]: drawAgentDisc, [OPPONENT]: drawOpponentDisc } as Record<
  number,
  typeof drawSlot
>;

export function centreOf(cell: number): [number, number] {
  return [((cell % COLUMNS) + 0.5) * SIDE, (Math.floor(cell / COLUMNS) + 0.5) * SIDE];
}

export function drawCells(cells: Pattern, frame = FRAME): string {
  return [
    element("rect", { width: COLUMNS * SIDE, height: ROWS * SIDE, rx: 3, fill: frame }),
    ...cells.map((disc, cell) =>
      disc === null ? drawAnyCell(...centreOf(cell), SIDE) : PIECES[disc](...centreOf(cell)),
    ),
    ...EVERY_COLUMN.map((column) =>
      drawNumber(column + 1, centreOf(column)[0], ROWS * SIDE + LABEL_HEIGHT / 2 + 1),
    ),
  ].join("");
}

/** One way for a predicate to hold: these cells are `player`'s, and the rest may hold anything. */
export function drawExample(
  player: number,
  cells: readonly number[],
  others: readonly number[] = [],
): string {
  return drawCells(
    Array.from({ length: ROWS * COLUMNS }, (_, cell) => {
      if (cells.includes(cell)) return player;
      return others.includes(cell) ? AGENT + OPPONENT - player : null;
    }),
  );
}

/** Rows count from the bottom. */
export function nameCell(cell: number): string {
  return `column ${(cell % COLUMNS) + 1} row ${ROWS - Math.floor(cell / COLUMNS)}`;
}

function describeDiscs(pattern: Pattern, disc: number, owner: string): string[] {
  const cells = [...pattern.keys()].filter((cell) => pattern[cell] === disc).map(nameCell);
  return cells.length > 0 ? [`${owner} holds ${listWords(cells.sort())}`] : [];
}

/** By gravity, a column's lowest empty cell caps its height. */
function describeGaps(pattern: Pattern): string[] {
  const caps = EVERY_COLUMN.map((column) => {
    const lowest = pattern.findLastIndex((disc, cell) => cell % COLUMNS === column && disc === EMPTY);
    return ROWS - 1 - Math.floor(lowest / COLUMNS);
  });
  return Array.from({ length: ROWS }, (_, cap) => {
    const columns = EVERY_COLUMN.filter((column) => caps[column] === cap).map((column) => String(column + 1));
    if (columns.length === 0) return [];
    const subject = columns.length > 1 ? `columns ${listWords(columns)} have` : `column ${columns[0]} has`;
    return [`${subject} ${cap === 0 ? "no disc" : `at most ${cap} ${cap === 1 ? "disc" : "discs"}`}`];
  }).flat();
}

export function describePattern(pattern: Pattern): string {
  return [
    ...describeDiscs(pattern, AGENT, "the player"),
    ...describeDiscs(pattern, OPPONENT, "the opponent"),
    ...describeGaps(pattern),
  ].join("; ");
}

export function patternSubjects(pattern: Pattern): string[] {
  const kinds = [
    [AGENT, "the player's discs"],
    [OPPONENT, "the opponent's discs"],
    [EMPTY, "the empty cells"],
  ] as const;
  return kinds.filter(([disc]) => pattern.includes(disc)).map(([, words]) => words);
}

const ENDINGS = { win: " The player has won.", loss: " The opponent has won.", draw: " It is a draw." };

export const board: ShownBoard<Position> = {
  width: COLUMNS * SIDE,
  height: ROWS * SIDE + LABEL_HEIGHT,
  draw({ cells, result }, { highlight } = {}) {
    const four = (result && (findFour(cells, AGENT) ?? findFour(cells, OPPONENT))) ?? [];
    const rings = four.map((cell) => drawWinningRing(...centreOf(cell)));
    return drawCells(cells, highlight ? PINK : FRAME) + rings.join("");
  },
  describe({ cells, result }) {
    const columns = EVERY_COLUMN.flatMap((column) => {
      const discs = cells.filter((disc, cell) => cell % COLUMNS === column && disc !== EMPTY).reverse();
      return discs.length > 0
        ? [
            `column ${column + 1} holds ${discs.map((disc) => (disc === AGENT ? "player" : "opponent")).join(", ")}`,
          ]
        : [];
    });
    return columns.length > 0
      ? `From the bottom, ${columns.join("; ")}.${result ? ENDINGS[result] : ""}`
      : "The board is empty.";
  },
  legend: [
    tilePicture("The player's disc", FRAME, drawAgentDisc),
    tilePicture("The opponent's disc", FRAME, drawOpponentDisc),
    tilePicture("Empty", FRAME, drawSlot),
  ],
  moreLegend: [
    tilePicture("One of four in a row", FRAME, (x, y) => drawAgentDisc(x, y) + drawWinningRing(x, y)),
  ],
};
