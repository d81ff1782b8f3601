import { PNG } from "pngjs";
import type { Features, Game, Thing } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { listWords } from "../../drawing/list-words.ts";
import { type Pictures, picturesOf } from "../../drawing/picture-board.ts";
import { element, shorten } from "../../drawing/svg.ts";
import { symbol } from "../../drawing/tiles.ts";
import type { Gap } from "../decisions/feature-distance.ts";
import { outlineOf, regionsOf } from "../decisions/frame-cells.ts";
import { changesBetween, sayChanges } from "./compare-things.ts";
import type { Nearness } from "./nearness.ts";

const MARK = "#d6008f";
const MOST_FEATURES = 4;
const LONGEST_NAME = 32;
const RGBA = 4;
const CELLS_ACROSS = 20;
/** Of 255, in any one colour. */
const LEAST_VISIBLE = 24;

/** `marks` go over the first board and the second, in their own units. */
export type ShownChange = { marks: string[]; sentences: string[] };

/** With a white rim, so that they show on any ground. */
function drawMarks(d: string, line: number): string {
  const path = { d, fill: "none", "stroke-linecap": "square" };
  return (
    d &&
    element("path", { ...path, stroke: "#fff", "stroke-width": 2.8 * line }) +
      element("path", { ...path, stroke: MARK, "stroke-width": 1.5 * line })
  );
}

/** Only things and an environment's own pictures are marked. */
export function changeLegend({ things, board }: Game): Picture[] {
  return things || picturesOf(board)
    ? [symbol("Where the two differ", () => drawMarks("M3 3h16v16h-16z", 1.4))]
    : [];
}

function boxAround({ x, y, radius }: Thing): string {
  const reach = radius - 0.5;
  return `M${x - reach} ${y - reach}h${2 * reach}v${2 * reach}h${-2 * reach}z`;
}

/** Around a thing on its own board, and around its place on the other, unless the two would cross. */
function boxesOf(own?: Thing, other?: Thing): string[] {
  const cross =
    own && other && Math.max(Math.abs(own.x - other.x), Math.abs(own.y - other.y)) < 2 * own.radius;
  return (cross ? [own] : [own, other]).flatMap((thing) => (thing ? boxAround(thing) : []));
}

/** With the fewest digits, from three, that tell the two apart. */
function formatPair(pair: readonly number[]): string[] {
  for (let digits = 3; ; digits++) {
    const said = pair.map((value) =>
      String(Number.isInteger(value) ? value : Number(value.toPrecision(digits))),
    );
    if (said[0] !== said[1]) return said.map((number) => number.replace(/^-/, "−"));
  }
}

/** The largest differences first. */
function sayFeatures<State>(
  { names, values, levels }: Features<State>,
  gap: Gap,
  pair: readonly State[],
): string[] {
  const [was, is] = pair.map((state) => values(state));
  const sizeOf = (feature: number): number => gap(feature, was[feature], is[feature]);
  const changed = [...names.keys()]
    .filter((feature) => sizeOf(feature) > 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  const sentences = changed.slice(0, MOST_FEATURES).map((feature) => {
    const both = [was[feature], is[feature]];
    const [before, after] = levels ? both.map((value) => levels[value]) : formatPair(both);
    return `“${shorten(names[feature], LONGEST_NAME)}” is ${after}, instead of ${before}.`;
  });
  const more = changed.length - MOST_FEATURES;
  return more > 0
    ? [...sentences, `${more} more ${more === 1 ? "detail differs" : "details differ"}, by no more.`]
    : sentences;
}

function changeOfFrames<State>(frames: Pictures<State>, width: number, pair: readonly State[]): ShownChange {
  const side = Math.ceil(frames.width / CELLS_ACROSS);
  const [columns, rows] = [frames.width, frames.height].map((length) => Math.ceil(length / side));
  const grid = { columns, rows, width, height: (width * frames.height) / frames.width };
  const [was, is] = pair.map((state) => PNG.sync.read(Buffer.from(frames.pngOf(state), "base64")).data);
  const differs = new Array<boolean>(columns * rows).fill(false);
  for (let byte = 0; byte < was.length; byte++) {
    if (Math.abs(was[byte] - is[byte]) < LEAST_VISIBLE) continue;
    const pixel = Math.floor(byte / RGBA);
    const x = Math.floor((((pixel % frames.width) + 0.5) * columns) / frames.width);
    const y = Math.floor(((Math.floor(pixel / frames.width) + 0.5) * rows) / frames.height);
    differs[y * columns + x] = true;
  }
  const regions = regionsOf(grid, differs);
  return {
    marks: pair.map(() => drawMarks(outlineOf(grid, differs), width / 260)),
    sentences: [
      regions.length > 0
        ? `The picture differs at ${listWords(regions)}.`
        : "The pictures are all but the same.",
    ],
  };
}

/** How the second state differs from the first. */
export function showChange<State>(
  game: Game<State>,
  nearness: Nearness<State>,
  pair: readonly [State, State],
): ShownChange {
  const { things, features, board } = game;
  if (things) {
    const changes = changesBetween(things(pair[0]), things(pair[1]));
    const marks = [
      changes.flatMap(({ was, is }) => boxesOf(was, is)),
      changes.flatMap(({ was, is }) => boxesOf(is, was)),
    ];
    return {
      marks: marks.map((boxes) => drawMarks([...new Set(boxes)].join(""), 1)),
      sentences: sayChanges(changes),
    };
  }
  const frames = picturesOf(board);
  const ofFrames = frames && changeOfFrames(frames, board.width, pair);
  return {
    marks: ofFrames?.marks ?? [],
    sentences:
      features && nearness.by === "features"
        ? sayFeatures(features, nearness.gap, pair)
        : (ofFrames?.sentences ?? []),
  };
}
