import { z } from "zod";
import type { Game } from "../../core/game.ts";
import type { Method, Subject } from "../../core/method.ts";
import { mapOf } from "../../drawing/state-map.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import { onRecording } from "../recorded/shown-play.ts";
import { type Directions, findDirections } from "./directions.ts";
import { drawSummary } from "./draw-summary.ts";
import { ssxOptions } from "./options.ts";
import { prepareSummaries } from "./prepare-summaries.ts";
import { explainByRows, graphObstacle, summariseRecording } from "./recorded-summary.ts";
import { chooseRows, type Row, targetsOf } from "./rows.ts";
import type { Summary } from "./summarise.ts";

const GOAL_GUESSED = "A recording names no goal, so the endings that pay well are taken for it.";
const NO_GOAL = "A recording names no goal, and no ending pays well, so there is none.";

/** To the target of each row that is drawn; in any other picture, to that of the start's own meta-state. */
function direct<State>(
  subject: Subject<State>,
  summary: Summary<State>,
  { from, rows, random }: { from: State; rows?: readonly Row[]; random: Random },
): Directions[] {
  const { game } = subject;
  const start = rows ? 0 : summary.space.states.findIndex((state) => game.key(state) === game.key(from));
  if (start < 0) throw new UserError(`${game.title} does not list this start among its states.`);
  const ends =
    rows && !mapOf(game)
      ? rows.map(({ metaState }) => metaState)
      : [summary.metaStates.findIndex(({ members }) => members.includes(start))];
  return ends.map((metaState) => findDirections(subject, summary, { start, metaState, random }));
}

function listSummary<State>(
  game: Game<State>,
  { space, metaStates, objective, objectives }: Summary<State>,
): object {
  const keyOf = (state: number): string | number => game.key(space.states[state]);
  return {
    stateCount: space.states.length,
    objective,
    objectives,
    metaStates: metaStates.map(({ members, strategic, hasGoal }) => ({
      states: members.map(keyOf),
      strategic: strategic.map(keyOf),
      descriptions: strategic.map((state) => game.board.describe(space.states[state])),
      hasGoal,
    })),
  };
}

const options = ssxOptions.extend({
  directions: z.boolean().default(false).describe("say in words which moves lead from the start to a target"),
});

/** Luss, Dhurandhar and Liu, "Local Explanations for Reinforcement Learning" (AAAI 2023). */
export const ssx: Method<typeof options> = {
  name: "ssx",
  title: "SSX",
  aliases: ["SSX", "strategic", "meta-state"],
  options,
  obstacle: graphObstacle,
  prepare(subject, settings) {
    const { game } = subject;
    const recorded = onRecording(subject, (replay) => {
      const summary = summariseRecording(replay, settings);
      return explainByRows(replay, summary, {
        data: listSummary(replay.game, summary),
        estimated: [summary.reachesGoal ? GOAL_GUESSED : NO_GOAL],
      });
    });
    if (recorded) return recorded;
    const summaryFrom = prepareSummaries(subject, settings);
    return (from, random) => {
      const summary = summaryFrom(from, random);
      const { space, metaStates, fromStart } = summary;
      const keyOf = (state: number): string | number => game.key(space.states[state]);
      const rows = fromStart && chooseRows(metaStates, fromStart);
      const directions = settings.options.directions
        ? direct(subject, summary, { from, rows, random })
        : undefined;
      return {
        data: {
          ...listSummary(game, summary),
          rows: rows?.map((row) => ({ ...row, path: row.path.map(keyOf) })),
          directions: directions?.map((way) => ({ ...way, path: way.path.map(keyOf) })),
        },
        targets: targetsOf(summary, rows),
        draw: () => drawSummary(game, summary, { rows, directions }),
      };
    };
  },
};
