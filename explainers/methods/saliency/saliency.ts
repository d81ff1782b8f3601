import type { Method } from "../../core/method.ts";
import { chooseDecision, decisionData, decisionOptions } from "../decisions/choose-decision.ts";
import { decisionSheet, SHEET_WIDTH } from "../decisions/sheet.ts";
import {
  describeSaliency,
  drawFeatureBars,
  drawSaliencyOver,
  featureBars,
  SALIENCY_KEYS,
  saliencyLegend,
  saliencyNotes,
  showsNothing,
} from "./draw-saliency.ts";
import { measureSaliency, type Saliency, saliencyObstacle } from "./measure-saliency.ts";

function dataOf(found: Saliency): object {
  if (found.over !== "things") return found;
  return { ...found, things: found.things.map(({ name, where }) => ({ name, where })) };
}

/** After Greydanus and others, "Visualizing and Understanding Atari Agents" (ICML 2018): perturb what the agent sees, and ask it again. */
export const saliency: Method<typeof decisionOptions> = {
  name: "saliency",
  title: "Saliency",
  aliases: [],
  options: decisionOptions,
  obstacle: saliencyObstacle,
  prepare(subject, settings) {
    const { game } = subject;
    const { at, estimated } = measureSaliency(subject, settings.random);
    return (start, random) => {
      const decision = chooseDecision(subject, { start, random, after: settings.options.after });
      const found = at(decision.state);
      return {
        data: { ...decisionData(game, decision), ...dataOf(found) },
        estimated,
        targets: [decision.state],
        draw() {
          const words = describeSaliency(game, found);
          return decisionSheet(game, decision, {
            over: drawSaliencyOver(game, found),
            under: found.over === "features" ? drawFeatureBars(found, SHEET_WIDTH) : undefined,
            key: showsNothing(found) ? words : SALIENCY_KEYS[found.over],
            words,
            reasons: {
              bars: featureBars(found),
              lines: showsNothing(found) ? [words] : undefined,
              notes: saliencyNotes(found.over),
              legend: saliencyLegend(found.over),
            },
          });
        },
      };
    };
  },
};
