import type { Game } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { actionWords } from "../../drawing/action-words.ts";
import { picturesOf } from "../../drawing/picture-board.ts";
import { at } from "../../drawing/svg.ts";
import { boardTile, legendOf } from "../../drawing/tiles.ts";
import { withPanels } from "../../drawing/with-panels.ts";
import { type Block, boardBlock, paragraph, SHEET_WIDTH, sheet, stack } from "../decisions/sheet.ts";
import { changeLegend, type ShownChange } from "./show-change.ts";

const GAP = 12;
const HEADINGS = ["What happened", "What if"];
const LEAD = "What is different in the second:";

type Side<State> = { state: State; action: number };

/** The two boards side by side, but an environment's own wide pictures one above the other, where halves would be too small. */
export function drawPair<State>(
  game: Game<State>,
  sides: readonly Side<State>[],
  { marks, sentences }: ShownChange,
): Picture {
  const { board } = game;
  const isStacked = picturesOf(board) !== undefined && board.width > 1.2 * board.height;
  const width = isStacked ? SHEET_WIDTH : (SHEET_WIDTH - GAP) / 2;
  const said = sides.map(({ action }) => `Its move: ${actionWords(game, action)}`);
  const columns = sides.map(
    ({ state }, side): Block =>
      stack(
        [
          paragraph(HEADINGS[side], width, { isBold: true }),
          boardBlock(board, state, width, marks[side]),
          paragraph(said[side], width),
        ],
        4,
      ),
  );
  const pair = isStacked
    ? stack(columns, GAP)
    : {
        svg: columns.map(({ svg }, side) => at(side * (width + GAP), 0, svg)).join(""),
        height: Math.max(...columns.map(({ height }) => height)),
      };
  const figure = sheet(
    [
      pair,
      stack(
        [
          paragraph(LEAD, SHEET_WIDTH, { isBold: true }),
          ...sentences.map((words) => paragraph(words, SHEET_WIDTH)),
        ],
        4,
      ),
      ...(marks[0]
        ? [paragraph("Pink outlines mark where the two differ.", SHEET_WIDTH, { isMuted: true })]
        : []),
    ],
    [
      "Two similar moments, in which the player makes different moves.",
      ...sides.map(({ state }, side) => `${HEADINGS[side]}. ${board.describe(state)} ${said[side]}.`),
      [LEAD, ...sentences].join(" "),
    ],
  );
  return withPanels(figure, () => ({
    panels: [
      {
        tiles: sides.map(({ state }, side) => {
          const tile = boardTile(board, state, { over: marks[side] });
          return { ...tile, caption: HEADINGS[side], lines: [...(tile.lines ?? []), said[side]] };
        }),
      },
      { title: LEAD, lines: sentences },
    ],
    legend: [...legendOf(board), ...changeLegend(game)],
  }));
}
