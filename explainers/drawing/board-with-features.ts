import type { Game } from "../core/game.ts";
import type { Picture } from "../core/picture.ts";
import { formatValue, listFeatures, MOST_LISTED } from "./card-board.ts";
import { picturesOf } from "./picture-board.ts";
import { element, picture, RULE, shorten, text } from "./svg.ts";
import { boardTile, legendOf } from "./tiles.ts";
import { withPanels } from "./with-panels.ts";

/** The list is laid out at this width, and scaled to the board's. */
const WIDTH = 300;
const ROW = 24;
const INSET = 8;
const LINE_LENGTH = 32;

function asOneTile<State>(figure: Picture, { board }: Game<State>, state: State, lines?: string[]): Picture {
  return withPanels(figure, () => ({
    panels: [{ tiles: [{ lines, ...boardTile(board, state) }] }],
    legend: legendOf(board),
  }));
}

export function drawBoard<State>(game: Game<State>, state: State): Picture {
  const { width, height, draw, describe } = game.board;
  return asOneTile(picture({ width, height, description: describe(state) }, draw(state)), game, state);
}

/** An environment's own picture shows no speed and no number, so no rule can be applied to it without these. */
export function drawBoardWithFeatures<State>(game: Game<State>, state: State): Picture {
  const { board, features } = game;
  if (!picturesOf(board) || !features?.names.length || features.names.length > MOST_LISTED)
    return drawBoard(game, state);
  const rows = features.values(state).map((value, index) => {
    const [said, top] = [formatValue(value), ROW * index];
    const style = { y: top + 17, "font-size": 14 };
    return [
      index > 0 ? element("path", { d: `M${INSET} ${top}H${WIDTH - INSET}`, stroke: RULE }) : "",
      text(shorten(features.names[index], LINE_LENGTH - said.length), { ...style, x: INSET }),
      text(said, { ...style, x: WIDTH - INSET, "text-anchor": "end", "font-weight": "bold" }),
    ].join("");
  });
  const scale = board.width / WIDTH;
  const figure = picture(
    {
      width: board.width,
      height: board.height + Math.ceil(scale * ROW * rows.length),
      description: board.describe(state),
    },
    board.draw(state) +
      element("g", { transform: `translate(0 ${board.height}) scale(${scale.toFixed(4)})` }, rows.join("")),
  );
  return asOneTile(figure, game, state, listFeatures(features, state));
}
