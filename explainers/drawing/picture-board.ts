import type { Board } from "../core/game.ts";
import { element, PINK, RULE } from "./svg.ts";

/** Below this width, a pixel is a thing on the board, and smoothing would blur it. */
const COARSE = 100;
/** Marks and words that are drawn over a board suit one of about this width or more. */
const LEAST_WIDTH = 156;

/** An environment's own pictures, all of one size. `pngOf` gives base 64. */
export type Pictures<State> = { width: number; height: number; pngOf(state: State): string };

type PictureBoard<State> = Board<State> & { pictures: Pictures<State> };

export const picturesOf = <State>(board: Board<State>): Pictures<State> | undefined =>
  (board as Partial<PictureBoard<State>>).pictures;

export function pictureBoard<State>(
  pictures: Pictures<State> & Pick<Board<State>, "describe">,
): PictureBoard<State> {
  const zoom = Math.ceil(LEAST_WIDTH / pictures.width);
  const [width, height] = [pictures.width * zoom, pictures.height * zoom];
  const crisp =
    pictures.width < COARSE ? { "image-rendering": "optimizeSpeed", style: "image-rendering:pixelated" } : {};
  const outline = (stroke: string, thickness: number): string =>
    element("rect", {
      x: thickness / 2,
      y: thickness / 2,
      width: width - thickness,
      height: height - thickness,
      fill: "none",
      stroke,
      "stroke-width": thickness,
    });
  return {
    width,
    height,
    pictures,
    legend: [],
    describe: pictures.describe,
    draw: (state, { highlight } = {}) =>
      element("image", { width, height, ...crisp, href: `data:image/png;base64,${pictures.pngOf(state)}` }) +
      (highlight ? outline(PINK, width / 50) : outline(RULE, width / 300)),
  };
}
