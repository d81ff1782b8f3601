import type { Path } from "../../common/problem.ts";
import { kindAskedBy } from "../../stimuli/registry.ts";
import { renderMarkdown } from "../../stimuli/render-markdown.ts";
import type { Workbench } from "../../stimuli/workbench.ts";
import { levelsOn } from "../design.ts";
import type { StudyDefinition } from "../file/schema.ts";
import { type Item, isPerCondition, type Side, type Step } from "../file/steps.ts";
import { planQuestions } from "./plan-questions.ts";
import { type PlannedScreen, planStages } from "./plan-stages.ts";
import { planStimuli, type Shown } from "./plan-stimuli.ts";

/** Mistakes recur on every screen of their item, so planning gives up past this many. */
export const MAX_FINDINGS = 20_000;

/** By an item's path: how far past its `start` each of its starts is, where they are not consecutive. */
export type Offsets = Map<string, number[]>;

const NOTHING_SHOWN: Shown = { fixed: [], named: [], lacksAgent: false };

export function isScored({ purpose, questions }: PlannedScreen): boolean {
  return purpose === "task" && questions.some(({ expected }) => expected !== undefined);
}

/** The places in `conditions` of those that get this item; `undefined` stands for everyone at once. */
export function audienceOf(
  { conditions }: StudyDefinition,
  step: Step,
  item: Item | undefined,
): (number | undefined)[] {
  if (!isPerCondition(step)) return [undefined];
  return conditions.flatMap(({ id }, index) => ((item?.condition ?? id) === id ? [index] : []));
}

/** The screens of each of the step's items, in each condition that gets it. */
export async function planStep(
  bench: Workbench<StudyDefinition>,
  step: Step,
  stepPath: Path,
  offsets?: Offsets,
): Promise<PlannedScreen[]> {
  const { definition } = bench;
  const stepHtml = await renderMarkdown(bench, step.text, [...stepPath, "text"]);
  const stepFeedback = await renderMarkdown(bench, step.feedback, [...stepPath, "feedback"]);
  const stagesHtml: string[] = [];
  for (const [index, { text }] of (step.stages ?? []).entries())
    stagesHtml.push(await renderMarkdown(bench, text, [...stepPath, "stages", index, "text"]));
  const screens: PlannedScreen[] = [];
  for (const [index, typed] of (step.items ?? [undefined]).entries()) {
    const path = typed ? [...stepPath, "items", index] : stepPath;
    const html = stepHtml + (await renderMarkdown(bench, typed?.text, [...path, "text"]));
    const feedbackHtml =
      (await renderMarkdown(bench, typed?.feedback, [...path, "feedback"])) || stepFeedback;
    for (const place of audienceOf(definition, step, typed)) {
      const condition =
        place === undefined ? undefined : { ...definition.conditions[place], path: ["conditions", place] };
      const merged = { ...condition?.factors, ...step.factors, ...typed?.factors };
      const factors = Object.keys(merged).length > 0 ? merged : undefined;
      const levels = levelsOn({ condition: condition?.id, factors }, definition, []);
      for (const offset of offsets?.get(path.join()) ?? Array(typed?.count ?? 1).keys()) {
        if (bench.findings.length > MAX_FINDINGS) return screens;
        const item = typed && advanced(typed, offset);
        const name = item && itemName(item, offset);
        const inStep = item ? `${step.id}-${name || index + 1}` : step.id;
        const shown = item
          ? await planStimuli(bench, { step, item, path, condition, levels })
          : NOTHING_SHOWN;
        const { sides, decision, earnings } = shown;
        const setting = { strings: definition.strings, sides, decision, earnings };
        const asked = shown.lacksAgent
          ? []
          : await planQuestions(bench, { step, stepPath, item, itemPath: path }, setting);
        const screen = {
          step: step.id,
          item: condition ? `${condition.id}-${inStep}` : inStep,
          baseItem: name || inStep,
          condition: condition?.id,
          factors,
          purpose: step.purpose,
          title: step.title,
          html,
          feedbackHtml,
          paired: item?.pair !== undefined,
          sides: item?.sides?.length,
          path,
        };
        screens.push(...planStages(bench, { step, screen, shown, asked, stagesHtml }));
      }
    }
  }
  return screens;
}

function advanced(item: Item, offset: number): Item {
  const advance = <T extends Side>(side: T): T => ({ ...side, start: side.start + offset });
  return {
    ...advance(item),
    pair: item.pair?.map(advance),
    sides: item.sides?.map(advance),
    stimuli: item.stimuli?.map(advance),
  };
}

/** "" if only its place in the step can name it. */
function itemName(item: Item, offset: number): string {
  if (item.id && item.matchOn)
    return `${item.id}-${(item.pair ?? item.sides ?? (item.policy ? undefined : item.stimuli) ?? [item])[0].start}`;
  if (item.id) return item.count > 1 ? `${item.id}-${offset + 1}` : item.id;
  const namesOf = (sides: Side[] = []): string[] =>
    sides.flatMap((side) => kindAskedBy(side)?.nameOf(side) || []);
  return namesOf(item.pair ?? item.sides ?? [item]).join("-") || (namesOf(item.stimuli)[0] ?? "");
}
