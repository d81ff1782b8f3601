import { doubt, type Finding, mistake, type Path } from "../../common/problem.ts";
import { rubricOf } from "../../questions/text/rubric.ts";
import { kindAskedBy } from "../../stimuli/registry.ts";
import { cellsOf } from "../design.ts";
import { creditMeasureOf, DERIVED_MEASURES } from "../file/analysis-plan.ts";
import type { StudyDefinition } from "../file/schema.ts";
import { type Item, isPerCondition, type Step } from "../file/steps.ts";
import { audienceOf } from "../plan/plan-step.ts";
import { boardsAskedIn } from "../plan/plan-stimuli.ts";
import { checkPlanAlone, namedIn } from "./check-plan.ts";
import { checkRubrics } from "./check-rubrics.ts";
import { checkStages, storedQuestionsOf } from "./check-stages.ts";
import { checkTests } from "./check-tests.ts";
import { visibleTexts } from "./find-unblinding-text.ts";
import { ids, repeats, unknown } from "./names.ts";

/** Mistakes between one part of a well-formed file and another. */
export function findInconsistencies(definition: StudyDefinition): Finding[] {
  const { conditions, steps } = definition;
  return [
    ...repeats(ids(conditions), (index) => ["conditions", index, "id"]),
    ...repeats(ids(steps), (index) => ["steps", index, "id"]),
    ...inDesign(definition),
    ...steps.flatMap((step, index) => [...inStep(definition, step, ["steps", index])]),
    ...checkTests(definition),
    ...inMeasures(definition),
    ...checkRubrics(definition),
    ...unfilledLabels(definition),
    ...inRecruitment(definition),
    ...inAnalysis(definition),
  ];
}

function* inDesign(definition: StudyDefinition): Generator<Finding> {
  const { design, conditions } = definition;
  const groups = design.groups ?? [];
  if ((design.type === "mixed") !== groups.length > 0) {
    const message = design.groups
      ? "Only a design of `type: mixed` has groups."
      : "A mixed design needs `groups`.";
    yield mistake(["design", "groups"], message);
    return;
  }
  yield* repeats(ids(groups), (index) => ["design", "groups", index, "id"]);
  for (const [index, group] of groups.entries()) {
    const pathOf = (place: number): Path => ["design", "groups", index, "conditions", place];
    yield* repeats(group.conditions, pathOf);
    yield* group.conditions.flatMap((id, place) => unknown("condition", id, ids(conditions), pathOf(place)));
  }
  const cells = cellsOf(definition);
  for (const [index, { id }] of conditions.entries()) {
    if (!cells.some((cell) => cell.conditions.includes(id)))
      yield mistake(["conditions", index, "id"], "No group has this condition.");
  }
  if (!design.labelNames) return;
  const needed =
    design.labels === "fixed" ? conditions.length : Math.max(...cells.map((cell) => cell.conditions.length));
  if (design.labelNames.length < needed) yield mistake(["design", "labelNames"], `Give ${needed} names.`);
  if (design.labels === "balanced")
    yield* repeats(design.labelNames, (index) => ["design", "labelNames", index]);
}

function* inStep(definition: StudyDefinition, step: Step, path: Path): Generator<Finding> {
  const { steps } = definition;
  yield* checkStages(definition, step, path);
  for (const [index, item] of (step.items ?? []).entries())
    yield* inItem(definition, step, item, [...path, "items", index]);
  if (step.sample) {
    const pools = new Map<number | undefined, number>();
    for (const item of step.items ?? [undefined]) {
      for (const audience of audienceOf(definition, step, item))
        pools.set(audience, (pools.get(audience) ?? 0) + (item?.count ?? 1));
    }
    const fewest = Math.min(...pools.values());
    if (step.sample > fewest)
      yield mistake([...path, "sample"], `This is more than the ${fewest} to draw from.`);
  }
  yield* idleFeedback(step, step.feedback, path);
  if (boardsAskedIn(step).length > 1) {
    yield mistake(
      [...path, "questions"],
      "A screen shows one board, so it can ask only one next-action question.",
    );
  }
  if (!isPerCondition(step) && JSON.stringify(step).includes("{label}")) {
    yield mistake(
      [...path, step.perCondition === false ? "perCondition" : "id"],
      "{label} has no meaning in a step that is not per condition. Add `perCondition: true`.",
    );
  }
  if (step.instructions && step.questions.length > 0)
    yield mistake([...path, "instructions"], "Only a page without questions can be kept at hand.");
  if (step.among === undefined) return;
  const hosts = steps.filter((other) => other.among === undefined);
  yield* unknown("step with a place of its own called", step.among, ids(hosts), [...path, "among"]);
  if (isPerCondition(step))
    yield mistake(
      [...path, "among"],
      "A step among another's screens is shown once. Add `perCondition: false`.",
    );
}

