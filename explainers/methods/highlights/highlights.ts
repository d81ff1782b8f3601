import { z } from "zod";
import type { Game } from "../../core/game.ts";
import type { Explainer, Method } from "../../core/method.ts";
import type { Episode } from "../../core/play.ts";
import type { Moment } from "../../core/recording.ts";
import { animationOptions } from "../../drawing/animate-strips.ts";
import type { Random } from "../../math/random.ts";
import { stateImportance, valueOptions, valuesObstacle } from "../importance/state-importance.ts";
import { lacksBoards } from "../recorded/lacks.ts";
import { recordedImportance } from "../recorded/recorded-importance.ts";
import { onRecording, type Replay, shownEpisodes } from "../recorded/shown-play.ts";
import { watchPlay } from "../watch-play.ts";
import { chooseMoments } from "./choose-moments.ts";
import { type Clip, evenClips } from "./even-clips.ts";
import { showClips } from "./show-clips.ts";

const highlightsOptions = z.strictObject({
  clips: z.int().min(1).max(20).default(3).describe("how many moments to show"),
  context: z.int().min(0).max(100).default(2).describe("how many moves to show before and after each"),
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
    .describe("how many moves of the policy's play to choose from; a recording offers all that it may show"),
  choose: z
    .enum(["important", "random"])
    .optional()
    .describe(
      "the most important moments, or random ones as a control, in clips of one length (default: important, but a built-in game's clips are cut at an episode's ends)",
    ),
  diverse: z
    .boolean()
    .default(false)
    .describe("HIGHLIGHTS-DIV: skip an important moment that is like one already shown"),
  ...valueOptions.shape,
  ...animationOptions.shape,
});

type Options = z.output<typeof highlightsOptions>;

/** Clips that are cut at an episode's ends, and may overlap. */
function cutClips<State>(
  game: Game<State>,
  episodes: readonly Episode<State>[],
  importances: readonly (readonly number[])[],
  { clips: count, context, gap }: Options,
): Clip<State>[] {
  const moments = importances.flatMap((own, episode) =>
    own.map((importance, step) => ({ episode, step, importance })),
  );
  const keys = episodes.map(({ states }) => states.map((state) => game.key(state)));
  return chooseMoments(moments, keys, { count, gap }).map((moment) => {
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
}

/** Start N gives the Nth set of clips. */
function recordedHighlights(replay: Replay, options: Options, random: Random): Explainer<Moment> {
  const { game, recording } = replay;
  const importance = options.choose === "random" ? undefined : recordedImportance(replay);
  const footage = shownEpisodes(recording).map(({ first, steps }) => ({
    episode: recording.episodeOf(first),
    steps,
    stateAt: (step: number) => first + step,
    actionAt: (step: number) => recording.action(first + step),
  }));
  const setOf = evenClips(game, footage, { options, importanceOf: importance?.of, random });
  return (start) => {
    const { clips, estimated } = setOf(recording.episodeOf(start) + 1);
    const all = [...(importance?.estimated ?? []), ...estimated];
    return showClips(game, { clips, estimated: all, episodes: footage.length }, options);
  };
}

/** Amir and Amir, "HIGHLIGHTS: Summarizing Agent Behavior to People" (AAMAS 2018). */
export const highlights: Method<typeof highlightsOptions> = {
  name: "highlights",
  title: "HIGHLIGHTS",
  aliases: [],
  options: highlightsOptions,
  sharesDefaultsOf: "importance",
  obstacle(game, options) {
    const lack = options && options.choose !== "random" ? valuesObstacle(game, options) : undefined;
    return lacksBoards(game) ?? (lack && `${lack} Random clips, with choose: random, need no values.`);
  },
  prepare(subject, { options, random: sharedRandom, onProgress }) {
    const recorded = onRecording(subject, (replay) => recordedHighlights(replay, options, sharedRandom));
    if (recorded) return recorded;
    const { game } = subject;
    const importanceOf =
      options.choose === "random" ? undefined : stateImportance(subject, options, sharedRandom);
    return (start, random) => {
      const episodes = watchPlay(subject, { start, moves: options.moves, random });
      const report = (episode: number): void => {
        if (options.values === "simulated") onProgress?.(episode / episodes.length, "valuing states");
      };
      if (importanceOf && !options.choose && !options.diverse) {
        const importances = episodes.map(({ states }, episode) => {
          report(episode);
          return states.slice(0, -1).map((state) => importanceOf(state));
        });
        const clips = cutClips(game, episodes, importances, options);
        return showClips(game, { clips, estimated: [], episodes: episodes.length }, options);
      }
      // The last game stops where `moves` runs out. A stub of it must not shorten every clip.
      const last = episodes[episodes.length - 1].states;
      const isStub =
        episodes.length > 1 && last.length <= 2 * options.context && !game.isTerminal(last[last.length - 1]);
      const footage = (isStub ? episodes.slice(0, -1) : episodes).map(({ states, actions }, episode) => ({
        episode,
        steps: actions.length,
        stateAt: (step: number) => states[step],
        actionAt: (step: number) => actions[step],
      }));
      report(0);
      const set = evenClips(game, footage, { options, importanceOf, random })(1);
      return showClips(game, { ...set, episodes: episodes.length }, options);
    };
  },
};
