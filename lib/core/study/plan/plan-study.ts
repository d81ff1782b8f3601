import { findAgents, findMethod } from "#explainers/registry.ts";
import { mistake } from "../../common/problem.ts";
import { rosterOf } from "../../stimuli/agents/roster.ts";
import { NO_METHOD } from "../../stimuli/explanation/fields.ts";
import { assetOfPicture } from "../../stimuli/media/asset.ts";
import type { Stimulus } from "../../stimuli/registry.ts";
import { renderMarkdown } from "../../stimuli/render-markdown.ts";
import type { Workbench } from "../../stimuli/workbench.ts";
import { workOutDesign } from "../design.ts";
import type { EndingName } from "../file/endings.ts";
import type { StudyDefinition } from "../file/schema.ts";
import { MAX_QUESTIONS, questionsOf } from "../file/steps.ts";
import { VERSION_FORMAT, type VersionContent } from "../version.ts";
import type { PlannedScreen } from "./plan-stages.ts";
import { audienceOf, MAX_FINDINGS, type Offsets, planStep } from "./plan-step.ts";

const MAX_SCREENS_SIZE = 16_000_000;
const MOST_ON_A_SCREEN = 50;
const TOO_MUCH_TEXT = "Repeated on every item's screen, the steps' texts are over the limit of 16 MB.";

/** A whole version but for its explanations, which are still to be drawn. */
export type StudyPlan = Omit<VersionContent, "screens"> & { screens: PlannedScreen[] };

/** Leaves its mistakes on the workbench, and gives no plan if the study is past a limit. */
export async function planStudy(
  bench: Workbench<StudyDefinition>,
  offsets?: Offsets,
): Promise<StudyPlan | undefined> {
  const { definition } = bench;
  const excess = excessOf(definition);
  if (excess) {
    bench.findings.push(mistake(["steps"], excess));
    return undefined;
  }
  spellLevelsAlike(definition);
  const roster = rosterOf(bench);
  await roster.enlist();
  const screens: PlannedScreen[] = [];
  for (const [index, step] of definition.steps.entries())
    screens.push(...(await planStep(bench, step, ["steps", index], offsets)));
  if (bench.findings.length > MAX_FINDINGS) {
    bench.findings.push(
      mistake(["steps"], "There are too many problems to go on. Mend those listed, and check again."),
    );
    return undefined;
  }
  const size = screens.reduce((sum, { html, feedbackHtml }) => sum + html.length + feedbackHtml.length, 0);
  if (size > MAX_SCREENS_SIZE) bench.findings.push(mistake(["steps"], TOO_MUCH_TEXT));
  // Where a condition or step is named twice, that is the mistake, and every item would repeat it.
  const hasDistinctIds = [definition.conditions, definition.steps].every(
    (list) => new Set(list.map(({ id }) => id)).size === list.length,
  );
  const named = new Set<string>();
  for (const { item, stage, path } of hasDistinctIds ? screens : []) {
    if (named.has(`${item} ${stage}`))
      bench.findings.push(
        mistake(path, "Results would not tell this item from an earlier one. Give it its own `id` or start."),
      );
    named.add(`${item} ${stage}`);
  }
  const guidesHtml: Record<string, string> = {};
  for (const [index, { id, guide, method }] of definition.conditions.entries()) {
    if (method && method !== NO_METHOD)
      await bench.attempt(["conditions", index, "method"], () => findMethod(method));
    guidesHtml[id] = await renderMarkdown(bench, guide, ["conditions", index, "guide"]);
  }
  const endingsHtml = {} as Record<EndingName, string>;
  for (const [name, { text }] of Object.entries(definition.endings)) {
    endingsHtml[name as EndingName] = await renderMarkdown(bench, text, ["endings", name, "text"]);
  }
  const consentHtml = await renderMarkdown(bench, definition.consent, ["consent"]);
  return {
    format: VERSION_FORMAT,
    definition,
    consentHtml,
    endingsHtml,
    guidesHtml,
    opensGuideAtFirst: true,
    legend: await planLegend(bench),
    screens,
    ...(roster.files.length > 0 && { agentFiles: roster.files }),
    design: workOutDesign(definition, screens),
  };
}

/** A level takes its first spelling, in whatever letter case it is typed later. */
function spellLevelsAlike({ conditions, steps }: StudyDefinition): void {
  const spellings = new Map<string, string>();
  for (const { factors = {} } of [...conditions, ...steps.flatMap((step) => [step, ...(step.items ?? [])])]) {
    for (const [factor, level] of Object.entries(factors)) {
      const key = `${factor} ${level.toLowerCase()}`;
      factors[factor] = spellings.get(key) ?? level;
      spellings.set(key, factors[factor]);
    }
  }
}

function excessOf(definition: StudyDefinition): string | undefined {
  let questions = 0;
  let size = 0;
  for (const step of definition.steps) {
    const stepSize = JSON.stringify({ ...step, items: undefined }).length;
    const asked = questionsOf(step, definition.strings).map(({ index }) => step.questions[index].id);
    const counts = step.stages?.map(({ ask }) => asked.filter((id) => ask.includes(id)).length) ?? [
      asked.length,
    ];
    if (Math.max(...counts) > MOST_ON_A_SCREEN)
      return `A screen of the step ${step.id} has ${Math.max(...counts)} questions and rows, over the limit of ${MOST_ON_A_SCREEN}.`;
    for (const item of step.items ?? [undefined]) {
      const screens = audienceOf(definition, step, item).length * (item?.count ?? 1);
      questions += screens * counts.reduce((sum, count) => sum + Math.max(1, count), 0);
      size += screens * counts.length * (stepSize + JSON.stringify(item ?? {}).length);
    }
  }
  if (questions > MAX_QUESTIONS)
    return `The study has ${questions} questions and pages, over the limit of ${MAX_QUESTIONS}.`;
  return size > MAX_SCREENS_SIZE ? TOO_MUCH_TEXT : undefined;
}

async function planLegend(bench: Workbench<StudyDefinition>): Promise<Stimulus[]> {
  const { game, legend: captions } = bench.definition;
  const agents = game === undefined ? undefined : await bench.attempt(["game"], () => findAgents(game));
  if (game === undefined && captions)
    bench.findings.push(mistake(["legend"], "A legend belongs to a `game`, and the study names none."));
  if (game === undefined || !agents) return [];
  const { legend } = agents[0].game.board;
  if (captions && captions.length !== legend.length) {
    const defaults = legend.map(({ description }) => `"${description}"`).join(", ");
    bench.findings.push(mistake(["legend"], `Give ${legend.length} captions, in place of ${defaults}.`));
  }
  return legend.map((entry, index) => ({
    ...bench.use(assetOfPicture(entry)),
    alt: "",
    caption: captions?.[index] ?? entry.description,
    origin: { kind: "board", game },
  }));
}
