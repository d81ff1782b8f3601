import type { Picture } from "#explainers/core/picture.ts";
import { at, element, MUTED, picture, text } from "#explainers/drawing/svg.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, centreOf } from "#explainers/environments/minipacman/draw-board.ts";
import { MOVES } from "#explainers/environments/minipacman/maze.ts";
import type { PacmanState } from "#explainers/environments/minipacman/rules.ts";

const CAPTION_HEIGHT = 18;
const SCENE = { width: BOARD_WIDTH, height: BOARD_HEIGHT + CAPTION_HEIGHT };

/** An arrowhead on the edge of pacman's cell, where it hides nothing in the next. */
export function drawArrow(state: PacmanState, move: number): string {
  const { dx, dy } = MOVES[move];
  const [x, y] = centreOf(state.pacman);
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return element("path", { d: "M7-5.5l7 5.5-7 5.5z", transform, fill: "#fff", stroke: "#000" });
}

export function drawCaption(caption: string): string {
  const place = { x: BOARD_WIDTH / 2, y: BOARD_HEIGHT + 12.5 };
  return text(caption, { ...place, "text-anchor": "middle", "font-size": 10 });
}

/** Scenes in two columns, in a frame that keeps them apart from another player's. */
export function sheetOf(scenes: string[]): Picture {
  const gap = 6;
  const [across, down] = [SCENE.width + gap, SCENE.height + gap];
  const [width, height] = [2 * across + gap, Math.ceil(scenes.length / 2) * down + gap];
  return picture(
    { width, height, description: "" },
    element("rect", {
      x: 1,
      y: 1,
      width: width - 2,
      height: height - 2,
      rx: 6,
      fill: "#eef1f5",
      stroke: MUTED,
    }),
    ...scenes.map((scene, index) =>
      at(gap + (index % 2) * across, gap + Math.floor(index / 2) * down, scene),
    ),
  );
}
