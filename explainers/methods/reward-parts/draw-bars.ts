import type { Game } from "../../core/game.ts";
import type { Bar, Tile } from "../../core/panels.ts";
import type { Picture } from "../../core/picture.ts";
import { actionWords } from "../../drawing/action-words.ts";
import { at, element, INK, MUTED } from "../../drawing/svg.ts";
import { symbol } from "../../drawing/tiles.ts";
import { type Block, fitWords, LETTER, LINE, label, stack } from "../decisions/sheet.ts";
import type { ActionParts } from "./value-parts.ts";

/** A kind also keeps its place in every group of bars, so that nothing rests on these. */
const FILLS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b4c9a", "#556070"];
const MOST_ACTIONS = 8;
const HEADING = 20;
const THIN_ROW = 6;
const PADDING = 4;
const NAME_WIDTH = 146;

export const BARS_NOTES = [
  "Bars show the points that the player can expect after each move, and what they are for.",
  "Gains run to the right, and losses to the left.",
];
export const BARS_KEY = `${BARS_NOTES.join(" ")} Its own move is framed.`;

export type Chart = { names: readonly string[]; rows: readonly ActionParts[]; chosen: number };

const fillOf = (kind: number): string => FILLS[kind % FILLS.length];

/** The chosen action and the best of the others, in the game's order. */
function shownRows({ rows, chosen }: Chart): ActionParts[] {
  return rows
    .toSorted((a, b) => Number(b.action === chosen) - Number(a.action === chosen) || b.total - a.total)
    .slice(0, MOST_ACTIONS)
    .sort((a, b) => a.action - b.action);
}

/** All of a chart's numbers have the decimals that give its largest three digits. */
function formatterFor(rows: readonly ActionParts[]): (value: number) => string {
  const largest = Math.max(...rows.flatMap(({ parts, total }) => [...parts, total].map(Math.abs)));
  const decimals = largest > 0 ? Math.min(4, Math.max(0, 3 - Math.ceil(Math.log10(largest)))) : 0;
  return (value) => {
    const size = Math.abs(value);
    const digits = size >= 1e6 ? size.toExponential(1) : size.toFixed(decimals);
    return Number(digits) === 0 ? "0" : `${value < 0 ? "−" : "+"}${digits}`;
  };
}

function swatch(kind: number, y: number): string {
  return element("rect", { y: y + 4, width: 11, height: 11, fill: fillOf(kind) });
}

/** The kinds in the order of their bars. */
export function drawLegend(names: readonly string[], width: number): Block {
  const entries = names.map((name, kind) => ({
    svg: swatch(kind, 0) + label(fitWords(name, width - 14), { x: 15, y: 14 }),
    height: LINE,
  }));
  return stack(entries, 0);
}

/** Of thin bars, whatever the state. */
export function thinBarsHeight(actions: number, kinds: number): number {
  return Math.min(actions, MOST_ACTIONS) * (HEADING + kinds * THIN_ROW + PADDING + 2);
}

