import { isAnimation } from "../stimuli/registry.ts";
import type { VersionContent } from "../study/version.ts";

const CONTROLS = ["one", "several", "scale", "number", "text"];

/** Whether a page of release 0.1.0, left open at the consent text, could run this version as it is meant. */
export function suitsFirstRelease({ screens }: VersionContent): boolean {
  return screens.every(
    ({ stage, when, screenOut, timeLimit, leastTime, stimuli, questions }) =>
      !(stage || when || screenOut || timeLimit || leastTime) &&
      stimuli.every(
        (stimulus) =>
          "hash" in stimulus && !isAnimation(stimulus) && !stimulus.onRequest && !stimulus.mustWatch,
      ) &&
      questions.every(
        ({ when: asked, control }) =>
          !asked &&
          CONTROLS.includes(control.kind) &&
          !["pictures", "atLeast", "atMost"].some((key) => key in control),
      ),
  );
}
