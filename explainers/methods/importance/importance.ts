import type { Method } from "../../core/method.ts";
import { mapOf } from "../../drawing/state-map.ts";
import { onRecording } from "../recorded/shown-play.ts";
import { drawSummary } from "../ssx/draw-summary.ts";
import { ssxOptions } from "../ssx/options.ts";
import { prepareSummaries } from "../ssx/prepare-summaries.ts";
import { graphObstacle, summariseRecording } from "../ssx/recorded-summary.ts";
import { chooseRows, targetsOf } from "../ssx/rows.ts";
import { importantRecordedStates } from "./recorded-states.ts";
import { stateImportance, valueOptions, valuesObstacle } from "./state-importance.ts";

/** λ and the number of strategic states play no part in the clusters. */
const options = ssxOptions.omit({ lambda: true, strategic: true }).extend(valueOptions.shape);

/** Appendix D of the SSX paper: SSX's meta-states and picture, with each one's most important state as its target. */
export const importance: Method<typeof options> = {
  name: "importance",
  title: "Importance",
  aliases: ["important state", "important states"],
  options,
  sharesDefaultsOf: "ssx",
  obstacle: (game, chosen) => graphObstacle(game, chosen) ?? valuesObstacle(game, chosen),
  prepare(subject, settings) {
    const { game } = subject;
    const clustering = { ...settings.options, lambda: 0, strategic: 1 };
    const recorded = onRecording(subject, (replay) =>
      importantRecordedStates(replay, summariseRecording(replay, { ...settings, options: clustering })),
    );
    if (recorded) return recorded;
    const summaryFrom = prepareSummaries(subject, { ...settings, options: clustering });
    const importanceOf = stateImportance(subject, settings.options, settings.random);
    return (start, random) => {
      const found = summaryFrom(start, random);
      const { space, fromStart } = found;
      const keyOf = (state: number): string | number => game.key(space.states[state]);
      // Valuing states is the costly part, so only the meta-states that are drawn are kept.
      const drawn =
        fromStart && !mapOf(game)
          ? chooseRows(found.metaStates, fromStart).map(({ metaState }) => found.metaStates[metaState])
          : found.metaStates;
      const metaStates = drawn.map(({ members }, group) => {
        if (settings.options.values === "simulated")
          settings.onProgress?.(group / drawn.length, "valuing states");
        const scores = members.map((state) => importanceOf(space.states[state]));
        const score = Math.max(...scores);
        return { members, strategic: [members[scores.indexOf(score)]], hasGoal: false, score };
      });
      const summary = { ...found, metaStates };
      const rows = fromStart && chooseRows(metaStates, fromStart);
      return {
        data: {
          stateCount: space.states.length,
          metaStates: metaStates.map(({ members, strategic: [state], score }) => ({
            states: members.map(keyOf),
            important: keyOf(state),
            importance: score,
            description: game.board.describe(space.states[state]),
          })),
          rows: rows?.map((row) => ({ ...row, path: row.path.map(keyOf) })),
        },
        targets: targetsOf(summary, rows),
        draw: () => drawSummary(game, summary, { rows }),
      };
    };
  },
};
