import { sha256 } from "#lib/core/common/sha256.ts";
import { withOwnAlt } from "#lib/core/stimuli/explanation/draw-explanations.ts";
import type { ExplanationOrigin, Wanted } from "#lib/core/stimuli/explanation/fields.ts";
import { AGENT_TYPE } from "#lib/core/stimuli/media/agent-file.ts";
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
  const { seed, game, legend, boardScale, strings, agents = [] } = plan.definition;
  const playersOf = (origins: ExplanationOrigin[]) => {
    const isNamed = (id: string): boolean => origins.some(({ file, policy }) => file && policy === id);
    return {
      agents: agents.filter(({ id }) => isNamed(id)),
      files: (plan.agentFiles ?? []).filter(({ agent }) => isNamed(agent)),
    };
  };
  // All that a drawing depends on. Its words are replaced afterwards.
  const keyOf = (origin: ExplanationOrigin): string =>
    sha256(JSON.stringify([origin, seed, game, legend, boardScale, playersOf([origin])]));
  const shown = plan.screens.filter(({ item }) => item === screen.item).flatMap(({ stimuli }) => stimuli);
  const origins = new Map(shown.filter(isWanted).map(({ origin }) => [keyOf(origin), origin]));
  const wanted = [...origins]
    .filter(([key]) => !keptDrawings.has(key))
    .map(([key, origin]) => ({ key, origin }));
  const players = playersOf(wanted.map(({ origin }) => origin));
  const failures = [...origins.keys()].flatMap((key) => {
    const kept = keptDrawings.get(key);
    return kept && "failure" in kept ? `An explanation could not be drawn. ${kept.failure}` : [];
  });
  return {
    failures: [...new Set(failures)],
    order:
      wanted.length > 0
        ? {
            wanted,
            setting: { seed, game, legend, boardScale, strings, agents: players.agents },
            files: players.files.map(({ name, sha256: hash }) => [name, { hash, mediaType: AGENT_TYPE }]),
          }
        : undefined,
    finished(stimulus) {
      if (!isWanted(stimulus)) return stimulus as Stimulus;
      const { alt, origin, isAnimated: _, ...placing } = stimulus;
      const key = keyOf(origin);
      const kept = keptDrawings.get(key);
      if (kept && "drawn" in kept) {
        for (const asset of kept.assets) bench.use(asset);
        return { ...placing, ...withOwnAlt(kept.drawn, alt), origin };
      }
      const words = !kept && origins.has(key) ? "Drawing the explanation…" : "This explanation is not drawn";
      return { ...placing, ...bench.use(placeholder(words)), alt: words, origin: { kind: "file", file: "" } };
    },
  };
}

function placeholder(words: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="240" viewBox="0 0 480 240"><rect width="480" height="240" rx="8" fill="#eef1f5"/><text x="240" y="128" text-anchor="middle" font-family="sans-serif" font-size="24" fill="#4a5565">${words}</text></svg>`;
  return assetOfPicture({ svg, width: 480, height: 240, description: words });
}
