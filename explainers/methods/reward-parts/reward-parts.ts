import type { Method } from "../../core/method.ts";
import { frameSymbol } from "../../drawing/tiles.ts";
import { chooseDecision, decisionData, decisionOptions } from "../decisions/choose-decision.ts";
import { decisionSheet, SHEET_WIDTH } from "../decisions/sheet.ts";
import { BARS_KEY, BARS_NOTES, barTiles, describeBars, drawBars, noteOnOmitted } from "./draw-bars.ts";
import { playoutOptions, rewardPartsObstacle, valueParts } from "./value-parts.ts";

const options = decisionOptions.extend(playoutOptions.shape);

/** After Juozapaitis and others, "Explainable Reinforcement Learning via Reward Decomposition" (2019). */
export const rewardParts: Method<typeof options> = {
  name: "reward-parts",
  title: "Reward parts",
  aliases: ["reward decomposition"],
  options,
  sharesDefaultsOf: "saliency",
  obstacle: rewardPartsObstacle,
  prepare(subject, settings) {
    const { game } = subject;
    const { names, at, estimated } = valueParts(subject, settings.options, settings.random);
    return (start, random) => {
      const decision = chooseDecision(subject, { start, random, after: settings.options.after });
      const chart = { names, rows: at(decision.state), chosen: decision.action };
      return {
        data: {
          ...decisionData(game, decision),
          kinds: names,
          values: chart.rows.map((row) => ({ ...row, action: game.actions[row.action] })),
        },
        estimated,
        targets: [decision.state],
        draw: () =>
          decisionSheet(game, decision, {
            under: drawBars(game, chart, { width: SHEET_WIDTH, isThin: false }),
            key: BARS_KEY + noteOnOmitted(chart),
            words: describeBars(game, chart) + noteOnOmitted(chart),
            reasons: {
              tiles: barTiles(game, chart),
              notes: [...BARS_NOTES, noteOnOmitted(chart).trim()].filter(Boolean),
              legend: [frameSymbol("The move that the player made", "solid")],
            },
          }),
      };
    };
  },
};
