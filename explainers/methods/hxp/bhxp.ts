import type { Game, Predicate } from "../../core/game.ts";
import type { Method } from "../../core/method.ts";
import type { Picture } from "../../core/picture.ts";
import type { Episode } from "../../core/play.ts";
import { writeHistory } from "../../environments/history.ts";
import { UserError } from "../../user-error.ts";
import { chooseEpisode, isGreedy } from "./choose-episode.ts";
import { drawStory } from "./draw-story.ts";
import { findPredicate } from "./find-predicate.ts";
import { dynamicsOf, forecastObstacle } from "./forecast.ts";
import { type BhxpOptions, bhxpOptions } from "./options.ts";
import { MOST_FEATURES_FOR_ALL, patternFeatures } from "./paxp.ts";
import { patternLegend, sketchPattern, sketchPredicate } from "./sketch-predicate.ts";
import { BAR_NOTE, type Card, horizonNote, type Mark, markOf, moveName } from "./story.ts";
import { type Window, walkBack } from "./walk-back.ts";

const CAVEATS: Record<Mark, string[]> = {
  important: [],
  futile: ["Rated highest, but it left no chance of the aim."],
  idle: ["Rated highest, but no better than the other choices."],
};

function drawChain<State>(
  game: Game<State>,
  chain: {
    episode: Episode<State>;
    predicate: Predicate<State>;
    windows: readonly Window[];
    horizon: number;
  },
): Picture {
  const { episode, windows } = chain;
  // Windows overlap. The earlier one is written last, so each bar is about the next link of the chain.
  const scores: (number | undefined)[] = episode.actions.map(() => undefined);
  for (const window of windows) scores.splice(window.firstAction, window.scores.length, ...window.scores);
  const marks = new Map(
    windows.map(({ firstAction, scores: own, selected, utility }): [number, Mark] => [
      selected,
      markOf(own[selected - firstAction], utility),
    ]),
  );
  const cards = windows.map(
    ({ selected }, index): Card => ({
      mark: marks.get(selected) as Mark,
      heading: moveName({ game, episode }, selected),
      lines: [
        ...CAVEATS[marks.get(selected) as Mark],
        index === 0
          ? `Its aim: ${chain.predicate.title}.`
          : `Its aim: a position like the one before move ${windows[index - 1].selected + 1}.`,
      ],
      sketches:
        index === 0
          ? [sketchPredicate(game, chain.predicate, episode.states)]
          : windows[index - 1].paxps.map(({ values }) =>
              sketchPattern(game, values, episode.states[windows[index - 1].selected]),
            ),
    }),
  );
  const unrated = windows[windows.length - 1].firstAction;
  const rating = {
    scores,
    marks,
    cards: cards.toReversed(),
    notes: ["Each star has an aim, which lasts until the next star.", BAR_NOTE, horizonNote(chain.horizon)],
    remark: unrated > 0 ? `The chain of aims does not reach back before move ${unrated + 1}.` : undefined,
    legend: patternLegend(game),
    caption: windows.length > 1 ? game.patterns?.caption : undefined,
  };
  return drawStory({ game, episode, rating });
}

function checkAllPaxps<State>(game: Game<State>, { samples }: BhxpOptions): void {
  const count = patternFeatures(game).names.length;
  if (count > MOST_FEATURES_FOR_ALL) {
    throw new UserError(
      `--paxp all takes at most ${MOST_FEATURES_FOR_ALL} features, and ${game.title} has ${count}. Use --paxp locally-minimal.`,
      "too-large",
    );
  }
  if (!game.states)
    throw new UserError(`--paxp all counts every state, and ${game.title} has too many to list.`);
  if (samples !== undefined) throw new UserError("--paxp all counts every state, so it takes no --samples.");
}

export const bhxp: Method<typeof bhxpOptions> = {
  name: "bhxp",
  title: "Backward HXP",
  aliases: ["Backward HXP", "B-HXP", "BHXP", "PAXp"],
  options: bhxpOptions,
  takesHistory: true,
  obstacle(game) {
    if (patternFeatures(game).names.length === 0)
      return forecastObstacle(game) ?? "it has no features to make predicates of.";
    return (
      forecastObstacle(game) ??
      (game.states || game.patterns?.sampler ? undefined : "its states can be neither listed nor sampled.")
    );
  },
  prepare(subject, { options, history, onProgress }) {
    const { game } = subject;
    if (options.paxp === "all") checkAllPaxps(game, options);
    const dynamics = dynamicsOf(subject, isGreedy(subject, options));
    return (start, random) => {
      const episode = chooseEpisode(subject, { options, history, start, random });
      const predicate = findPredicate(game, episode, options.predicate);
      const { windows, stoppedBy } = walkBack(dynamics, { episode, predicate, options, random, onProgress });
      return {
        episode,
        data: {
          predicate: predicate.name,
          importantActions: windows.map(({ selected }) => selected).reverse(),
          windows,
          stoppedBy,
          features: patternFeatures(game).names,
          history: writeHistory(episode, game),
        },
        draw: () => drawChain(game, { episode, predicate, windows, horizon: options.window }),
      };
    };
  },
};
