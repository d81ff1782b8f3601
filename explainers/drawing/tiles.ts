import type { ShownBoard } from "../core/game.ts";
import type { Tile } from "../core/panels.ts";
import type { Picture } from "../core/picture.ts";
import { picturesOf } from "./picture-board.ts";
import { at, element, INK, PINK, picture } from "./svg.ts";

const LEAST_CELL = 20;
/** Three of them fit across a phone. */
const LEAST_WIDTH = 108;
/** Of an environment's own picture. Three of them fit beside a laptop's question. */
const MOST_WIDTH = 272;
const SYMBOL = 22;

/** How wide a page shows every board of a game, whatever the method. */
export function shownWidthOf<State>(board: ShownBoard<State>): number {
  const { width, trim = 0, cellSide = LEAST_CELL } = board;
  if (board.shownWidth) return board.shownWidth;
  if (picturesOf(board)) return Math.min(width, MOST_WIDTH);
  return Math.max(LEAST_WIDTH, Math.ceil(((width - 2 * trim) * LEAST_CELL) / cellSide));
}

/** An animation's frames keep the border that a tile loses. */
export function playedWidthOf<State>(board: ShownBoard<State>): number {
  return Math.ceil((shownWidthOf(board) * board.width) / (board.width - 2 * (board.trim ?? 0)));
}

/** `svg` is in the board's units. */
export function boardPicture<State>(board: ShownBoard<State>, svg: string, description: string): Picture {
  const { trim = 0, footer = 0 } = board;
  const width = shownWidthOf(board);
  const factor = width / (board.width - 2 * trim);
  const height = Math.round((board.height - footer - 2 * trim) * factor);
  const drawn = element("g", { transform: `scale(${factor.toFixed(4)})` }, at(-trim, -trim, svg));
  return picture(
    { width, height, description },
    footer > 0 ? element("svg", { width, height }, drawn) : drawn,
  );
}

export function boardTile<State>(
  board: ShownBoard<State>,
  state: State,
  options: { highlight?: boolean; over?: string } = {},
): Tile {
  return {
    frame: options.highlight ? "solid" : undefined,
    ...(board.tile?.(state, options) ?? {
      picture: boardPicture(board, board.draw(state, options) + (options.over ?? ""), board.describe(state)),
    }),
  };
}

export function legendOf<State>({ legend, moreLegend = [] }: ShownBoard<State>): Picture[] {
  return [...legend, ...moreLegend];
}

/** A badge, or an entry of a legend. `draw` gets its centre, and has 11 units all round. */
export function symbol(description: string, draw: (x: number, y: number) => string): Picture {
  return picture({ width: SYMBOL, height: SYMBOL, description }, draw(SYMBOL / 2, SYMBOL / 2));
}

export function frameSymbol(description: string, frame: Tile["frame"], fill = "#fff"): Picture {
  const dashes = frame === "dashed" ? "4 3" : undefined;
  const square = { x: 2, y: 2, width: SYMBOL - 4, height: SYMBOL - 4, rx: 2 };
  return symbol(description, () =>
    element("rect", {
      ...square,
      fill,
      stroke: INK,
      "stroke-width": dashes ? 1.5 : 3,
      "stroke-dasharray": dashes,
    }),
  );
}

export function highlightSymbol(description: string): Picture {
  return frameSymbol(description, "solid", PINK);
}
