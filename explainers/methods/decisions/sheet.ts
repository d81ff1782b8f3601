import type { Board, Game } from "../../core/game.ts";
import type { Panel, Tile } from "../../core/panels.ts";
import type { Picture } from "../../core/picture.ts";
import { actionWords } from "../../drawing/action-words.ts";
import { at, element, MUTED, picture, shorten, text, wrap } from "../../drawing/svg.ts";
import { boardTile, legendOf } from "../../drawing/tiles.ts";
import { withPanels } from "../../drawing/with-panels.ts";
import type { Decision } from "./choose-decision.ts";

/** A phone shows a sheet at about its own size. */
export const SHEET_WIDTH = 336;
export const MARGIN = 12;
export const FONT_SIZE = 14;
export const LINE = 19;
/** A generous mean width of a letter. */
export const LETTER = 7.8;
const TALLEST_BOARD = 300;

/** SVG elements from 0, 0 down to `height`. */
export type Block = { svg: string; height: number };

export function label(words: string, attributes: Parameters<typeof text>[1]): string {
  return text(words, { "font-size": FONT_SIZE, ...attributes });
}

export function fitWords(words: string, width: number): string {
  return shorten(words, Math.max(2, Math.floor(width / LETTER)));
}

export function paragraph(words: string, width: number, { isBold = false, isMuted = false } = {}): Block {
  const room = isBold ? width / 1.12 : width;
  const lines = wrap(words, Math.floor(room / LETTER));
  const style = { "font-weight": isBold ? "bold" : undefined, ...(isMuted && { fill: MUTED }) };
  return {
    svg: lines
      .map((line, index) => label(fitWords(line, room), { y: FONT_SIZE + index * LINE, ...style }))
      .join(""),
    height: lines.length * LINE,
  };
}

export function stack(blocks: readonly Block[], gap: number): Block {
  let top = 0;
  const parts = blocks.map(({ svg, height }) => {
    const placed = at(0, top, svg);
    top += height + gap;
    return placed;
  });
  return { svg: parts.join(""), height: Math.max(0, top - gap) };
}

export function scaled({ svg, height }: Block, factor: number): Block {
  return { svg: element("g", { transform: `scale(${factor.toFixed(4)})` }, svg), height: height * factor };
}

/** As large as fits `width`, and centred. `over` is in the board's own units. */
export function boardBlock<State>(board: Board<State>, state: State, width: number, over = ""): Block {
  // What is set under a board makes it tall, and must not make it narrow.
  const factor = Math.min(width / board.width, Math.max(TALLEST_BOARD / board.height, 200 / board.width));
  const { svg, height } = scaled({ svg: board.draw(state) + over, height: board.height }, factor);
  return { svg: at((width - board.width * factor) / 2, 0, svg), height };
}

export function sheet(blocks: readonly Block[], description: readonly string[]): Picture {
  const { svg, height } = stack(blocks, 10);
  return picture(
    {
      width: SHEET_WIDTH + 2 * MARGIN,
      height: Math.ceil(height) + 2 * MARGIN,
      description: description.join("\n"),
    },
    at(MARGIN, MARGIN, svg),
  );
}

/** With more words in the text alternative of its picture. */
export function alsoSaying(tile: Tile, words: string): Tile {
  const { picture: shown } = tile;
  return { ...tile, picture: shown && { ...shown, description: `${shown.description} ${words}` } };
}

/** What explains a move, among panels. */
type Reasons = Pick<Panel, "bars" | "lines" | "tiles"> & {
  notes: readonly string[];
  legend: readonly Picture[];
};

/** The move, its board, and under them what explains it, with a `key` on how to read that. */
export function decisionSheet<State>(
  game: Game<State>,
  { state, action }: Decision<State>,
  {
    over,
    under,
    key,
    words,
    reasons,
  }: { over?: string; under?: Block; key: string; words: string; reasons: Reasons },
): Picture {
  const hasNoChoices = game.recording && !game.recording.actions;
  const heading = hasNoChoices ? "One moment of play" : `The player's move: ${actionWords(game, action)}`;
  const figure = sheet(
    [
      paragraph(heading, SHEET_WIDTH, { isBold: true }),
      boardBlock(game.board, state, SHEET_WIDTH, over),
      ...(under ? [under] : []),
      paragraph(key, SHEET_WIDTH, { isMuted: true }),
    ],
    [`${heading}.`, game.board.describe(state), words],
  );
  return withPanels(figure, () => {
    const { bars, lines, tiles = [], notes, legend } = reasons;
    const board = boardTile(game.board, state, { over });
    return {
      panels: [
        {
          title: heading,
          bars,
          lines,
          isBeside: bars !== undefined,
          tiles: [over ? alsoSaying(board, words) : board, ...tiles],
        },
        { isNote: true, lines: notes },
      ],
      legend: [...legendOf(game.board), ...legend],
    };
  });
}
