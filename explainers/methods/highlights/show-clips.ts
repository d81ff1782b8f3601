import type { z } from "zod";
import type { Game } from "../../core/game.ts";
import type { Explanation } from "../../core/method.ts";
import { animateStrips, type animationOptions } from "../../drawing/animate-strips.ts";
import { drawStrips, type Frame, stepCaption } from "../../drawing/board-strips.ts";
import { hasNamedActions } from "../recorded/shown-play.ts";
import type { ClipSet } from "./even-clips.ts";

/** One line of a still picture. */
const STILLS = 5;
/** On a built-in game, a clip up to this long is drawn whole. */
const MOST_BOARDS = 15;

/** Evenly spread from end to end, with the marked frame in place of the nearest. */
function fewOf<State>(frames: readonly Frame<State>[]): Frame<State>[] {
  const stride = (frames.length - 1) / (STILLS - 1);
  const shown = Array.from({ length: STILLS }, (_, index) => Math.round(index * stride));
  const marked = frames.findIndex(({ highlight }) => highlight);
  if (marked >= 0 && !shown.includes(marked))
    shown[Math.min(STILLS - 2, Math.max(1, Math.round(marked / stride)))] = marked;
  return shown.map((index) => frames[index]);
}

/** `episodes` is how many the clips were chosen from. A clip with no importance has no frame marked. */
export function showClips<State>(
  game: Game<State>,
  { clips, estimated, episodes }: ClipSet<State> & { episodes: number },
  options: z.output<typeof animationOptions>,
): Explanation<State> {
  const isNamed = hasNamedActions(game);
  const [label, reason] = isNamed
    ? ["Decisive", "the choice of move matters most"]
    : ["Unusual", "the reward is most unusual"];
  const strips = clips.map(({ states, firstStep, step, importance }, clip) => ({
    title: `Clip ${clip + 1}`,
    frames: states.map((state, index) => {
      const highlight = importance !== undefined && firstStep + index === step;
      const caption = stepCaption(firstStep + index);
      return { state, highlight, caption: highlight ? `${label}: ${caption.toLowerCase()}` : caption };
    }),
  }));
  const stills = strips.map(({ title, frames }) => ({
    title,
    frames: frames.length > (game.recording ? STILLS : MOST_BOARDS) ? fewOf(frames) : frames,
  }));
  const howMany = clips.length === 1 ? "One clip" : `${clips.length} clips`;
  const mark =
    clips[0]?.importance === undefined ? "" : `, and the board where ${reason} is framed and on pink`;
  return {
    data: {
      episodes,
      clips: clips.map((clip) => ({
        ...clip,
        states: clip.states.map((state) => game.key(state)),
        actions: isNamed ? clip.actions.map((action) => game.actions[action]) : undefined,
      })),
    },
    estimated,
    targets: clips.map(({ states, step, firstStep }) => states[step - firstStep]),
    ...animateStrips(game, strips, options),
    draw: () =>
      drawStrips(game.board, stills, {
        summary: `${howMany} of play. A clip runs from left to right${mark}.`,
        highlighted: `${label}: the board where ${reason}`,
      }),
  };
}
