import type { Game, Predicate } from "../../core/game.ts";
import type { Method } from "../../core/method.ts";
import type { Picture } from "../../core/picture.ts";
import type { Episode } from "../../core/play.ts";
import { writeHistory } from "../../environments/history.ts";
import { UserError } from "../../user-error.ts";
import { chooseEpisode, isGreedy } from "./choose-episode.ts";
import { drawEpisode, type Mark, markOf, moveName } from "./draw-episode.ts";
import { type Card, cardPanel, countMoves, introduction, notePanel, stackPanels } from "./draw-story.ts";
import { findPredicate } from "./find-predicate.ts";
import { dynamicsOf, forecastObstacle } from "./forecast.ts";
import { type BhxpOptions, bhxpOptions } from "./options.ts";
import { MOST_FEATURES_FOR_ALL, patternFeatures } from "./paxp.ts";
import { sketchPattern, sketchPredicate } from "./sketch-predicate.ts";
import { type Window, walkBack } from "./walk-back.ts";

const LEADS: Record<Mark, string> = {
  important: "Its aim",
  futile: "Rated highest, but it left no chance of the aim",
  idle: "Rated highest, but no better than the other choices for the aim",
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
      heading: moveName(game, episode, selected),
      lead: `${LEADS[marks.get(selected) as Mark]}, ${countMoves(chain.horizon)} on${
        index === 0 ? "" : `, a position like that before move ${windows[index - 1].selected + 1}`
      }:`,
      sketches:
        index === 0
          ? [sketchPredicate(game, chain.predicate, episode.states)]
          : windows[index - 1].paxps.map(({ values }) =>
              sketchPattern(game, values, [episode.states[windows[index - 1].selected]]),
            ),
    }),
  );
  const unrated = windows[windows.length - 1].firstAction;
  return stackPanels([
    notePanel(
      `${introduction(episode.actions.length)} Each starred move has an aim, shown below: to reach a position like that before the next starred move. A bar shows by how many percentage points a move raised or lowered the chance of the aim at hand, compared with the other moves open to the player.`,
    ),
    drawEpisode(game, episode, { scores, marks }),
    cardPanel(game.board, cards.toReversed()),
    ...(unrated > 0 ? [notePanel(`The chain of aims does not reach back before move ${unrated + 1}.`)] : []),
    ...(game.patterns && windows.length > 1 ? [notePanel(game.patterns.caption)] : []),
  ]);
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
