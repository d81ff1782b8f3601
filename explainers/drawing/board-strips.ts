import type { Board } from "../core/game.ts";
import type { Panels, Tile } from "../core/panels.ts";
import type { Picture } from "../core/picture.ts";
import { at, element, INK, MUTED, picture, RULE, text, wrap } from "./svg.ts";
import { boardTile, highlightSymbol, legendOf } from "./tiles.ts";
import { withPanels } from "./with-panels.ts";

/** One board of a strip. A highlighted one is on pink, and also framed, so that it does not rest on colour. */
export type Frame<State> = { state: State; caption?: string; highlight?: boolean };

/** Boards in order of play. `title` names the strip on a page and in the text alternative; `note` is written under it. */
export type Strip<State> = {
  title?: string;
  /** On a page, in place of a title that is true only of the figure. */
  heading?: string;
  note?: string;
  frames: readonly Frame<State>[];
};

const COLUMNS = 5;
const MARGIN = 12;
const GAP = 24;
const CAPTION_HEIGHT = 24;
const NOTE_LINE = 23;
const NOTE_LETTER_WIDTH = 8.5;
export const BOARD_WIDTH = 156;

export function stepCaption(step: number): string {
  return step === 0 ? "Start" : `Step ${step}`;
}

/** Whether a still picture of every `every`th step shows this one. The last is always shown. */
export function isStill(step: number, last: number, every: number): boolean {
  return step % every === 0 || step === last;
}

export function frameHeight<State>(board: Board<State>, width: number): number {
  return CAPTION_HEIGHT + Math.ceil((board.height * width) / board.width);
}

/** A board scaled to `width`, under its caption. */
export function drawFrame<State>(board: Board<State>, frame: Frame<State>, width: number): string {
  const { state, caption, highlight } = frame;
  const factor = width / board.width;
  const height = board.height * factor;
  const drawn = element("g", { transform: `scale(${factor.toFixed(4)})` }, board.draw(state, { highlight }));
  const label = { x: width / 2, y: -8, "font-size": 13, "text-anchor": "middle" };
  const parts = highlight
    ? [
        element("rect", {
          x: -3,
          y: -CAPTION_HEIGHT,
          width: width + 6,
          height: height + CAPTION_HEIGHT + 3,
          rx: 5,
          fill: INK,
        }),
        text(caption ?? "", { ...label, y: -7, fill: "#fff", "font-weight": "bold" }),
        drawn,
      ]
    : [caption ? text(caption, { ...label, fill: MUTED }) : "", drawn];
  return at(0, CAPTION_HEIGHT, ...parts);
}

const ARROW = element("path", {
  d: "M-3.5 -6L2.5 0L-3.5 6",
  fill: "none",
  stroke: MUTED,
  "stroke-width": 2,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
});

function describeStrip<State>(board: Board<State>, { title, note, frames }: Strip<State>): string {
  const boards = frames.map(
    ({ state, caption }) => `${caption ? `${caption}. ` : ""}${board.describe(state)}`,
  );
  return [...(title ? [`${title}.`] : []), ...boards, ...(note ? [note] : [])].join(" ");
}

/**
 * Strips of boards, one under another, wrapped at five boards a line. Aligned right, the strips end in
 * one column and the picture is always five boards wide.
 */
export function drawStrips<State>(
  board: Board<State>,
  strips: readonly Strip<State>[],
  {
    summary,
    align = "left",
    boardWidth = BOARD_WIDTH,
    highlighted,
  }: {
    summary: string;
    align?: "left" | "right";
    boardWidth?: number;
    /** What a highlighted board is, for the legend. */
    highlighted?: string;
  },
): Picture {
  const longest = Math.max(...strips.map(({ frames }) => frames.length));
  const columns = align === "right" ? COLUMNS : Math.min(COLUMNS, longest);
  const width = 2 * MARGIN + columns * (boardWidth + GAP) - GAP;
  const lineHeight = frameHeight(board, boardWidth) + 2 * MARGIN;
  const hasCaptions = strips.some(({ frames }) => frames.some(({ caption }) => caption));
  const parts: string[] = [];
  let top = hasCaptions ? 0 : -CAPTION_HEIGHT;
  for (const [index, { note, frames }] of strips.entries()) {
    if (index > 0)
      parts.push(element("path", { d: `M${MARGIN} ${top + 1}H${width - MARGIN}`, stroke: RULE }));
    const skipped = align === "right" ? Math.max(0, columns - frames.length) : 0;
    for (const [position, frame] of frames.entries()) {
      const column = (skipped + position) % columns;
      const x = MARGIN + column * (boardWidth + GAP);
      const y = top + Math.floor(position / columns) * lineHeight;
      parts.push(at(x, y + MARGIN, drawFrame(board, frame, boardWidth)));
      if (position > 0 && column > 0)
        parts.push(at(x - GAP / 2, y + (lineHeight + CAPTION_HEIGHT) / 2, ARROW));
    }
    top += Math.ceil(frames.length / columns) * lineHeight;
    for (const line of note ? wrap(note, Math.floor((width - 2 * MARGIN) / NOTE_LETTER_WIDTH)) : []) {
      const place = align === "right" ? { x: width - MARGIN, "text-anchor": "end" } : { x: MARGIN };
      parts.push(text(line, { ...place, y: top + 11, "font-size": 15 }));
      top += NOTE_LINE;
    }
  }
  const description = [summary, ...strips.map((strip) => describeStrip(board, strip))].join("\n");
  const figure = picture({ width, height: top, description }, ...parts);
  return withPanels(figure, () => stripPanels(board, strips, highlighted));
}

export function frameTile<State>(board: Board<State>, { state, caption, highlight }: Frame<State>): Tile {
  return { ...boardTile(board, state, { highlight }), caption };
}

function stripPanels<State>(
  board: Board<State>,
  strips: readonly Strip<State>[],
  highlighted?: string,
): Panels {
  const isAnyHighlighted = strips.some(({ frames }) => frames.some(({ highlight }) => highlight));
  return {
    panels: strips.map(({ title, heading = title, note, frames }) => ({
      title: heading,
      lines: note ? [note] : undefined,
      tiles: frames.map((frame) => frameTile(board, frame)),
    })),
    legend: [
      ...legendOf(board),
      ...(isAnyHighlighted ? [highlightSymbol(highlighted ?? "A board that is picked out")] : []),
    ],
  };
}
