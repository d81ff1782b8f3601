import type { Method } from "../../core/method.ts";
import { animateStrips, animationOptions } from "../../drawing/animate-strips.ts";
import { writeHistory } from "../../environments/history.ts";
import { everyOption } from "../every-option.ts";
import { lacksBoards } from "../recorded/lacks.ts";
import { chooseEpisode } from "./choose-episode.ts";
import { drawStory } from "./draw-story.ts";
import { episodeOptions } from "./options.ts";

const plainOptions = episodeOptions.extend({ every: everyOption, ...animationOptions.shape });

/** The control condition for Backward HXP: the same episode in the same layout, with nothing rated. */
export const plainEpisode: Method<typeof plainOptions> = {
  name: "episode",
  title: "Plain episode",
  aliases: ["plain episode"],
  options: plainOptions,
  takesHistory: true,
  obstacle: lacksBoards,
  prepare:
    (subject, { options, history }) =>
    (start, random) => {
      const episode = chooseEpisode(subject, { options, history, start, random });
      return {
        episode,
        data: { history: writeHistory(episode, subject.game) },
        ...animateStrips(subject.game, [{ frames: episode.states.map((state) => ({ state })) }], options),
        draw: () => drawStory({ game: subject.game, episode, every: options.every }),
      };
    },
};
