import type { Board } from "../core/game.ts";
import type { Picture } from "../core/picture.ts";
import { BOARD_WIDTH, drawFrame, type Frame, frameHeight, frameTile } from "./board-strips.ts";
import { drawMarker, markerSymbol } from "./markers.ts";
import { at, element, MUTED, picture, RULE, text } from "./svg.ts";
import { highlightSymbol, legendOf } from "./tiles.ts";
import { withPanels } from "./with-panels.ts";

/** `share` fills the bar under the title; each of `notes` is a line of at most `NOTE_LENGTH` letters. */
export type LabelledRow<State> = {
  title: string;
  share: number;
  notes: readonly string[];
  /** The notes uncut, for a page. */
  lines?: readonly string[];
  frames: readonly Frame<State>[];
};

export const NOTE_LENGTH = 44;
const MARGIN = 14;
const LABEL_WIDTH = 350;
const BAR_WIDTH = LABEL_WIDTH - 3 * MARGIN;
const FIRST_NOTE = 59;
const NOTE_LINE = 18;
const PITCH = BOARD_WIDTH + 24;
const MOST_COLUMNS = 3;

export function groupTitle(group: number, size: number): string {
  return `Group ${group + 1}: ${size.toLocaleString("en")} ${size === 1 ? "state" : "states"}`;
}

/** One row for each group of states: its mark, size and notes, beside some of its boards. */
export function drawLabelledRows<State>(
  board: Board<State>,
  rows: readonly LabelledRow<State>[],
  description: string,
): Picture {
  const columns = Math.min(MOST_COLUMNS, Math.max(...rows.map(({ frames }) => frames.length)));
  const width = LABEL_WIDTH + columns * PITCH;
  const lineHeight = frameHeight(board, BOARD_WIDTH) + 2 * MARGIN;
  const parts: string[] = [];
  let top = 0;
  for (const [group, { title, share, notes, frames }] of rows.entries()) {
    if (group > 0) parts.push(element("path", { d: `M${MARGIN} ${top}H${width - MARGIN}`, stroke: RULE }));
    const label = [
      drawMarker(group, [10, 12], 8),
      text(title, { x: 28, y: 17, "font-size": 15, "font-weight": "bold" }),
      element("rect", { y: 31, width: BAR_WIDTH, height: 8, fill: RULE }),
      element("rect", { y: 31, width: BAR_WIDTH * share, height: 8, fill: MUTED }),
      ...notes.map((note, line) =>
        text(note, { y: FIRST_NOTE + line * NOTE_LINE, "font-size": 12, fill: MUTED }),
      ),
    ];
    parts.push(at(MARGIN, top + MARGIN, ...label));
    for (const [index, frame] of frames.entries()) {
      const x = LABEL_WIDTH + (index % columns) * PITCH;
      const y = top + MARGIN + Math.floor(index / columns) * lineHeight;
      parts.push(at(x, y, drawFrame(board, frame, BOARD_WIDTH)));
    }
    const labelHeight = FIRST_NOTE + notes.length * NOTE_LINE + MARGIN;
    top += Math.max(labelHeight, Math.ceil(frames.length / columns) * lineHeight);
  }
  const hasTargets = rows.some(({ frames }) => frames.some(({ highlight }) => highlight));
  return withPanels(picture({ width, height: top, description }, ...parts), () => ({
    panels: rows.map(({ title, share, notes, lines = notes, frames }, group) => ({
      title,
      symbol: markerSymbol(group),
      bars: [{ value: `${Math.round(100 * share)}% of all`, parts: [{ from: 0, to: share, colour: MUTED }] }],
      lines,
      isBeside: true,
      tiles: frames.map((frame) => frameTile(board, frame)),
    })),
    legend: [...legendOf(board), ...(hasTargets ? [highlightSymbol("A key position of its group")] : [])],
  }));
}
