import { mistake, type Path } from "../../common/problem.ts";
import { allOf, testsIn, type When } from "../../common/when.ts";
import { isAsked, type Question, questionTypes } from "../../questions/registry.ts";
import { rubricInStage } from "../../questions/text/rubric.ts";
import { isOnePicture, kindOf, type PlannedStimulus } from "../../stimuli/registry.ts";
import type { Workbench } from "../../stimuli/workbench.ts";
import { idInStage, type Stage, type Step } from "../file/steps.ts";
import type { Screen } from "../version.ts";
import type { Asked } from "./plan-questions.ts";
import type { Shown } from "./plan-stimuli.ts";

export type PlannedScreen = Omit<Screen, "stimuli"> & { stimuli: PlannedStimulus[]; path: Path };

/** An item in one condition, before it is cut into stages. `stagesHtml` is each stage's own text. */
type Whole = {
  step: Step;
  screen: Omit<PlannedScreen, "stimuli" | "questions" | "showsLegend">;
  shown: Pick<Shown, "fixed" | "named">;
  asked: Asked[];
  stagesHtml: string[];
};

/** One screen for each stage, or one for all if the step has none. */
export function planStages(bench: Workbench, whole: Whole): PlannedScreen[] {
  const { step, screen, shown, asked, stagesHtml } = whole;
  const lastAsking = step.stages?.findLast(({ ask }) => ask.length > 0) ?? step.stages?.at(-1);
  return (step.stages ?? [undefined]).map((stage, index) => {
    const own = stage ? askedIn(step, stage, asked) : asked.map(({ question }) => question);
    const questions = [...own.filter(isAsked), ...own.filter((question) => !isAsked(question))];
    const named =
      stage?.show.flatMap((wanted) => shown.named.filter(({ name }) => name === wanted)) ?? shown.named;
    const stimuli = handPicture(bench, screen, [...shown.fixed, ...named], questions);
    const html = screen.html + (stagesHtml[index] ?? "");
    return {
      ...screen,
      stage: stage?.id,
      title: stage?.title ?? screen.title,
      html,
      feedbackHtml: stage === lastAsking ? screen.feedbackHtml : "",
      when: allOf(
        step.when,
        stage?.when,
        html === "" && stimuli.length === 0 ? anyAsked(questions) : undefined,
      ),
      screenOut: step.screenOut,
      timeLimit: stage?.timeLimit ?? step.timeLimit,
      leastTime: stage?.leastTime ?? step.leastTime,
      showsPoints: (step.showPoints && questions.some(({ credit }) => credit !== undefined)) || undefined,
      budget: step.budget,
      stimuli,
      showsLegend:
        step.legend ?? (step.instructions || stimuli.some((stimulus) => kindOf(stimulus).showsGame)),
      questions,
    };
  });
}

function askedIn(step: Step, stage: Stage, asked: Asked[]): Question[] {
  return stage.ask.flatMap((wanted) =>
    asked
      .filter(({ index }) => step.questions[index].id === wanted)
      .map((each) => {
        const { question } = each;
        const id = idInStage(step, stage, each);
        if (id === question.id) return question;
        return {
          ...question,
          id,
          ...(question.name && { name: `${question.name} (${stage.id})` }),
          repeats: question.id,
          credit: undefined,
          scale: question.scale && `${question.scale}-${stage.id}`,
          rubric: rubricInStage(question.rubric, stage.id),
        };
      }),
  );
}

/** When any of them is asked, if that is known before their screen is shown. */
function anyAsked(questions: Question[]): When | undefined {
  const isOwn = (id?: string): boolean =>
    questions.some((question) => (question.repeats ?? question.id) === id);
  const whens = questions.filter(({ when }) => !isOwn(when?.question)).map(({ when }) => when);
  const any = whens.flatMap((when) =>
    when && !testsIn(when).some(({ test }) => isOwn(test.question)) ? when : [],
  );
  return any.length > 0 && any.length === whens.length ? { any } : undefined;
}

/** Gives the first picture to the questions that show it themselves. */
function handPicture(
  { findings }: Workbench,
  { path, paired, sides }: Whole["screen"],
  stimuli: PlannedStimulus[],
  questions: Question[],
): PlannedStimulus[] {
  const taker = questions.find(({ type }) => questionTypes[type].takesPicture);
  if (!taker) return stimuli;
  const picture = stimuli
    .slice(paired ? 2 : sides)
    .find((stimulus) => isOnePicture(stimulus) && !stimulus.onRequest);
  if (picture) return [...stimuli.filter((other) => other !== picture), { ...picture, inQuestion: true }];
  findings.push(
    mistake(
      path,
      `The question ${taker.id} needs a picture on its screen that is no side and not on request.`,
    ),
  );
  return stimuli;
}
