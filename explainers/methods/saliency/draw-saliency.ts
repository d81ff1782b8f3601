import type { Game } from "../../core/game.ts";
import type { Bar } from "../../core/panels.ts";
import type { Picture } from "../../core/picture.ts";
import { listWords } from "../../drawing/list-words.ts";
import { at, element, INK } from "../../drawing/svg.ts";
import { symbol } from "../../drawing/tiles.ts";
import { type FrameGrid, outlineOf, regionsOf } from "../decisions/frame-cells.ts";
import { type Block, fitWords, label } from "../decisions/sheet.ts";
import type { Saliency } from "./measure-saliency.ts";

const HEAT = "#ff8a00";
const BAR = "#d96c00";
/** A shift of less than this is noise, however much smaller the others are. */
const LEAST_SHIFT = 0.02;
const LEAST_SHARE = 0.15;
const MOST_THINGS = 5;
const MOST_FEATURES = 6;
const MOST_CELLS_A_SIDE = 32;
const ROW = 31;

/** How to read each kind. */
export const SALIENCY_KEYS: Record<Saliency["over"], string> = {
  things:
    "Orange rings mark what mattered most to the player's choice. The thicker the ring, the more it mattered.",
  features: "The longer an orange bar, the more that detail mattered to the player's choice.",
  frame: "Orange marks where the picture mattered to the player's choice. What mattered most is outlined.",
};

export function saliencyNotes(over: Saliency["over"]): string[] {
  return [SALIENCY_KEYS[over], ...(over === "features" ? ["What mattered most counts as 100."] : [])];
}

function largestOf(weights: readonly number[]): number {
  return weights.reduce((most, weight) => Math.max(most, weight), 0);
}

/** The indices of the heaviest, heaviest first, each with its share of the largest weight. */
function heaviest(weights: readonly number[], count: number): { index: number; share: number }[] {
  const largest = largestOf(weights) || 1;
  return weights
    .map((weight, index) => ({ index, share: weight / largest }))
    .sort((a, b) => b.share - a.share)
    .slice(0, count);
}

function standingOut({ over, weights }: Saliency): { index: number; share: number }[] {
  return heaviest(weights, over === "things" ? MOST_THINGS : MOST_FEATURES).filter(
    ({ index, share }) => share >= LEAST_SHARE && (over !== "things" || weights[index] >= LEAST_SHIFT),
  );
}

/** The grid at no more cells than can be told apart, each with the most of its part, as a share of the largest. */
function coarsen(
  { board, recording }: Game,
  { columns, rows, weights }: Extract<Saliency, { over: "frame" }>,
): { grid: FrameGrid; shares: number[] } {
  const frame = recording?.frames ?? board;
  const grid = {
    columns: Math.min(columns, MOST_CELLS_A_SIDE),
    rows: Math.min(rows, MOST_CELLS_A_SIDE),
    width: board.width,
    height: (board.width * frame.height) / frame.width,
  };
  const largest = largestOf(weights) || 1;
  const shares = new Array<number>(grid.columns * grid.rows).fill(0);
  for (const [cell, weight] of weights.entries()) {
    const x = Math.floor((((cell % columns) + 0.5) * grid.columns) / columns);
    const y = Math.floor(((Math.floor(cell / columns) + 0.5) * grid.rows) / rows);
    shares[y * grid.columns + x] = Math.max(shares[y * grid.columns + x], weight / largest);
  }
  return { grid, shares };
}

const isHot = (share: number): boolean => share >= 0.5;

function drawHeat({ grid, shares }: ReturnType<typeof coarsen>): string {
  const [width, height] = [grid.width / grid.columns, grid.height / grid.rows];
  const cells = shares.map((share, cell) => {
    const place = { x: (cell % grid.columns) * width, y: Math.floor(cell / grid.columns) * height };
    return share < LEAST_SHARE ? "" : element("rect", { ...place, width, height, opacity: 0.5 * share });
  });
  const outline = { d: outlineOf(grid, shares.map(isHot)), fill: "none", "stroke-linecap": "square" };
  const line = grid.width / 160;
  return (
    element("g", { fill: HEAT, "shape-rendering": "crispEdges" }, ...cells) +
    element("path", { ...outline, stroke: INK, "stroke-width": 1.8 * line }) +
    element("path", { ...outline, stroke: "#fff", "stroke-width": 0.7 * line })
  );
}

