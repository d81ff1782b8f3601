import { groupBy } from "../../common/group-by.ts";
import { doubt, type Finding, type Path } from "../../common/problem.ts";
import { followsSides, isAsked, measuredAs, offeredBy, questionTypes } from "../../questions/registry.ts";
import type { Roster } from "../../stimuli/agents/roster.ts";
import type { StudyDefinition } from "../file/schema.ts";
import { isPerCondition, type Step } from "../file/steps.ts";
import type { PlannedScreen } from "../plan/plan-stages.ts";
import { isScored } from "../plan/plan-step.ts";
import type { StudyPlan } from "../plan/plan-study.ts";
import { auditChecks } from "./audit-checks.ts";
import { auditOrder } from "./audit-order.ts";
import { auditStimuli } from "./audit-stimuli.ts";
import { findRepeats } from "./find-repeats.ts";
import { findUnblindingText } from "./find-unblinding-text.ts";

/** What would weaken the result of a study that runs without fault. */
export function auditDesign(plan: StudyPlan, roster: Roster): Finding[] {
  const { definition, screens } = plan;
  const screensByStep = groupBy(screens, ({ step }) => step);
  return [
    ...definition.steps.flatMap((step, index) => [
      ...idleConfidence(step, screensByStep.get(step.id) ?? [], ["steps", index]),
      ...answersBySide(step, ["steps", index]),
      ...auditStep(plan, step, screensByStep.get(step.id) ?? [], ["steps", index]),
      ...auditStimuli(screensByStep.get(step.id) ?? [], ["steps", index, "items"], roster),
    ]),
    ...idleAgents(definition),
    ...findRepeats(plan),
    ...findUnblindingText(definition, screens),
    ...auditChecks(plan),
    ...auditRecruitment(definition),
  ];
}

function* idleAgents({ agents = [], steps }: StudyDefinition): Generator<Finding> {
  const used = steps
    .flatMap(({ items = [] }) => items)
    .flatMap((item) => [item, ...(item.pair ?? []), ...(item.sides ?? []), ...(item.stimuli ?? [])])
    .flatMap(({ policy, game }) => (game === undefined ? policy : []));
  for (const [index, { id }] of agents.entries())
    if (!used.includes(id))
      yield doubt(["agents", index, "id"], `No item has \`policy: ${id}\`, so nobody sees this agent.`);
}

function* idleConfidence(
  { purpose, questions }: Step,
  screens: PlannedScreen[],
  path: Path,
): Generator<Finding> {
  const index = questions.findIndex((question) => measuredAs(question) === "confidence");
  if (index >= 0 && purpose === "task" && !screens.some(isScored))
    yield doubt(
      [...path, "questions", index],
      "No question in this step has a right answer, so confidence cannot be set against accuracy.",
    );
}

function* answersBySide({ items, questions }: Step, path: Path): Generator<Finding> {
  if (!items?.some(({ pair }) => pair) || !questions.some(followsSides)) return;
  for (const [index, question] of questions.entries()) {
    if (followsSides(question) || measuredAs(question) === "confidence" || !isAsked(question)) continue;
    yield doubt(
      [...path, "questions", index],
      "The pair's sides are swapped at random, and only a stimulus-choice follows them. If this answer can refer to a side, ask it in a step of its own, where they stay put.",
    );
  }
}

function* auditStep(plan: StudyPlan, step: Step, screens: PlannedScreen[], path: Path): Generator<Finding> {
  const byCondition = groupBy(screens, ({ condition }) => condition);
  if (!screens.some(isScored)) return;
  const itemsPath = [...path, "items"];
  if (isPerCondition(step)) {
    const counts = plan.definition.conditions.map(({ id }) => ({
      id,
      count: new Set(byCondition.get(id)?.map(({ item }) => item)).size,
    }));
    if (counts.some(({ count }) => count !== counts[0].count)) {
      yield doubt(
        itemsPath,
        `Conditions have different numbers of items: ${counts.map(({ id, count }) => `${id} ${count}`).join(", ")}.`,
      );
    }
  }
  for (const [condition, own] of byCondition)
    yield* unbalancedKeys(own, condition ? ` in ${condition}` : "", itemsPath);
  yield* auditOrder(plan, step, screens, path);

  const origins = screens.flatMap(({ stimuli, condition }) =>
    stimuli.flatMap(({ origin }) => (origin.kind === "explanation" ? [{ ...origin, condition }] : [])),
  );
  for (const [noun, field] of [
    ["Conditions", "condition"],
    ["Policies", "policy"],
  ] as const) {
    const starts = [...groupBy(origins, (origin) => origin[field])].map(([name, own]) => ({
      name,
      list: [...new Set(own.map(({ start }) => start))].sort((a, b) => a - b).join(", "),
    }));
    const isMatched = field === "policy" && step.items?.some(({ matchOn }) => matchOn);
    if (!isMatched && starts.some(({ list }) => list !== starts[0].list)) {
      const lists = starts.map(({ name, list }) => `${name} has ${list}`).join("; ");
      yield doubt(itemsPath, `${noun} have different starts, so the start may explain the result: ${lists}.`);
    }
  }
}

function* unbalancedKeys(screens: PlannedScreen[], where: string, path: Path): Generator<Finding> {
  for (const [id, asked] of groupBy(
    screens.flatMap(({ questions }) => questions.filter(({ repeats }) => !repeats)),
    (question) => question.id,
  )) {
    const [{ type, unsure }] = asked;
    const keys = asked.flatMap(({ expected }) => expected ?? []);
    if (keys.length > 0 && keys.length < asked.length)
      yield doubt(path, `Only ${keys.length} of ${asked.length} items${where} have a right answer to ${id}.`);
    const options = [...new Set(asked.flatMap(offeredBy).map(({ value }) => value))].filter(
      (option) => option !== unsure,
    );
    const counts = options.map((option) => keys.filter((key) => key === option).length);
    if (questionTypes[type].isKeyUnbalanced?.(counts)) {
      const tally = options.map((option, index) => `${option} ${counts[index]}`).join(", ");
      yield doubt(
        path,
        `The answer key of ${id}${where} is unbalanced (${tally}), so one fixed answer beats chance.`,
      );
    }
  }
}

function* auditRecruitment({ recruitment, endings }: StudyDefinition): Generator<Finding> {
  const { completed, ...others } = endings;
  for (const [name, ending] of Object.entries(others)) {
    if ("code" in ending && ending.code && ending.code === completed.code)
      yield doubt(["endings", name, "code"], "This is the completion code, so it would earn the payment.");
  }
  if (recruitment.source === "mturk")
    yield doubt(["recruitment", "source"], "MTurk closed on 30 September 2026. Choose another recruiter.");
}
