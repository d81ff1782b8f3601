import type { Animation } from "../core/animation.ts";
import type { Board } from "../core/game.ts";
import type { Picture } from "../core/picture.ts";
import { drawStrips } from "../drawing/board-strips.ts";

const SHOWN = 5;

/** Stands for the animation where nothing can move: some evenly spaced frames of each clip. */
export function drawPoster({ clips, description }: Animation): Picture {
  const strips = clips.map(({ frames }, clip) => {
    const count = Math.min(SHOWN, frames.length);
    return {
      frames: Array.from({ length: count }, (_, place) => {
        const index = Math.round((place * (frames.length - 1)) / Math.max(1, count - 1));
        return { state: frames[index](), caption: `Clip ${clip + 1}, frame ${index + 1}` };
      }),
    };
  });
  const { width, height } = strips[0].frames[0].state;
  const board: Board<Picture> = { width, height, legend: [], draw: ({ svg }) => svg, describe: () => "" };
  return { ...drawStrips(board, strips, { summary: "" }), description };
}