function* inItem({ conditions }: StudyDefinition, step: Step, item: Item, path: Path): Generator<Finding> {
  yield* unknown("condition", item.condition, ids(conditions), [...path, "condition"]);
  if (item.condition && !isPerCondition(step))
    yield mistake([...path, "condition"], "The step has `perCondition: false`, so everyone sees this item.");
  if (item.pair && kindAskedBy(item))
    yield mistake([...path, "pair"], "Give `file` or `policy` on each side of the pair, not on the item.");
  if (item.sides && (item.pair || kindAskedBy(item)))
    yield mistake([...path, "sides"], "Beside `sides`, put any other stimulus in `stimuli`.");
  const counted =
    item.pair ?? item.sides ?? (item.stimuli && !kindAskedBy(item) ? item.stimuli.slice(0, 1) : [item]);
  if (item.count > 1 && counted.some(({ policy, file }) => file || !policy))
    yield mistake([...path, "count"], "Only stimuli generated from a `policy` can be counted up.");
  const given = {
    start: item.start > 1,
    game: item.game,
    method: item.method,
    options: item.options,
    alt: item.alt,
  };
  const idle =
    item.file || item.policy || item.frames
      ? undefined
      : Object.entries(given).find(([, value]) => value)?.[0];
  if (idle) {
    const remedy = item.pair
      ? "Give it on each side of the pair."
      : "Add one, or the screen shows no picture.";
    yield mistake(
      [...path, idle],
      `This has no effect without a \`policy\` or a \`file\` beside it. ${remedy}`,
    );
  }
  yield* idleFeedback(step, item.feedback, path);
}

function idleFeedback({ purpose }: Step, feedback: string | undefined, path: Path): Finding[] {
  return feedback && purpose !== "training"
    ? [
        doubt(
          [...path, "feedback"],
          "Nobody will see this: only a step with `purpose: training` gives feedback.",
        ),
      ]
    : [];
}

/** Results pool whatever shares a name, so one name must mean one kind of thing. */
function* inMeasures({ steps, strings }: StudyDefinition): Generator<Finding> {
  const meanings = new Map<string, string>();
  for (const [stepIndex, step] of steps.entries()) {
    for (const { index, question } of step.purpose === "task" ? storedQuestionsOf(step, strings) : []) {
      const scale = "scale" in question ? question.scale : undefined;
      for (const [key, name, meaning] of [
        ["id", question.id, `a ${question.type} question`],
        ["scale", scale, "a scale"],
      ] as const) {
        if (name === undefined) continue;
        const earlier = meanings.get(name) ?? meaning;
        meanings.set(name, earlier);
        if (earlier !== meaning)
          yield mistake(
            ["steps", stepIndex, "questions", index, key],
            `"${name}" already names ${earlier}, and results would mix the two.`,
          );
      }
    }
  }
}

function unfilledLabels(definition: StudyDefinition): Finding[] {
  const isFilled = (path: Path): boolean =>
    path.length > 1 &&
    path[0] !== "endings" &&
    ["title", "text", "prompt", "feedback", "guide"].includes(String(path.at(-1)));
  return visibleTexts(definition, [])
    .filter(({ path, text }) => text.includes("{label}") && !isFilled(path))
    .map(({ path }) =>
      mistake(
        path,
        "{label} is not filled in here, only in a step's title, text, prompts and feedback, and in a guide.",
      ),
    );
}

function* inRecruitment({ recruitment, endings }: StudyDefinition): Generator<Finding> {
  const { source, returnUrl } = recruitment;
  if (source === "prolific" && !endings.completed.code) {
    yield mistake(
      ["endings", "completed", "code"],
      "Prolific needs its completion code. Copy it from your study there.",
    );
  }
  if (source === "sona" && !returnUrl) {
    yield mistake(
      ["recruitment", "returnUrl"],
      "To grant credit, SONA needs its client-side completion URL as `returnUrl`. It shows that once its Study URL is your link, ending in ?id=%SURVEY_CODE%.",
    );
  }
  if (source === "mturk" && returnUrl)
    yield mistake(["recruitment", "returnUrl"], "MTurk's link says where to return. Remove this key.");
}

function* inAnalysis({ analysis, steps, strings }: StudyDefinition): Generator<Finding> {
  const asked = steps
    .filter(({ purpose }) => purpose === "task")
    .flatMap((step) => storedQuestionsOf(step, strings).map(({ question }) => question));
  const scales = asked.flatMap((question) => ("scale" in question && question.scale ? [question.scale] : []));
  if (!analysis) return;
  const own = [...new Set([...DERIVED_MEASURES, ...ids(asked), ...ids(asked.flatMap(rubricOf)), ...scales])];
  const declared = ids(analysis.measures ?? []);
  yield* checkPlanAlone(analysis, ["analysis"]);
  for (const [index, id] of declared.entries())
    if (own.includes(id))
      yield mistake(["analysis", "measures", index, "id"], `"${id}" already names a measure.`);
  for (const { name, path } of namedIn(analysis)) {
    if (!asked.some(({ id }) => name === creditMeasureOf(id)))
      yield* unknown("measure", name, [...own, ...declared], ["analysis", ...path]);
  }
}
