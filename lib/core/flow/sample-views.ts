// What a participant would be sent, with no participant: for the editor.
import { seededRandom } from "#explainers/math/random.ts";
import type { PlannedStimulus, Stimulus } from "../stimuli/registry.ts";
import type { Cell } from "../study/design.ts";
import type { EndingName } from "../study/file/endings.ts";
import type { PlannedScreen } from "../study/plan/plan-stages.ts";
import type { StudyPlan } from "../study/plan/plan-study.ts";
import { rewordScreens } from "../study/reword-screens.ts";
import { DRAFT_NUMBER, type Version } from "../study/version.ts";
import { Course } from "./course.ts";
import { drawAssignment } from "./draw-assignment.ts";
import type { Bearer } from "./participant.ts";
import type { SessionView, VisitView } from "./protocol.ts";
import { consentView, endingView, refusalView, sessionView } from "./views.ts";

function versionOf(plan: StudyPlan, built: Partial<Version> = {}): Version {
  return { ...plan, screens: [], ...built, id: "", studyId: plan.definition.id, number: DRAFT_NUMBER };
}

export function sampleConsent(plan: StudyPlan): VisitView {
  return consentView(versionOf(plan));
}

export function sampleEnding(plan: StudyPlan, name: EndingName): VisitView {
  if (name === "badLink" || name === "acceptFirst") return refusalView(versionOf(plan), name);
  const completionCode = name === "completed" ? (plan.definition.endings.completed.code ?? "EXAMPLE") : null;
  const hasTakenPart = /^(completed|failed|screenedOut)/.test(name);
  const bearer = { completionCode, mayWithdraw: hasTakenPart } as Bearer;
  return endingView(versionOf(plan), name, { identity: { parameters: {} }, bearer });
}

/** A session that stands at `screen`. Items, sides and options keep the file's order, so that nothing jumps as it is edited. */
export function sampleSession(
  plan: StudyPlan,
  { cell, screen }: { cell: Cell; screen: PlannedScreen },
  finished: (stimulus: PlannedStimulus) => Stimulus,
): SessionView {
  const index = plan.screens.findIndex(({ path, item, stage }) => {
    return path === screen.path && item === screen.item && stage === screen.stage;
  });
  const planned = plan.screens.with(index, screen);
  const steps = plan.definition.steps.map((step) => ({ ...step, shuffle: false }));
  const { order, labels } = drawAssignment(
    { definition: { ...plan.definition, steps }, screens: planned },
    cell.arms[0],
    seededRandom("sample"),
  );
  if (!order.includes(index)) {
    // Not in this draw's sample or list, so it takes the place of one that is.
    const alike = order.findIndex(
      (at) => planned[at].step === screen.step && planned[at].stage === screen.stage,
    );
    order[alike < 0 ? order.length : alike] = index;
  }
  const progress = order.indexOf(index);
  // Without the other screens' questions, so that a mistake in one of them is no obstacle.
  const met = order.map((at) => (at === index ? screen : { ...planned[at], questions: [] }));
  const version = versionOf(plan, rewordScreens({ ...plan, screens: met }, finished));
  const course = new Course(version, { order: [...order.keys()], labels, swapped: [] });
  const bearer = { progress, mayWithdraw: true } as Bearer;
  const view = sessionView(course, bearer, { failedTries: 0, answers: [] }) as SessionView;
  const screens = view.screens.map((each, position) =>
    position === progress || (position < progress && each.isInstructions)
      ? each
      : { ...each, html: "", stimuli: [] },
  );
  return { ...view, screens };
}