function drawRing(cx: number, cy: number, radius: number, share: number): string {
  const thickness = 0.4 + 2.6 * share;
  const ring = { cx, cy, r: radius - 1 + thickness / 2, fill: "none" };
  return (
    element("circle", { ...ring, stroke: INK, "stroke-width": thickness + 0.9 }) +
    element("circle", { ...ring, stroke: HEAT, "stroke-width": thickness })
  );
}

export function saliencyLegend(over: Saliency["over"]): Picture[] {
  if (over === "features") return [];
  if (over === "things")
    return [
      symbol("Mattered a lot", (x, y) => drawRing(x, y, 8, 1)),
      symbol("Mattered a little", (x, y) => drawRing(x, y, 8, 0.3)),
    ];
  const patch = { x: 2, y: 2, width: 18, height: 18, fill: HEAT, "fill-opacity": 0.5 };
  return [
    symbol("Mattered most", () => element("rect", { ...patch, stroke: INK, "stroke-width": 2 })),
    symbol("Mattered less", () => element("rect", { ...patch, "fill-opacity": 0.25 })),
  ];
}

/** What is laid over the board, in its own units. Thickness and outlines carry the weight, so that it does not rest on colour. */
export function drawSaliencyOver(game: Game, saliency: Saliency): string {
  if (saliency.over === "features") return "";
  if (saliency.over === "frame") return drawHeat(coarsen(game, saliency));
  const rings = standingOut(saliency).map(({ index, share }) => {
    const { x, y, radius } = saliency.things[index];
    return drawRing(x, y, radius, share);
  });
  return rings.reverse().join("");
}

export function featureBarsHeight(features: number): number {
  return ROW * Math.min(features, MOST_FEATURES);
}

/** The heaviest features, in their own order, so that bars keep their places from frame to frame. */
function shownFeatures({
  names,
  weights,
}: Extract<Saliency, { over: "features" }>): { name: string; share: number }[] {
  return heaviest(weights, MOST_FEATURES)
    .sort((a, b) => a.index - b.index)
    .map(({ index, share }) => ({ name: names[index], share }));
}

export function featureBars(saliency: Saliency): Bar[] | undefined {
  if (saliency.over !== "features") return undefined;
  return shownFeatures(saliency).map(({ name, share }) => ({
    label: name,
    value: `${Math.round(100 * share)}`,
    parts: [{ from: 0, to: share, colour: BAR }],
  }));
}

export function drawFeatureBars(saliency: Extract<Saliency, { over: "features" }>, width: number): Block {
  const rows = shownFeatures(saliency).map(({ name, share }, row) =>
    at(
      0,
      row * ROW,
      label(fitWords(name, width), { y: 14 }),
      element("rect", { y: 19, width, height: 9, fill: "#eef0f3" }),
      element("rect", { y: 19, width: width * share, height: 9, fill: BAR }),
    ),
  );
  return { svg: rows.join(""), height: featureBarsHeight(saliency.names.length) };
}

export function describeSaliency(game: Game, saliency: Saliency): string {
  let named: string[];
  if (saliency.over === "frame") {
    const { grid, shares } = coarsen(game, saliency);
    named = regionsOf(grid, shares.map(isHot));
    if (named.length > 0) return `What mattered most is at ${listWords(named)} of the picture.`;
  } else {
    named = standingOut(saliency).map(({ index }) =>
      saliency.over === "things"
        ? `${saliency.things[index].name} ${saliency.things[index].where}`
        : saliency.names[index],
    );
  }
  return named.length > 0
    ? `What mattered, from most to least: ${named.join("; ")}.`
    : "No one thing mattered much to this choice.";
}

export function showsNothing(saliency: Saliency): boolean {
  return standingOut(saliency).length === 0;
}
