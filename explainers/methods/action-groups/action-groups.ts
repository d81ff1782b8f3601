import { z } from "zod";
import type { Game } from "../../core/game.ts";
import type { Method, Subject } from "../../core/method.ts";
import type { Picture } from "../../core/picture.ts";
import type { Recording } from "../../core/recording.ts";
import { actionWords } from "../../drawing/action-words.ts";
import { drawLabelledRows, groupTitle } from "../../drawing/labelled-rows.ts";
import { drawStateMap, mapOf } from "../../drawing/state-map.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import { lacksBoards, lacksNamedActions } from "../recorded/lacks.ts";
import { sampleMoments, saySample, shownEpisodes } from "../recorded/shown-play.ts";
import { watchPlay } from "../watch-play.ts";
import { groupByActions } from "./group-by-actions.ts";

const EXAMPLES = 3;

const options = z.strictObject({
  groups: z.int().min(1).max(20).default(4).describe("how many groups to form"),
  moves: z
    .int()
    .min(1)
    .max(100_000)
    .default(1000)
    .describe("where the game has no map, group the states of this many moves of the policy's play"),
});

type Group<State> = { states: State[]; shares: number[] };

/** Such as "up 42%", likeliest first. */
function likeliestMoves(game: Game, shares: readonly number[], most: number): string[] {
  return shares
    .map((share, action) => ({ percent: Math.round(100 * share), action }))
    .sort((a, b) => b.percent - a.percent)
    .filter(({ percent }, rank) => rank === 0 || (rank < most && percent > 0))
    .map(({ percent, action }) => `${actionWords(game, action)} ${percent}%`);
}

function drawGroups<State>(game: Game<State>, groups: readonly Group<State>[]): Picture {
  const map = mapOf(game);
  if (map) {
    return drawStateMap(game, map, {
      groups: groups.map(({ states, shares }) => ({
        states,
        title: likeliestMoves(game, shares, 2).join(", "),
      })),
      summary:
        "A map on which cells with like chances of each move bear one mark. The key gives the likeliest moves.",
    });
  }
  const total = groups.reduce((sum, { states }) => sum + states.length, 0);
  const rows = groups.map(({ states, shares }, group) => ({
    title: groupTitle(group, states.length),
    share: states.length / total,
    notes: likeliestMoves(game, shares, 4).map((move) => `Move: ${move}`),
    frames: states.slice(0, EXAMPLES).map((state, index) => ({ state, caption: `Example ${index + 1}` })),
  }));
  const sentences = rows.map(({ title, notes, frames }) => {
    const examples = frames.map(({ state, caption }) => `${caption}. ${game.board.describe(state)}`);
    return [`${[title, ...notes].join(". ")}.`, ...examples].join(" ");
  });
  const summary = "Groups of states with like chances of each move, each beside its most typical boards.";
  return drawLabelledRows(game.board, rows, [summary, ...sentences].join("\n"));
}

function statesToGroup<State>(
  subject: Subject<State>,
  watch: { start: State; moves: number; random: Random },
): State[] {
  const { game } = subject;
  if (game.recording)
    return watch.random.shuffled(
      sampleMoments(shownEpisodes(game.recording), watch.moves, watch.random),
    ) as State[];
  const met = mapOf(game)?.states ?? watchPlay(subject, watch).flatMap(({ states }) => states);
  const distinct = new Map(met.map((state) => [game.key(state), state]));
  return [...distinct.values()].filter((state) => !game.isTerminal(state));
}

function estimatedOn(recording: Recording, size: number): string[] {
  const sample = `The groups are of ${saySample(size, shownEpisodes(recording))}.`;
  const byMove =
    "The recording has no probabilities, so moments are grouped by the move made. probabilities= supplies them.";
  return recording.probabilities ? [sample] : [sample, byMove];
}

/** The third view of the SSX paper's figure 1: states that the policy treats alike, wherever they lie. */
export const actionGroups: Method<typeof options> = {
  name: "action-groups",
  title: "Action groups",
  aliases: ["state abstraction", "abstract states"],
  options,
  obstacle: (game) => lacksNamedActions(game) ?? lacksBoards(game),
  prepare(subject, { options: { groups: count, moves } }) {
    const { game, policy } = subject;
    return (start, random) => {
      const states = statesToGroup(subject, { start, moves, random });
      if (states.length === 0) throw new UserError(`${game.title} has no state in which to move.`);
      const distributions = states.map(
        (state) => game.recording?.probabilities?.(state as number) ?? policy.probabilities(state),
      );
      const groups = groupByActions(distributions, count, random).map(({ members, shares }) => ({
        states: members.map((index) => states[index]),
        shares,
      }));
      return {
        data: {
          actions: game.actions,
          groups: groups.map(({ states: members, shares }) => ({
            states: members.map((state) => game.key(state)),
            probabilities: shares,
          })),
        },
        estimated: game.recording && estimatedOn(game.recording, states.length),
        draw: () => drawGroups(game, groups),
      };
    };
  },
};
