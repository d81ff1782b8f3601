import type { Method } from "../../core/method.ts";
import { writeHistory } from "../../environments/history.ts";
import { UserError } from "../../user-error.ts";
import { chooseEpisode, isGreedy } from "./choose-episode.ts";
import { drawStory } from "./draw-story.ts";
import { findPredicate } from "./find-predicate.ts";
import { dynamicsOf, Forecast, forecastObstacle, highest } from "./forecast.ts";
import { hxpOptions } from "./options.ts";
import { predicateLegend, sketchPredicate } from "./sketch-predicate.ts";
import { BAR_NOTE, horizonNote, type Mark, markOf, moveName } from "./story.ts";

/** Where states cannot be listed, their number multiplies with each step of the horizon. */
export const OPEN_GAME_LENGTH = 6;

/** Saulières, Cooper and Bannay, "Predicate-based explanation of Reinforcement Learning" (MAFTEC Days 2023). */
export const hxp: Method<typeof hxpOptions> = {
  name: "hxp",
  title: "HXP",
  aliases: ["HXP"],
  options: hxpOptions,
  takesHistory: true,
  obstacle: forecastObstacle,
  prepare(subject, { options, history, onProgress }) {
    const { game } = subject;
    if (options.last !== undefined && options.transitions !== undefined) {
      throw new UserError("Give --last or --transitions, not both: they are two different approximations.");
    }
    const dynamics = dynamicsOf(subject, isGreedy(subject, options));
    const mostLength = game.states ? undefined : OPEN_GAME_LENGTH;
    return (start, random) => {
      const episode = chooseEpisode(subject, { options, history, start, random, mostLength });
      const { states, actions } = episode;
      const predicate = findPredicate(game, episode, options.predicate);
      const forecast = new Forecast(dynamics, predicate, actions.length, options);
      const utilities: number[] = [];
      const scores = actions.map((action, step) => {
        onProgress?.(step / actions.length, "scoring actions");
        utilities.push(forecast.utility(states[step], action));
        return forecast.score(states[step], action);
      });
      const importantActions = highest(scores, options.important);
      return {
        episode,
        data: {
          predicate: predicate.name,
          scores,
          utilities,
          importantActions,
          history: writeHistory(episode, game),
        },
        draw() {
          const marks = new Map(
            importantActions.map((step): [number, Mark] => [step, markOf(scores[step], utilities[step])]),
          );
          const starred = importantActions.filter((step) => marks.get(step) === "important");
          const card = {
            mark: starred.length > 0 ? ("important" as const) : ("idle" as const),
            heading:
              starred.map((step) => moveName({ game, episode }, step)).join(", ") || "No move stands out",
            lines: [`The aim: ${predicate.title}.`],
            sketches: [sketchPredicate(game, predicate, states)],
          };
          const notes = [BAR_NOTE, horizonNote(actions.length)];
          const rating = { scores, marks, cards: [card], notes, legend: predicateLegend(game) };
          return drawStory({ game, episode, rating });
        },
      };
    };
  },
};
