import { type Control, isAsked, type Question, questionTypes } from "../questions/registry.ts";
import { mediaView } from "../stimuli/media/view.ts";
import { mediaOf, type Stimulus, viewOf } from "../stimuli/registry.ts";
import { escapeHtml } from "../stimuli/render-markdown.ts";
import { type Screen, sideCaptions } from "../study/version.ts";
import type { Assignment } from "./assignment.ts";
import { type Course, type Stored, settle } from "./course.ts";
import type { AnswerReply, ScreenView } from "./protocol.ts";

export function labelOf(screen: Screen, { labels }: Assignment): string {
  return screen.condition === undefined ? "" : labels[screen.condition];
}

export function withLabel(text: string, label: string): string {
  return text.replaceAll("{label}", () => label);
}

export function htmlWithLabel(html: string, label: string): string {
  return withLabel(html, escapeHtml(label));
}

/** The conditions that have a guide, in the order met, since the file's order would tell which label is which. */
export function guidedIn({ version, assignment }: Course): string[] {
  const conditions = assignment.order.flatMap((index) => version.screens[index].condition ?? []);
  return [...new Set(conditions)].filter((condition) => version.guidesHtml[condition]);
}

export function givesFeedback({ purpose, feedbackHtml, questions, showsPoints = false }: Screen): boolean {
  const isJudged = questions.some(({ expected, repeats }) => expected !== undefined && !repeats);
  return showsPoints || (purpose === "training" && (feedbackHtml !== "" || isJudged));
}

const WITHHELD: ScreenView = {
  title: "",
  html: "",
  stimuli: [],
  questions: [],
  opensGuide: false,
  showsLegend: false,
  isInstructions: false,
  awaitsVerdict: false,
  givesFeedback: false,
  isWithheld: true,
};

/** A later stage is sent only while it is in progress, and what follows a screening only once that is passed. */
function isWithheld(course: Course, position: number, progress: number): boolean {
  if (course.isLaterStage(position)) return position !== progress;
  return position > progress && course.screen(position - 1).screenOut !== undefined;
}

/** How far a participant has come, with the answers that any rule tests. */
export type Standing = { progress: number; answers: Stored[] };

export function allScreens(course: Course, standing: Standing): ScreenView[] {
  const guided = guidedIn(course);
  return course.assignment.order.map((_, position) =>
    isWithheld(course, position, standing.progress)
      ? WITHHELD
      : screenView(course, position, standing, guided),
  );
}

/** The screens whose rules test an answer from `from` up to `progress`. */
export function dependingOn(course: Course, from: number, progress: number): number[] {
  return course.branching.filter((position) =>
    course.sourcesOf(position).some((source) => from <= source && source < progress),
  );
}

/** What a browser that has answered at `from` must be sent: the screens that are now revealed, or more settled. */
export function changedScreens(
  course: Course,
  from: number,
  standing: Standing,
  { isUnread }: { isUnread: boolean },
): AnswerReply["screens"] {
  const { progress } = standing;
  const passed = Array.from(
    { length: Math.min(progress + 1, course.length) - from },
    (_, step) => from + step,
  );
  const revealed = passed.filter((position) => position > from && isWithheld(course, position, from));
  const changed = [...new Set([...revealed, ...dependingOn(course, from, progress)])].filter(
    (position) => !isWithheld(course, position, progress),
  );
  // After a reload, the stage whose feedback is still to be read.
  if (isUnread && course.isLaterStage(from)) changed.push(from);
  if (changed.length === 0) return undefined;
  const guided = guidedIn(course);
  return changed.map((position) => ({ position, screen: screenView(course, position, standing, guided) }));
}

/** A screen with a rule may be passed over, and so does not count as having shown the guide. */
function opensGuideUnasked(course: Course, position: number): boolean {
  if (!course.version.opensGuideAtFirst) return false;
  const { condition } = course.screen(position);
  for (let earlier = 0; earlier < position; earlier++) {
    const screen = course.screen(earlier);
    if (screen.condition === condition && screen.stimuli.length > 0 && !screen.when) return false;
  }
  return course.screen(position).stimuli.length > 0;
}

function screenView(
  course: Course,
  position: number,
  { progress, answers }: Standing,
  guided: string[],
): ScreenView {
  const { definition } = course.version;
  const { screen, when, asks } = course.at(position);
  const { purpose, paired, sides = 0, stimuli } = screen;
  const label = labelOf(screen, course.assignment);
  const captions = sideCaptions(definition.strings, paired, sides);
  const guide = guided.indexOf(screen.condition ?? "");
  const givenAt = course.givenIn(answers);
  return {
    title: withLabel(screen.title, label),
    html: htmlWithLabel(screen.html, label),
    stimuli: stimuli
      .filter(({ inQuestion }) => !inQuestion)
      .map((stimulus, place) =>
        viewOf({ ...stimulus, caption: captions[place] ?? stimulus.caption } as Stimulus),
      ),
    questions: screen.questions.filter(isAsked).map((question, place) => ({
      prompt: withLabel(question.prompt, label),
      optional: question.optional,
      control: controlOf(question, screen, label),
      when: settle(asks[place], progress, givenAt),
    })),
    guide: guide < 0 ? undefined : guide,
    opensGuide: purpose === "training" || (guide >= 0 && opensGuideUnasked(course, position)),
    showsLegend: screen.showsLegend,
    isInstructions: definition.steps.some(({ id, instructions }) => id === screen.step && instructions),
    awaitsVerdict: purpose === "comprehension" || givesFeedback(screen),
    givesFeedback: givesFeedback(screen),
    when: settle(when, progress, givenAt),
    timeLimit: screen.timeLimit,
    leastTime: screen.leastTime,
    budget: screen.budget,
  };
}

function controlOf({ type, control, shown }: Question, { stimuli }: Screen, label: string): Control {
  const own: Record<string, unknown> = { ...control };
  for (const [key, value] of Object.entries(own)) {
    if (shown && Array.isArray(value)) own[key] = shown.map((index) => value[index]);
    if (key === "heading" && typeof value === "string") own[key] = withLabel(value, label);
  }
  if (questionTypes[type].takesPicture) own.picture = mediaView.of(mediaOf(stimuli[stimuli.length - 1])[0]);
  return own as Control;
}
