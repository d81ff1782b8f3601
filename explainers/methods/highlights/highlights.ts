import { z } from "zod";
import type { Method } from "../../core/method.ts";
import { animateStrips, animationOptions } from "../../drawing/animate-strips.ts";
import { drawStrips, stepCaption } from "../../drawing/board-strips.ts";
import { stateImportance, valueOptions } from "../importance/state-importance.ts";
import { watchPlay } from "../watch-play.ts";
import { chooseMoments } from "./choose-moments.ts";

const options = z.strictObject({
  clips: z.int().min(1).max(20).default(3).describe("how many moments to show"),
  context: z.int().min(0).max(7).default(2).describe("how many moves to show before and after each"),
  gap: z
    .int()
    .min(0)
    .max(100)
    .default(4)
    .describe("skip the states met within this many moves of a chosen one"),
  moves: z
    .int()
    .min(1)
    .max(100_000)
    .default(200)
    .describe("how many moves of the policy's play to choose from"),
  ...valueOptions.shape,
  ...animationOptions.shape,
});

/** Amir and Amir, "HIGHLIGHTS: Summarizing Agent Behavior to People" (AAMAS 2018). */
export const highlights: Method<typeof options> = {
  name: "highlights",
  title: "HIGHLIGHTS",
  aliases: [],
  options,
  sharesDefaultsOf: "importance",
  obstacle: () => undefined,
  prepare(subject, settings) {
    const { game } = subject;
    const { clips: count, context, gap, moves, values } = settings.options;
    const importanceOf = stateImportance(subject, settings.options, settings.random);
    return (start, random) => {
      const episodes = watchPlay(subject, { start, moves, random });
      const moments = episodes.flatMap(({ states, actions }, episode) => {
        if (values === "simulated") settings.onProgress?.(episode / episodes.length, "valuing states");
        return actions.map((_, step) => ({ episode, step, importance: importanceOf(states[step]) }));
      });
      const keys = episodes.map(({ states }) => states.map((state) => game.key(state)));
      const clips = chooseMoments(moments, keys, { count, gap }).map((moment) => {
        const firstStep = Math.max(0, moment.step - context);
        const { states, actions } = episodes[moment.episode];
        const lastStep = moment.step + context;
        return {
          ...moment,
          firstStep,
          states: states.slice(firstStep, lastStep + 1),
          actions: actions.slice(firstStep, lastStep),
        };
      });
      const strips = clips.map(({ states, firstStep, step }, clip) => ({
        title: `Clip ${clip + 1}`,
        frames: states.map((state, index) => {
          const highlight = firstStep + index === step;
          const caption = stepCaption(firstStep + index);
          return { state, highlight, caption: highlight ? `Decisive: ${caption.toLowerCase()}` : caption };
        }),
      }));
      const howMany = clips.length === 1 ? "One clip" : `${clips.length} clips`;
      return {
        data: {
          episodes: episodes.length,
          clips: clips.map((clip) => ({
            ...clip,
            states: clip.states.map((state) => game.key(state)),
            actions: clip.actions.map((action) => game.actions[action]),
          })),
        },
        targets: clips.map(({ states, step, firstStep }) => states[step - firstStep]),
        ...animateStrips(game, strips, settings.options),
        draw: () =>
          drawStrips(game.board, strips, {
            summary: `${howMany} of play. A clip runs from left to right, and the board where the choice of move matters most is framed and on pink.`,
          }),
      };
    };
  },
};