/** A group of bars for each action, all on one scale. Thin ones have neither names nor numbers, and need `drawLegend`. */
export function drawBars(
  game: Game,
  chart: Chart,
  { width, isThin }: { width: number; isThin: boolean },
): Block {
  const rows = shownRows(chart);
  const format = formatterFor(rows);
  const values = rows.flatMap(({ parts }) => parts);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const inner = width - 2 * PADDING;
  const numberWidth = 9 * Math.max(...values.map((value) => format(value).length));
  const nameWidth = Math.min(NAME_WIDTH, LETTER * Math.max(...chart.names.map(({ length }) => length + 1)));
  const [left, right] = isThin ? [0, inner] : [nameWidth + 14, inner - numberWidth - 4];
  const unit = (right - left) / (high - low || 1);
  const zero = left - low * unit;
  const [pitch, thickness] = isThin ? [THIN_ROW, THIN_ROW - 1] : [LINE, 11];
  const groups = rows.map(({ action, parts, total }) => {
    const isChosen = action === chart.chosen;
    const height = HEADING + parts.length * pitch + PADDING;
    const bars = parts.map((value, kind) => {
      const y = HEADING + kind * pitch;
      const bar = { x: zero + Math.min(0, value) * unit, width: Math.abs(value) * unit, height: thickness };
      const drawn = element("rect", { ...bar, y: y + (pitch - thickness) / 2, fill: fillOf(kind) });
      if (isThin) return drawn;
      const name = label(fitWords(chart.names[kind], nameWidth), { x: 15, y: y + 14, fill: MUTED });
      const number = label(format(value), { x: inner, y: y + 14, "text-anchor": "end", fill: MUTED });
      return swatch(kind, y) + name + drawn + number;
    });
    const sum = isThin ? format(total) : `total ${format(total)}`;
    const heading = { y: 15, "font-weight": isThin ? undefined : "bold" };
    const name = `${actionWords(game, action)}${isChosen && !isThin ? " (chosen)" : ""}`;
    const frame = isChosen ? { fill: "#fff6d6", stroke: INK, "stroke-width": 1.5 } : { fill: "#f4f6f8" };
    const svg =
      element("rect", { width, height, rx: 4, ...frame }) +
      at(
        PADDING,
        0,
        label(fitWords(name, (inner - 9 * sum.length) / (isThin ? 1 : 1.15)), heading),
        label(sum, { ...heading, x: inner, "text-anchor": "end" }),
        ...bars,
        element("path", { d: `M${zero.toFixed(2)} ${HEADING}v${parts.length * pitch}`, stroke: INK }),
      );
    return { svg, height };
  });
  return stack(groups, isThin ? 2 : 5);
}

/** Where each value lies along a bar that has room for them all, and for 0. */
function placesFor(values: readonly number[]): (value: number) => number {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return (value) => (value - low) / (high - low || 1);
}

/** A tile for each action, with a bar for each kind. All are on one scale. */
export function barTiles(game: Game, chart: Chart): Tile[] {
  const rows = shownRows(chart);
  const format = formatterFor(rows);
  const place = placesFor(rows.flatMap(({ parts }) => parts));
  return rows.map(({ action, parts, total }) => ({
    caption: `${actionWords(game, action)}: ${format(total)} in all`,
    frame: action === chart.chosen ? "solid" : undefined,
    bars: parts.map((value, kind) => ({
      label: chart.names[kind],
      value: format(value),
      zero: place(0),
      parts: [{ from: place(0), to: place(value), colour: fillOf(kind) }],
    })),
  }));
}

/** One bar for each action, to fit under a board. Its gains lie end to end, and so do its losses. */
export function stackedBars(game: Game, chart: Chart): Bar[] {
  const rows = shownRows(chart);
  const format = formatterFor(rows);
  const spans = rows.map(({ parts }) =>
    parts.map((value, kind) => {
      const alike = parts.slice(0, kind).filter((earlier) => earlier * value > 0);
      const from = alike.reduce((sum, earlier) => sum + earlier, 0);
      return { from, to: from + value };
    }),
  );
  const place = placesFor(spans.flat().map(({ to }) => to));
  return rows.map(({ action, total }, row) => ({
    label: actionWords(game, action),
    value: format(total),
    isChosen: action === chart.chosen,
    zero: place(0),
    parts: spans[row].map(({ from, to }, kind) => ({
      from: place(from),
      to: place(to),
      colour: fillOf(kind),
    })),
  }));
}

export function kindSymbols(names: readonly string[]): Picture[] {
  return names.map((name, kind) =>
    symbol(`Points for: ${name}`, () =>
      element("rect", { x: 1, y: 5, width: 20, height: 12, fill: fillOf(kind) }),
    ),
  );
}

export function describeBars(game: Game, chart: Chart): string {
  const rows = shownRows(chart);
  const format = formatterFor(rows);
  const said = rows.map(({ action, parts, total }) => {
    const listed = parts.map((value, kind) => `${chart.names[kind]} ${format(value)}`);
    return `${actionWords(game, action)}${action === chart.chosen ? ", chosen" : ""}: ${format(total)} (${listed.join(", ")})`;
  });
  return `Points to expect after each move. ${said.join("; ")}.`;
}

/** Says so, where the chart leaves actions out. */
export function noteOnOmitted({ rows }: Chart): string {
  return rows.length > MOST_ACTIONS
    ? ` Only ${MOST_ACTIONS} of the ${rows.length} moves are shown: its own, and the best of the rest.`
    : "";
}
