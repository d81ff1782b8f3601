import { holdsUnder } from "../common/factors.ts";
import { testsIn, type When } from "../common/when.ts";
import { type Cell, cellName, levelsOn } from "../study/design.ts";
import type { PlannedScreen } from "../study/plan/plan-stages.ts";
import type { StudyPlan } from "../study/plan/plan-study.ts";
import { describeWhen } from "./describe-design.ts";

/** What the researcher would like to see. Whatever the step lacks gives way to its first. */
export type Wish = { step: number; item?: string; stage?: string };

export type Choice = { chosen?: string; options: { id: string; name: string }[] };

/** `screen` is absent if nobody in the cell sees it, and `notes` then say why. */
export type Picked = { screen?: PlannedScreen; items: Choice; stages: Choice; notes: string[] };

/** One of a step's screens, as a participant of `cell` may get it, and the others that there are to choose from. */
export function pickScreen({ definition, screens }: StudyPlan, cell: Cell, wish: Wish): Picked {
  const ofStep = screens.filter(({ path }) => path[1] === wish.step);
  const own = ofStep.filter(
    ({ condition }) => condition === undefined || cell.conditions.includes(condition),
  );
  const levelsOf = (screen: PlannedScreen) => levelsOn(screen, definition, cell.conditions);
  const isSeen = (screen: PlannedScreen): boolean => holdsUnder(screen.when, levelsOf(screen));
  // With one condition, an item keeps its name from cell to cell.
  const nameOf = ({ condition, baseItem, item }: PlannedScreen): string =>
    [cell.conditions.length > 1 && condition, baseItem ?? item].filter(Boolean).join(": ");
  const first = own.find((screen) => nameOf(screen) === wish.item) ?? own.find(isSeen) ?? own.at(0);
  const stages = own.filter(({ item }) => item === first?.item);
  const screen = stages.find(({ stage }) => stage && stage === wish.stage) ?? stages.find(isSeen) ?? first;
  const choices = {
    items: choiceOf(own.map(nameOf), screen && nameOf(screen)),
    stages: choiceOf(
      stages.flatMap(({ stage }) => stage ?? []),
      screen?.stage,
    ),
  };
  const nobody =
    definition.design.type === "within" ? "Nobody" : `Nobody in “${cellName(definition, cell.id)}”`;
  if (!screen) return { ...choices, notes: [`${nobody} sees this step: it has no item for them.`] };
  if (screen.when && !isSeen(screen)) {
    const what = !own.some(isSeen) ? "step" : stages.some(isSeen) ? "stage" : "item";
    return {
      ...choices,
      notes: [`${nobody} sees this ${what}. It is shown only if ${sayAll(screen.when)}.`],
    };
  }
  const levels = levelsOf(screen);
  const rule = screen.when && describeWhen(screen.when, levels);
  const notes = rule ? [`Shown only if ${rule}.`] : [];
  const isOwn = (id: string): boolean => screen.questions.some((each) => (each.repeats ?? each.id) === id);
  const questions = screen.questions.map((question) => {
    const { id, when } = question;
    if (!when) return question;
    if (!holdsUnder(when, levels)) {
      notes.push(`The question ${id} is left out here. It is asked only if ${sayAll(when)}.`);
      return question;
    }
    const open = describeWhen(when, levels);
    if (open) notes.push(`The question ${id} is asked only if ${open}.`);
    // There are no earlier answers to test, so it is shown.
    const looksBack = testsIn(when).some(({ test }) => test.question && !isOwn(test.question));
    return looksBack ? { ...question, when: undefined } : question;
  });
  return { ...choices, screen: { ...screen, questions }, notes };
}

function choiceOf(ids: string[], chosen?: string): Choice {
  return { chosen, options: [...new Set(ids)].map((id) => ({ id, name: id })) };
}

/** With its tests of factors, which `describeWhen` would settle. */
function sayAll(when: When): string {
  const unsettled = ({ factor, all, any, ...test }: When): When => ({
    ...test,
    question: factor ?? test.question,
    all: all?.map(unsettled),
    any: any?.map(unsettled),
  });
  return describeWhen(unsettled(when), {});
}
