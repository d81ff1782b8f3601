import { seededRandom } from "#explainers/math/random.ts";
import { groupBy } from "../../common/group-by.ts";
import type { Audit, CueFinding } from "../audit-format.ts";
import type { CueMeter } from "./cue-meter.ts";
import type { Seen } from "./read-items.ts";
import { shuffleTest } from "./shuffle-test.ts";
import { classTrials } from "./trials.ts";

const ALPHA = 0.05;
const MOST_NAMED = 3;
/** Every pair of so many conditions is compared. Of more, each is compared with the first. */
const MOST_PAIRED = 6;

/** What changes how well a stimulus can be seen, whatever it explains. */
const CONFOUNDS: Record<string, string> = {
  "board-size": "Show the same game in each, by methods that draw it at one size.",
  width: "Export the pictures at one size.",
  height: "Export the pictures at one size.",
  seconds: "Make them equally long.",
};

/** Methods look different, so most cues that tell conditions apart are only noted. */
export function compareConditions(
  seen: Seen[],
  meter: CueMeter,
  seed: number,
): Pick<Audit, "findings" | "notes"> {
  const lastStages = [...new Map(seen.map((each) => [each.screen.item, each])).values()];
  const shown = lastStages.filter(({ screen, cues }) => screen.condition && cues.has("stimuli"));
  const pairs = [...groupBy(shown, ({ screen }) => screen.step)].flatMap(([step, own]) => {
    const groups = [...groupBy(own, ({ screen }) => screen.condition).values()];
    return groups
      .slice(0, groups.length > MOST_PAIRED ? 1 : undefined)
      .flatMap((first, index) => groups.slice(index + 1).map((second) => ({ step, sides: [first, second] })));
  });
  const trials = pairs.flatMap((pair) => {
    const items = pair.sides.flat().map((each) => ({ ...each, answer: each.screen.condition as string }));
    return classTrials(items, { byCondition: false }).trials.map((trial) => ({ ...trial, ...pair }));
  });
  const ps = shuffleTest(trials, ALPHA, seededRandom(seed, "audit", "conditions"));
  const telling = trials.map((trial, index) => ({ ...trial, p: ps[index] })).filter(({ p }) => p <= ALPHA);

  const findings = new Map<string, CueFinding>();
  const noteConfound = (step: string, cue: string, pattern: string, scores: CueFinding["scores"]): void => {
    const message = `In the step “${step}”, ${meter.wordsFor(cue)} differs between conditions, so it could cause a difference in the results: ${pattern}.`;
    const advice = `${CONFOUNDS[cue]} If the difference is what you study, accept it with a reason.`;
    findings.set(`${step} ${cue}`, { kind: "confound", cue, step, scores, message, advice });
  };
  const expected: typeof telling = [];
  for (const trial of telling) {
    const { step, cue, sides, size, p } = trial;
    if (!(cue in CONFOUNDS && sides.flat().every(({ cues }) => cues.has(cue)))) expected.push(trial);
    else
      noteConfound(step, cue, trial.pattern(), [
        { right: trial.score(trial.keys.actual).right, of: size, p },
      ]);
  }
  // The design sets a board's size, and chance has no part in it, so it needs no test and no least number of items.
  for (const { step, sides } of pairs) {
    const sizes = sides.map((own) => [...new Set(own.map(({ cues }) => cues.get("board-size")))]);
    if (sizes.some((own) => own.length > 1 || !own[0]) || sizes[0][0] === sizes[1][0]) continue;
    const parts = sides.map(([{ screen }], index) => `${sizes[index][0]} px for “${screen.condition}”`);
    noteConfound(step, "board-size", parts.join(", "), []);
  }
  const notes = [...groupBy(expected, ({ step }) => step)].map(([step, own]) => {
    const words = [...new Set(own.toSorted((a, b) => a.p - b.p).map(({ cue }) => meter.wordsFor(cue)))];
    const more = words.length > MOST_NAMED ? [`${words.length - MOST_NAMED} more`] : [];
    const list = new Intl.ListFormat("en").format([...words.slice(0, MOST_NAMED), ...more]);
    return `In the step “${step}”, conditions can be told apart by ${list}. That is to be expected of different kinds of explanation, and is a fault only if they should look alike.`;
  });
  return { findings: [...findings.values()], notes };
}
