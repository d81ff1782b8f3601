import { prepareExplainer } from "#explainers/prepare-explainer.ts";
import type { OnProgress } from "#explainers/progress.ts";
import { findMethod } from "#explainers/registry.ts";
import { groupBy } from "../../common/group-by.ts";
import { rosterOf } from "../agents/roster.ts";
import { chooseDecision } from "../board/choose-decision.ts";
import type { Workbench } from "../workbench.ts";
import type { Drawn, Wanted } from "./fields.ts";
import { storeExplanation } from "./store-explanation.ts";

/** Those that differ only in their start and question share a method's preparation, such as fitting a tree. */
export async function drawExplanations(
  wanted: Wanted[],
  bench: Workbench,
  onProgress?: OnProgress,
): Promise<Drawn[]> {
  const drawn: Drawn[] = [];
  const batches = [
    ...groupBy(wanted.entries(), ([, { origin }]) =>
      JSON.stringify({ ...origin, start: null, asked: undefined }),
    ).values(),
  ];
  for (const [index, batch] of batches.entries()) {
    const { game, policy, method: name, options } = batch[0][1].origin;
    const method = findMethod(name);
    const doing = `Drawing ${method.title} for ${game} ${policy}`;
    const report = (share: number): void => onProgress?.((index + share) / batches.length, doing);
    report(0);
    const subject = await rosterOf(bench).named(batch[0][1].origin).subject();
    const explain = prepareExplainer({
      method,
      subject,
      options,
      seed: bench.definition.seed,
      onProgress: (share) => report(share / 2),
    });
    const byStart = [...groupBy(batch, ([, { origin }]) => JSON.stringify([origin.start, origin.asked]))];
    for (const [done, [, alike]] of byStart.entries()) {
      const { start, asked } = alike[0][1].origin;
      const state = asked && chooseDecision(subject, { ...asked, seed: bench.definition.seed });
      const stored = await storeExplanation(explain(start, state), subject.game, bench);
      for (const [place, { alt, origin }] of alike) drawn[place] = withOwnAlt({ ...stored, origin }, alt);
      report((1 + (done + 1) / byStart.length) / 2);
    }
  }
  return drawn;
}

/** With the study's description in place of the method's, if it gives one. */
export function withOwnAlt(drawn: Drawn, alt?: string): Drawn {
  const panels = alt && drawn.panels && !drawn.clips ? { ...drawn.panels, alt } : drawn.panels;
  return { ...drawn, panels, alt: alt || drawn.alt };
}
