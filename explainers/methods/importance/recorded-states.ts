import type { Explainer } from "../../core/method.ts";
import type { Moment } from "../../core/recording.ts";
import { recordedImportance } from "../recorded/recorded-importance.ts";
import type { Replay } from "../recorded/shown-play.ts";
import { explainByRows, type RecordedSummary } from "../ssx/recorded-summary.ts";

/** Each meta-state's most important merged state, by the mean importance of its moments. An ending has none. */
export function importantRecordedStates(replay: Replay, summary: RecordedSummary): Explainer<Moment> {
  const { visits, endings, space } = summary;
  const { of, estimated } = recordedImportance(replay);
  const scoreOf = (state: number): number =>
    endings.has(state)
      ? 0
      : visits[state].reduce((sum, moment) => sum + of(moment), 0) / visits[state].length;
  const metaStates = summary.metaStates.map(({ members }) => {
    const scores = members.map(scoreOf);
    const score = Math.max(...scores);
    return { members, strategic: [members[scores.indexOf(score)]], hasGoal: false, score };
  });
  const listed = metaStates.map(({ members, strategic: [state], score }) => ({
    states: members.map((member) => space.states[member]),
    important: space.states[state],
    importance: score,
    description: replay.game.board.describe(space.states[state]),
  }));
  return explainByRows(
    replay,
    { ...summary, metaStates },
    {
      data: { metaStates: listed },
      estimated: [...estimated, "A merged state's importance is the mean over its moments."],
    },
  );
}
