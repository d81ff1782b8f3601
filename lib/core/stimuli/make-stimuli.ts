import { groupBy } from "../common/group-by.ts";
import { type Building, drawExplanations } from "./explanation/draw-explanations.ts";
import { planExplanation } from "./explanation/plan-explanation.ts";
import { type Keys, kindAskedBy, kindOf, type PlannedStimulus, type Stimulus } from "./registry.ts";
import type { Request, StimulusMaker } from "./stimulus-kind.ts";
import type { Workbench } from "./workbench.ts";

type AnyMaker = StimulusMaker<Keys, Stimulus, PlannedStimulus, Building>;

/** Of the kinds that need the games and methods. The registry cannot import those: the editor and the survey's server load it. */
const HEAVY_MAKERS = { explanation: { plan: planExplanation, build: drawExplanations } };

function makerOf(kind: ReturnType<typeof kindOf>): Partial<AnyMaker> {
  return (HEAVY_MAKERS as unknown as Record<string, AnyMaker>)[kind.kind] ?? kind;
}

export async function planStimulus(
  bench: Workbench,
  request: Request<Keys>,
): Promise<PlannedStimulus | undefined> {
  const kind = kindAskedBy(request.side);
  return kind && makerOf(kind).plan?.(request, bench);
}

/** Gives what each planned stimulus has become. */
export async function buildStimuli(
  planned: PlannedStimulus[],
  bench: Workbench,
  building: Building,
): Promise<(stimulus: PlannedStimulus) => Stimulus> {
  const built = new Map<PlannedStimulus, Stimulus>();
  for (const [kind, own] of groupBy(planned, kindOf)) {
    const made = (await makerOf(kind).build?.(own, bench, building)) ?? (own as Stimulus[]);
    for (const [index, stimulus] of own.entries()) {
      const { name, caption, onRequest, mustWatch, inQuestion } = stimulus;
      built.set(stimulus, { name, caption, onRequest, mustWatch, inQuestion, ...made[index] });
    }
  }
  return (stimulus) => built.get(stimulus) as Stimulus;
}
