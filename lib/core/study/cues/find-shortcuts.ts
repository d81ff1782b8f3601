import { seededRandom } from "#explainers/math/random.ts";
import { counted } from "../../common/collections.ts";
import { isPresence } from "../../common/cues.ts";
import { groupBy } from "../../common/group-by.ts";
import type { Audit, CueFinding } from "../audit-format.ts";
import type { CueMeter } from "./cue-meter.ts";
import type { Seen } from "./read-items.ts";
import { shuffleTest } from "./shuffle-test.ts";
import { answerTrials, type CueTrial } from "./trials.ts";

/** For each of two families. Presences have their own, since few of them split items evenly by chance, while every amount does. */
const ALPHA = 0.025;
/** A cue that gets this share right is worth a look even if it may be chance. */
const NEARLY_ALL = { presence: 0.9, amount: 0.95 };
const LEAST_FOR_HINT = 8;

type Tried = CueTrial & { step: string; question: string; right: number; p: number };

function adviceFor(cue: string, isDrawn: boolean): string {
  if (cue === "position") return "Shuffle the options, or spread the right answers evenly over them.";
  const remedy = isDrawn
    ? `Choose starts that are alike in it, with \`matchOn: ${cue}\` on items that have a \`count\`.`
    : "Make the stimuli alike in it, or add items in which it points the other way.";
  return `${remedy} If it is what the explanation is meant to show, accept it with a reason.`;
}

function describe(tried: Tried[], words: string): string {
  const [best] = tried.toSorted((a, b) => a.p - b.p || b.right / b.size - a.right / a.size);
  const { question, step, condition, right, size, p } = best;
  const others = tried.filter((each) => each !== best).map((each) => each.condition ?? "all together");
  const isFound = p <= ALPHA;
  return [
    `In the step “${step}”, ${words} ${isFound ? "gives away" : "may give away"} the answer to “${question}”${condition ? ` in the condition ${condition}` : ""}: ${best.pattern()}.`,
    `Alone it gets ${Number(right.toFixed(1))} of ${size} held-out items right${isFound ? ` (p = ${p.toFixed(4)}, allowing for every cue tried)` : ", but with so few items some cue may do that by chance"}.`,
    ...(others.length > 0 ? [`The same holds in: ${others.join(", ")}.`] : []),
  ].join(" ");
}

/** The cues that predict a right answer. */
export function findShortcuts(seen: Seen[], meter: CueMeter, seed: number): Omit<Audit, "format"> {
  // An earlier stage shows no more than the last one that asks the question.
  const asked = seen.flatMap((each) =>
    each.screen.questions.flatMap((question) =>
      question.expected && !question.repeats ? { ...each, question } : [],
    ),
  );
  const questions: Audit["questions"] = [];
  const tried: Tried[] = [];
  for (const own of groupBy(asked, ({ screen, question }) => `${screen.step} ${question.id}`).values()) {
    const place = { step: own[0].screen.step, question: own[0].question.id };
    const { trials, leastP } = answerTrials(own);
    const items = new Set(own.map(({ fold, question }) => `${fold}\n${question.expected}`)).size;
    questions.push({ ...place, items, canTell: leastP <= ALPHA });
    for (const trial of trials)
      tried.push({ ...trial, ...place, right: trial.score(trial.keys.actual).right, p: 1 });
  }
  for (const [name, family] of groupBy(tried, ({ cue }) => String(isPresence(cue)))) {
    for (const [index, p] of shuffleTest(family, ALPHA, seededRandom(seed, "audit", name)).entries())
      family[index].p = p;
  }

  const findings = [
    ...groupBy(tried, ({ step, question, cue }) => `${step} ${question} ${cue}`).values(),
  ].flatMap((own): CueFinding[] => {
    const found = own.filter(({ p }) => p <= ALPHA);
    const hints = own.filter(
      ({ cue, right, size, units, isSplit }) =>
        units >= LEAST_FOR_HINT &&
        (isSplit || right >= NEARLY_ALL[isPresence(cue) ? "presence" : "amount"] * size),
    );
    const shown = found.length > 0 ? found : hints;
    if (shown.length === 0) return [];
    const [{ cue, step, question }] = own;
    const isDrawn = seen.some(
      ({ screen }) => screen.step === step && screen.stimuli.some(({ origin }) => "start" in origin),
    );
    return [
      {
        kind: found.length > 0 ? "answer" : "hint",
        cue,
        step,
        question,
        scores: shown.map(({ condition, right, size, p }) => ({ condition, right, of: size, p })),
        message: describe(shown, meter.wordsFor(cue)),
        advice: adviceFor(cue, isDrawn),
      },
    ];
  });
  const repeatsPresence = ({ cue, step, question, kind }: CueFinding): boolean =>
    !isPresence(cue) &&
    findings.some(
      (other) =>
        other.cue === cue.replace(/^count:/, "symbol:").replace(/^amount:/, "colour:") &&
        isPresence(other.cue) &&
        other.step === step &&
        other.question === question &&
        (other.kind === "answer" || kind === "hint"),
    );
  const notes = questions.flatMap(({ step, question, items, canTell }) =>
    canTell
      ? []
      : `“${question}” in the step “${step}” is too small to audit: with ${counted(items, "independent item")}, even a perfect cue would not beat chance. It takes about five for each answer, or seven pairs.`,
  );
  return { questions, findings: findings.filter((finding) => !repeatsPresence(finding)), notes };
}
