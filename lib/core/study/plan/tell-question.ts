import { findMethod } from "#explainers/registry.ts";
import { doubt, type Path } from "../../common/problem.ts";
import type { PlayerName } from "../../stimuli/agents/roster.ts";
import type { ExplanationOrigin } from "../../stimuli/explanation/fields.ts";
import type { PlannedStimulus } from "../../stimuli/registry.ts";
import type { Workbench } from "../../stimuli/workbench.ts";

/** Notes in an explanation's origin which board its screen asks about, if it explains that player and its method cares. */
export function tellQuestion(
  bench: Workbench,
  stimulus: PlannedStimulus,
  { player, asked, path }: { player: PlayerName; asked: ExplanationOrigin["asked"]; path: Path },
): PlannedStimulus {
  const { origin } = stimulus;
  if (origin.kind !== "explanation") return stimulus;
  const isSamePlayer = (["game", "policy", "file"] as const).every((key) => origin[key] === player[key]);
  const use = isSamePlayer ? findMethod(origin.method).useOfQuestion?.(origin.options) : undefined;
  if (use?.warning) bench.findings.push(doubt(path, use.warning));
  return use?.isUsed ? ({ ...stimulus, origin: { ...origin, asked } } as PlannedStimulus) : stimulus;
}
