import { isDeepStrictEqual } from "node:util";
import { traceConditions } from "./trace-across-versions.ts";
import type { Version } from "./version.ts";

/** Tells whether one of `versions`, which are oldest first, is the experiment that `model` is. Results pool those that are. */
export function isSameExperimentAs(model: Version, versions: Version[]): (version: Version) => boolean {
  const conditionOf = traceConditions(versions);
  const experimentOf = (version: Version): unknown => describe(version, (id) => conditionOf(version, id));
  const experiment = experimentOf(model);
  return (version) => isDeepStrictEqual(experimentOf(version), experiment);
}

/** All that participants are shown between consent and the end, and the plan. */
function describe(
  { definition, design, screens, guidesHtml, legend }: Version,
  idOf: (id: string) => string,
): unknown {
  return {
    screens: screens.map(({ condition, item, ...screen }) => ({
      ...screen,
      condition: condition && idOf(condition),
      item: item.slice(condition?.length),
    })),
    guides: new Map(Object.entries(guidesHtml).map(([id, html]) => [idOf(id), html])),
    legend,
    steps: definition.steps.map((step) => ({ ...step, items: null })),
    design: {
      ...definition.design,
      groups: design.cells.map(({ conditions }) => conditions.map(idOf)),
    },
    analysis: definition.analysis,
  };
}
