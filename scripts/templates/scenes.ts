import type { Picture } from "#explainers/core/picture.ts";
import { at, element, picture, text } from "#explainers/drawing/svg.ts";
import { boardPicture } from "#explainers/drawing/tiles.ts";
import { centreOf } from "#explainers/environments/minipacman/draw-board.ts";
import { minipacman } from "#explainers/environments/minipacman/game.ts";
import { MOVES } from "#explainers/environments/minipacman/maze.ts";
import type { PacmanState } from "#explainers/environments/minipacman/rules.ts";

/** `svg` is in the board's units. */
export type Scene = { svg: string; caption?: string };

const CAPTION_HEIGHT = 28;
const GAP = 6;

/** An arrowhead on the edge of pacman's cell, where it hides nothing in the next. */
export function drawArrow(state: PacmanState, move: number): string {
  const { dx, dy } = MOVES[move];
  const [x, y] = centreOf(state.pacman);
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return element("path", { d: "M7-5.5l7 5.5-7 5.5z", transform, fill: "#fff", stroke: "#000" });
}

/** Scenes in two columns, which a phone shows at their own size. */
export function sheetOf(scenes: Scene[]): Picture {
  const { width, height } = boardPicture(minipacman.board, "", "");
  const [across, down] = [width + GAP, height + CAPTION_HEIGHT];
  const label = { x: width / 2, y: height + 17, "text-anchor": "middle", "font-size": 15 };
  return picture(
    { width: 2 * across - GAP, height: Math.ceil(scenes.length / 2) * down, description: "" },
    ...scenes.map(({ svg, caption }, index) =>
      at(
        (index % 2) * across,
        Math.floor(index / 2) * down,
        element("svg", { width, height }, boardPicture(minipacman.board, svg, "").svg),
        caption ? text(caption, label) : "",
      ),
    ),
  );
}
