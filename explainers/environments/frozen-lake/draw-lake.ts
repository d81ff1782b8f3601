import type { Board, PatternStyle } from "../../core/game.ts";
import { describeCell } from "../../drawing/grid-board.ts";
import { listWords } from "../../drawing/list-words.ts";
import { drawFlag, drawPlaceMark, placeSymbol, tilePicture } from "../../drawing/marks.ts";
import { element, INK, PINK } from "../../drawing/svg.ts";
import type { Lake, LakeState } from "./lake.ts";

export const SIDE = 20;
export const ICE = "#e6f3fb";

function drawHole(cx: number, cy: number): string {
  return element("rect", { x: cx - 8.5, y: cy - 8.5, width: 17, height: 17, rx: 5, fill: "#27405c" });
}

function drawPlayer(cx: number, cy: number): string {
  return element("circle", { cx, cy, r: 7.5, fill: "#ffb000", stroke: INK, "stroke-width": 1.8 });
}

function drawFootprint(cx: number, cy: number): string {
  return element("circle", { cx, cy, r: 2.8, fill: INK });
}

function drawHoleMark(x: number, y: number): string {
  return element("path", { d: `M${x} ${y}m-4-4l8 8m0-8l-8 8`, stroke: "#fff", "stroke-width": 2 });
}

export const ringOnIce = placeSymbol(ICE);

/** One for each feature. */
const SUBJECTS = [
  "where the player is",
  "where the player just was",
  "the closest hole",
  "the distance from the start",
  "the number of holes",
];

const PIECES: Partial<Record<string, typeof drawHole>> = { H: drawHole, G: drawFlag };

export function centreOf({ cells }: Lake, cell: number): [number, number] {
  return [(cells[cell].x + 0.5) * SIDE, (cells[cell].y + 0.5) * SIDE];
}

function drawIce(lake: Lake, fill = ICE): string {
  const [width, height] = [lake.columns * SIDE, lake.rows * SIDE];
  const lines = [
    ...Array.from({ length: lake.columns - 1 }, (_, column) => `M${(column + 1) * SIDE} 0v${height}`),
    ...Array.from({ length: lake.rows - 1 }, (_, row) => `M0 ${(row + 1) * SIDE}h${width}`),
  ];
  const things = [...lake.marks].map((mark, cell) => PIECES[mark]?.(...centreOf(lake, cell)) ?? "");
  return (
    element("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1, fill, stroke: "#7f9db8" }) +
    element("path", { d: lines.join(""), stroke: "#b9d3e6", "stroke-width": 0.75 }) +
    things.join("")
  );
}

/** The lake, with a ring wherever the player can be while `holds`. */
export function drawPlaces(lake: Lake, holds: (state: LakeState) => boolean): string {
  const places = new Set(lake.states.filter(holds).map(({ position }) => position));
  return drawIce(lake) + [...places].map((cell) => drawPlaceMark(...centreOf(lake, cell), SIDE)).join("");
}

export const groundLegend = [tilePicture("Hole", ICE, drawHole), tilePicture("Goal", ICE, drawFlag)];

export function lakeBoard(lake: Lake): Board<LakeState> {
  const { cells, marks } = lake;
  return {
    width: lake.columns * SIDE,
    height: lake.rows * SIDE,
    draw: ({ position, previous }, { highlight } = {}) =>
      drawIce(lake, highlight ? PINK : ICE) +
      drawFootprint(...centreOf(lake, previous)) +
      drawPlayer(...centreOf(lake, position)),
    describe(state) {
      const { position, previous } = state;
      const hole = cells[lake.featureValues(state)[2]];
      const came = previous === position ? "" : `, having come from ${describeCell(cells[previous])}`;
      const danger = hole ? ` A closest hole is at ${describeCell(hole)}.` : "";
      const ground = { H: " That is a hole.", G: " That is the goal." }[marks[position]] ?? danger;
      return `The player is at ${describeCell(cells[position])}${came}.${ground}`;
    },
    legend: [
      tilePicture("Player", ICE, drawPlayer),
      tilePicture("Where the player just was", ICE, drawFootprint),
      ...groundLegend,
    ],
  };
}

export function lakePatterns(lake: Lake): PatternStyle<LakeState> {
  const place = (cell: number): string => describeCell(lake.cells[cell]);
  const phrases = [
    (cell: number): string => `the player is at ${place(cell)}`,
    (cell: number): string => `the player was just at ${place(cell)}`,
    (cell: number): string => (cell < 0 ? "there is no hole" : `the closest hole is at ${place(cell)}`),
    (steps: number): string => `the player is ${steps} ${steps === 1 ? "step" : "steps"} from the start`,
    (count: number): string => `the lake has ${count} ${count === 1 ? "hole" : "holes"}`,
  ];
  return {
    caption:
      "In an aim, rings mark the cells where the player may be, a dot where it just was, and a white cross the closest hole.",
    legend: [
      ringOnIce,
      tilePicture("Aim: the hole closest to the player", ICE, (x, y) => drawHole(x, y) + drawHoleMark(x, y)),
    ],
    subjects: (pattern) => SUBJECTS.filter((_, feature) => pattern[feature] !== null),
    describe: (pattern) =>
      listWords(pattern.flatMap((value, feature) => (value === null ? [] : [phrases[feature](value)]))),
    draw(pattern) {
      const [, previous, hole] = pattern;
      const fits = (state: LakeState): boolean =>
        lake.featureValues(state).every((value, feature) => (pattern[feature] ?? value) === value);
      return [
        drawPlaces(lake, fits),
        previous === null ? "" : drawFootprint(...centreOf(lake, previous)),
        hole === null || hole < 0 ? "" : drawHoleMark(...centreOf(lake, hole)),
      ].join("");
    },
  };
}
