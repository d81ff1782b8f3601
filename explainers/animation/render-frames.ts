import { setImmediate as nextTurn } from "node:timers/promises";
import type { Animation } from "../core/animation.ts";
import type { Picture } from "../core/picture.ts";
import { type Pixels, renderPixels } from "../drawing/render-png.ts";
import { UserError } from "../user-error.ts";

const MOST_FRAMES = 1000;
/** Of a frame's longer side, in pixels. */
const USUAL_SIDE = 720;
const MOST_SIDE = 1024;

export type RenderedFrame = Pixels & { clip: number; index: number };

/** An environment's own pixels are enlarged by a whole number, so that they stay square and sharp. */
function zoomOf({ svg, width, height }: Picture, wantedWidth: number): number {
  const side = Math.max(width, height);
  const zoom = Math.min(USUAL_SIDE / side, wantedWidth / width);
  if (!svg.includes("<image")) return zoom;
  return side > MOST_SIDE ? MOST_SIDE / side : Math.max(1, Math.floor(zoom));
}

export function countFrames({ clips }: Animation): number {
  const count = clips.reduce((sum, { frames }) => sum + frames.length, 0);
  if (count === 0) throw new UserError("There is no clip to animate, since no move was played.");
  if (count <= MOST_FRAMES) return count;
  throw new UserError(
    `An animation has at most ${MOST_FRAMES.toLocaleString("en")} frames, and this one would have ${count.toLocaleString("en")}. Ask for fewer or shorter clips.`,
    "too-large",
  );
}

/** One at a time, so that memory does not grow with their number. */
export async function* renderFrames(
  { clips }: Animation,
  wantedWidth = Infinity,
): AsyncGenerator<RenderedFrame> {
  for (const [clip, { frames }] of clips.entries()) {
    for (const [index, draw] of frames.entries()) {
      const picture = draw();
      yield { ...renderPixels(picture, zoomOf(picture, wantedWidth)), clip, index };
      // The renderer's memory is freed only between turns of the event loop.
      await nextTurn();
    }
  }
}
