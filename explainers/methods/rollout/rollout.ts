import { z } from "zod";
import type { Method } from "../../core/method.ts";
import { play } from "../../core/play.ts";
import { greedyAction } from "../../core/policy.ts";
import { animateStrips, animationOptions } from "../../drawing/animate-strips.ts";
import { drawStrips, isStill, stepCaption } from "../../drawing/board-strips.ts";
import { everyOption } from "../every-option.ts";
import { lacksBoards } from "../recorded/lacks.ts";
import { hasNamedActions } from "../recorded/shown-play.ts";

const rolloutOptions = z.strictObject({
  steps: z.int().min(0).max(200).default(8).describe("the most moves to play; 0 shows the start alone"),
  every: everyOption,
  ...animationOptions.shape,
});

/** The control condition: the policy's greedy play from the start, with nothing picked out. */
export const rollout: Method<typeof rolloutOptions> = {
  name: "rollout",
  title: "Rollout",
  aliases: ["rollout"],
  options: rolloutOptions,
  obstacle: lacksBoards,
  prepare:
    ({ game, policy }, { options }) =>
    (start, random) => {
      const { states, actions } = play({
        game,
        choose: (state) => greedyAction(policy, state),
        random,
        start,
        maxSteps: options.steps,
      });
      const isAlone = states.length === 1;
      const frames = states.map((state, step) => ({
        state,
        caption: isAlone ? undefined : stepCaption(step),
      }));
      const stills = frames.filter((_, step) => isStill(step, actions.length, options.every));
      return {
        data: {
          states: states.map((state) => game.key(state)),
          actions: hasNamedActions(game) ? actions.map((action) => game.actions[action]) : undefined,
          descriptions: states.map((state) => game.board.describe(state)),
        },
        ...animateStrips(game, [{ frames }], options),
        draw: () =>
          drawStrips(game.board, [{ frames: stills }], {
            summary: isAlone ? "One board." : `${stills.length} boards of one game, in order.`,
            boardWidth: isAlone ? 400 : undefined,
          }),
      };
    },
};
