import { questionTypes } from "../questions/registry.ts";
import type { PlannedStimulus, Stimulus } from "../stimuli/registry.ts";
import { rewordStimulus } from "../stimuli/words/reword-stimulus.ts";
import { type UsedPhrase, Wording } from "../stimuli/words/wording.ts";
import type { PlannedScreen } from "./plan/plan-stages.ts";
import type { StudyPlan } from "./plan/plan-study.ts";

type Reworded = {
  legend: Stimulus[];
  screens: (Omit<PlannedScreen, "stimuli"> & { stimuli: Stimulus[] })[];
  phrases: UsedPhrase[];
};

/** The plan's screens with their `finished` stimuli, and all that was generated in the study's own `words`. */
export function rewordScreens(plan: StudyPlan, finished: (stimulus: PlannedStimulus) => Stimulus): Reworded {
  const wording = new Wording(plan.definition);
  const ownLegend = plan.definition.legend;
  const sayName = (name: string): string => wording.say(name, "name");
  const legend = ownLegend
    ? plan.legend
    : plan.legend.map((entry) => ({ ...entry, caption: sayName(entry.caption ?? "") }));
  const screens = plan.screens.map((screen) => ({
    ...screen,
    stimuli: screen.stimuli.map((planned) =>
      rewordStimulus(finished(planned), { planned, wording, ownLegend }),
    ),
    questions: screen.questions.map((question) => ({
      ...question,
      ...questionTypes[question.type].reword?.(question, sayName),
    })),
  }));
  return { legend, screens, phrases: wording.phrases };
}
