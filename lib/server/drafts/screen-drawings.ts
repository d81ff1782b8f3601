import { keyOf, placeDrawing, requestFor } from "#lib/core/stimuli/explanation/drawing-request.ts";
import type { Wanted } from "#lib/core/stimuli/explanation/fields.ts";
import { assetOfPicture } from "#lib/core/stimuli/media/asset.ts";
import type { PlannedStimulus, Stimulus } from "#lib/core/stimuli/registry.ts";
import type { Workbench } from "#lib/core/stimuli/workbench.ts";
import type { PlannedScreen } from "#lib/core/study/plan/plan-stages.ts";
import type { StudyPlan } from "#lib/core/study/plan/plan-study.ts";
import type { DrawingOrder } from "./draw-for-screen.ts";
import { keptDrawings } from "./kept-drawings.ts";

type Drawings = {
  /** What is kept of an explanation, or else a placeholder. Its files are left on the workbench. */
  finished(stimulus: PlannedStimulus): Stimulus;
  /** What the screen's item still lacks, in any of its stages. */
  order?: DrawingOrder;
  failures: string[];
};

const isWanted = (stimulus: PlannedStimulus): stimulus is Wanted => stimulus.origin.kind === "explanation";

export function drawingsFor(screen: PlannedScreen, plan: StudyPlan, bench: Workbench): Drawings {
  const shown = plan.screens.filter(({ item }) => item === screen.item).flatMap(({ stimuli }) => stimuli);
  const requestOf = (stimulus: Wanted) => requestFor(stimulus, plan.definition, plan.agentFiles);
  const requests = new Map(
    shown
      .filter(isWanted)
      .map(requestOf)
      .map((request) => [keyOf(request), request]),
  );
  const wanted = [...requests]
    .filter(([key]) => !keptDrawings.has(key))
    .map(([key, request]) => ({ key, request }));
  const failures = [...requests.keys()].flatMap((key) => {
    const kept = keptDrawings.get(key);
    return kept && "failure" in kept ? `An explanation could not be drawn. ${kept.failure}` : [];
  });
  return {
    failures: [...new Set(failures)],
    order: wanted.length > 0 ? { wanted } : undefined,
    finished(stimulus) {
      if (!isWanted(stimulus)) return stimulus as Stimulus;
      const { alt: _alt, origin: _origin, isAnimated: _isAnimated, ...placing } = stimulus;
      const key = keyOf(requestOf(stimulus));
      const kept = keptDrawings.get(key);
      if (kept && "drawn" in kept) return { ...placing, ...placeDrawing(kept, stimulus, bench) };
      const words = !kept && requests.has(key) ? "Drawing the explanation…" : "This explanation is not drawn";
      return { ...placing, ...bench.use(placeholder(words)), alt: words, origin: { kind: "file", file: "" } };
    },
  };
}

function placeholder(words: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="240" viewBox="0 0 480 240"><rect width="480" height="240" rx="8" fill="#eef1f5"/><text x="240" y="128" text-anchor="middle" font-family="sans-serif" font-size="24" fill="#4a5565">${words}</text></svg>`;
  return assetOfPicture({ svg, width: 480, height: 240, description: words });
}
