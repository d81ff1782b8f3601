import type { Game } from "../../core/game.ts";
import type { Explainer } from "../../core/method.ts";
import type { Moment, Recording } from "../../core/recording.ts";
import { drawStrips, stepCaption } from "../../drawing/board-strips.ts";
import type { Random } from "../../math/random.ts";
import type { OnProgress } from "../../progress.ts";
import { lacksFeatures, lacksModel } from "../recorded/lacks.ts";
import type { Replay } from "../recorded/shown-play.ts";
import { TARGET_LEGEND, wayHeading } from "./draw-rows.ts";
import type { SsxOptions } from "./options.ts";
import { type RecordedGraph, recordedGraph } from "./recorded-graph.ts";
import { BOARDS_IN_ROW } from "./rows.ts";
import { type Summary, summarise } from "./summarise.ts";

/** Its space holds each merged state's most typical moment. */
export type RecordedSummary = RecordedGraph & Summary<Moment>;

export function graphObstacle(game: Game, options?: Record<string, unknown>): string | undefined {
  const local = (["steps", "after", "directions"] as const).find((option) => options?.[option]);
  return lacksFeatures(game) ?? (local && lacksModel(game, `the option ${local}`));
}

/** SSX on the whole graph of a recording, once for all starts. */
export function summariseRecording(
  { game, recording }: Replay,
  settings: { options: SsxOptions; random: Random; onProgress?: OnProgress },
): RecordedSummary {
  const found = recordedGraph(recording, { states: settings.options.states, random: settings.random });
  const { visits, stateOf, graph, goal } = found;
  const holds = (moment: Moment): boolean => stateOf.get(moment) === goal;
  const withGoal = { ...game, predicates: { goal: { title: "the episode ends well", holds } } };
  return {
    ...found,
    ...summarise(withGoal, { states: visits.map(([typical]) => typical), graph }, settings),
  };
}

function stepOf({ episodes, episodeOf }: Recording, moment: Moment): number {
  return moment - episodes[episodeOf(moment)].first;
}

/** The real play that led to `target`: the last moment of each of the states before its own. */
function wayTo({ stateOf }: RecordedGraph, recording: Recording, target: Moment): Moment[] {
  const way = [target];
  const first = target - stepOf(recording, target);
  for (let moment = target - 1; moment >= first && way.length < BOARDS_IN_ROW; moment--)
    if (stateOf.get(moment) !== stateOf.get(way[0])) way.unshift(moment);
  return way;
}

/** For each episode that meets the state, its most typical visit. */
function distinctVisits(recording: Recording, visits: readonly Moment[]): Moment[] {
  const met = new Set<number>();
  return visits.filter((moment) => met.size < met.add(recording.episodeOf(moment)).size);
}

/**
 * A row for each meta-state, in the order in which play tends to meet them, and the goal's last. Start N shows the Nth
 * episode that meets the row's target, which is its first strategic state.
 */
export function explainByRows(
  { game, recording }: Replay,
  summary: RecordedSummary,
  { data, estimated }: { data: object; estimated: readonly string[] },
): Explainer<Moment> {
  const ordered = summary.metaStates
    .map(({ strategic: [target], hasGoal }, metaState) => {
      const visits = distinctVisits(recording, summary.visits[target]);
      const when = visits.reduce((sum, moment) => sum + stepOf(recording, moment), 0) / visits.length;
      return { metaState, hasGoal, visits, when };
    })
    .sort((a, b) => Number(a.hasGoal) - Number(b.hasGoal) || a.when - b.when);
  return (start) => {
    const rows = ordered.map(({ metaState, visits }) => {
      const path = wayTo(summary, recording, visits[recording.episodeOf(start) % visits.length]);
      return { metaState, path, firstStep: stepOf(recording, path[0]) };
    });
    const strips = rows.map(({ path }, row) => ({
      title: `Row ${row + 1} of boards`,
      heading: wayHeading(row),
      frames: path.map((state, index) => {
        const [highlight, caption] = [index === path.length - 1, stepCaption(stepOf(recording, state))];
        return { state, highlight, caption: highlight ? `Target: ${caption.toLowerCase()}` : caption };
      }),
    }));
    const count = rows.length === 1 ? "One row" : `${rows.length} rows`;
    return {
      data: { stateCount: summary.visits.length, ...data, rows },
      estimated: [...summary.estimated, ...estimated],
      targets: rows.map(({ path }) => path[path.length - 1]),
      draw: () =>
        drawStrips(game.board, strips, {
          align: "right",
          highlighted: TARGET_LEGEND,
          summary: `${count} of boards. A row runs from left to right and ends in its target, framed and on pink.`,
        }),
    };
  };
}
