import type { Board } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { drawStrips, type Frame, stepCaption } from "../../drawing/board-strips.ts";
import type { Directions } from "./directions.ts";
import type { Row } from "./rows.ts";

/** "Row 1" would be taken for a row of the maze. */
const ORDINALS = ["First", "Second", "Third"];

export const TARGET_LEGEND = "Target: a position that the player is making for";

/** On a page, a row's boards may take several lines. */
export function wayHeading(row: number): string {
  return `The way to target ${row + 1}`;
}

export function drawRows<State>(
  board: Board<State>,
  states: readonly State[],
  rows: readonly Row[],
  directions: readonly Directions[],
): Picture {
  const strips = rows.map(({ path, firstStep }, row) => ({
    title: `${ORDINALS[row]} row of boards`,
    heading: wayHeading(row),
    note: directions[row]?.words,
    frames: path.map((state, index): Frame<State> => {
      const highlight = index === path.length - 1;
      const caption = stepCaption(firstStep + index);
      return {
        state: states[state],
        highlight,
        caption: highlight ? `Target: ${caption.toLowerCase()}` : caption,
      };
    }),
  }));
  const count = rows.length === 1 ? "One row" : `${rows.length} rows`;
  return drawStrips(board, strips, {
    align: "right",
    highlighted: TARGET_LEGEND,
    summary: `${count} of boards. A row runs from left to right and ends in its target, framed and on pink.`,
  });
}
