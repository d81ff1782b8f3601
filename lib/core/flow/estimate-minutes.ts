import { measuredAs, offeredBy } from "../questions/registry.ts";
import { secondsOf } from "../stimuli/explanation/clips.ts";
import { clipsOf, isMoving, type PlannedStimulus } from "../stimuli/registry.ts";
import type { Screen, VersionContent } from "../study/version.ts";

export type Shown = Omit<Screen, "stimuli"> & { stimuli: PlannedStimulus[] };

/** A plan, or a version. */
export type Described = Omit<VersionContent, "screens"> & { screens: Shown[] };

// Rules of thumb, in seconds. docs/designs.md states them.
const FOR_A_WORD = 0.3;
const FOR_A_SCREEN = 2;
const FOR_A_PICTURE = 8;
const FOR_A_VIDEO = 15;
const FOR_AN_ANSWER = 3;
const FOR_WRITING = 30;

function watching(stimulus: PlannedStimulus): number {
  const clips = clipsOf(stimulus);
  return Math.max(isMoving(stimulus) ? FOR_A_VIDEO : FOR_A_PICTURE, clips ? secondsOf(clips) : 0);
}

/** For someone who takes these screens, and reads each text once. */
export function estimateMinutes({ consentHtml, guidesHtml }: Described, screens: Shown[]): number {
  const read = new Set<string>();
  const reading = (...texts: string[]): number =>
    texts.reduce((seconds, text) => {
      const words = read.has(text)
        ? 0
        : text
            .replace(/<[^>]*>/g, " ")
            .split(/\s+/)
            .filter(Boolean).length;
      read.add(text);
      return seconds + FOR_A_WORD * words;
    }, 0);
  let total = reading(consentHtml);
  for (const {
    title,
    html,
    feedbackHtml,
    condition,
    stimuli,
    questions,
    leastTime = 0,
    timeLimit = Infinity,
  } of screens) {
    let seconds =
      FOR_A_SCREEN +
      reading(title, ...html.split("</p>"), feedbackHtml, condition ? guidesHtml[condition] : "");
    for (const stimulus of stimuli)
      seconds += "html" in stimulus ? reading(stimulus.html) : watching(stimulus);
    for (const question of questions) {
      seconds += reading(question.prompt, ...offeredBy(question).map(({ wording }) => wording));
      seconds += measuredAs(question) === "text" ? FOR_WRITING : FOR_AN_ANSWER;
    }
    total += Math.min(timeLimit, Math.max(leastTime, seconds));
  }
  return Math.max(1, Math.round(total / 60));
}
