import { z } from "zod";
import type { Animation } from "../core/animation.ts";
import type { Game } from "../core/game.ts";
import type { Explanation } from "../core/method.ts";
import type { Strip } from "./board-strips.ts";
import { picture } from "./svg.ts";

const BOARDS_A_SECOND = 2;
/** At an environment's own 50 or 60, a clip of 30 frames would be over in a blink. */
const MOST_RECORDED_A_SECOND = 15;
/** A longer clip is described by its two ends. */
const MOST_DESCRIBED = 15;

export const animationOptions = z.strictObject({
  animate: z
    .boolean()
    .default(false)
    .describe("play the animation in the explorer, and in a study in place of the still picture"),
  speed: z
    .number()
    .min(0.2)
    .max(50)
    .optional()
    .describe(
      `frames a second in the animation (default: ${BOARDS_A_SECOND}, or a recording's own up to ${MOST_RECORDED_A_SECOND})`,
    ),
});

export function usualSpeed(recording: Game["recording"]): number {
  return Math.min(recording?.frames?.perSecond ?? BOARDS_A_SECOND, MOST_RECORDED_A_SECOND);
}

function describeClip<State>({ board }: Game<State>, { frames }: Strip<State>): string {
  const describe = (index: number): string => board.describe(frames[index].state);
  return frames.length > MOST_DESCRIBED
    ? `First frame. ${describe(0)} Last frame. ${describe(frames.length - 1)}`
    : frames.map((_, index) => `Frame ${index + 1}. ${describe(index)}`).join(" ");
}

/** What an explanation needs to move, with a clip for each strip. Spread it into the explanation. */
export function animateStrips<State>(
  game: Game<State>,
  strips: readonly Strip<State>[],
  { animate, speed }: z.output<typeof animationOptions>,
): Required<Pick<Explanation, "animate" | "isAnimated">> {
  const { board } = game;
  const { width, height } = board;
  return {
    isAnimated: animate,
    animate: (): Animation => ({
      perSecond: speed ?? usualSpeed(game.recording),
      description: [
        `${strips.length === 1 ? "One clip" : `${strips.length} clips`} of play.`,
        ...strips.map((strip, index) => `Clip ${index + 1}. ${describeClip(game, strip)}`),
      ].join("\n"),
      clips: strips.map(({ frames }) => {
        const marked = frames.findIndex(({ highlight }) => highlight);
        return {
          marked: marked < 0 ? undefined : marked,
          frames: frames.map(
            ({ state }) =>
              () =>
                picture({ width, height, description: board.describe(state) }, board.draw(state)),
          ),
        };
      }),
    }),
  };
}
