import { isPresence } from "../../common/cues.ts";
import { groupBy } from "../../common/group-by.ts";
import { followsSides, isNumeric, offeredBy, type Question } from "../../questions/registry.ts";
import type { Cues } from "./cue-meter.ts";
import { bestRule, type Case, nearestMean } from "./held-out.ts";
import type { Seen } from "./read-items.ts";
import type { Keys, Trial } from "./shuffle-test.ts";

/** `pattern` says in words which way the cue points. `isSplit` is true if no two answers' values overlap. */
export type CueTrial = Trial & { cue: string; condition?: string; isSplit?: boolean; pattern(): string };
export type Asked = Seen & { question: Question };

type Row = Seen & Case & { answer: string };
/** `leastP` is the p of one perfect cue, if it were the only cue. */
type Trials = { trials: CueTrial[]; leastP: number };

const NONE: Trials = { trials: [], leastP: 1 };

const UNITS: Record<string, string> = {
  "file-size": " bytes",
  width: " px",
  height: " px",
  "board-size": " px",
  seconds: " s",
  text: " characters",
  alt: " characters",
};

function inUnits<T extends Seen & { answer: string }>(items: T[]): { rows: (T & Case)[]; firsts: T[] } {
  const units = [...groupBy(items, ({ fold, answer }) => `${fold}\n${answer}`).values()];
  return {
    rows: units.flatMap((own, unit) => own.map((item) => ({ ...item, unit }))),
    firsts: units.map(([first]) => first),
  };
}

function namesIn(all: Cues[]): string[] {
  return [...new Set(all.flatMap((cues) => [...cues.keys()]))].sort();
}

/** Each condition, and all together. */
function scopesOf<T extends Row>(rows: T[]): [string | undefined, T[]][] {
  const each = [...groupBy(rows, ({ screen }) => screen.condition)];
  return each.length > 1 ? [...each, [undefined, rows]] : [[undefined, rows]];
}

function sizeOf(rows: Row[]): Pick<Trial, "size" | "units"> {
  return { size: rows.length, units: new Set(rows.map(({ unit }) => unit)).size };
}

function describeValues(cue: string, rows: Row[], values: number[]): string {
  const round = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en");
  const byAnswer = groupBy(values.entries(), ([row]) => rows[row].answer);
  const parts = [...byAnswer].map(([answer, entries]) => {
    const own = entries.map(([, value]) => value);
    const range = new Set([Math.min(...own), Math.max(...own)].map(round));
    const isFlag = isPresence(cue) && values.every((value) => value >= 0);
    return `${isFlag ? `${own.filter(Boolean).length} of ${own.length}` : [...range].join(" to ") + (UNITS[cue] ?? "")} for “${answer}”`;
  });
  return parts.join(", ");
}

function splits(rows: Row[], values: number[]): boolean {
  const answersAt = groupBy(values.entries(), ([, value]) => value);
  const answers = [...answersAt]
    .sort(([a], [b]) => a - b)
    .map(([, entries]) => [...new Set(entries.map(([row]) => rows[row].answer))]);
  const runs = answers.filter(([answer], place) => answer !== answers[place - 1]?.[0]);
  return answers.every(({ length }) => length === 1) && runs.length === new Set(answers.flat()).size;
}

/** Whether a cue tells which `answer` an item has. An answer that only one item has cannot be learnt, and is left out. */
export function classTrials(items: (Seen & { answer: string })[], { byCondition = true } = {}): Trials {
  const groups = [...groupBy(items, ({ answer }) => answer)].filter(
    ([, own]) => new Set(own.map(({ fold }) => fold)).size > 1,
  );
  if (groups.length < 2) return NONE;
  const answers = groups.map(([answer]) => answer);
  const { rows, firsts } = inUnits(groups.flatMap(([, own]) => own));
  const actual = firsts.map(({ answer }) => answers.indexOf(answer));
  const keys: Keys = { actual, draw: (random) => random.shuffled(actual) };
  const trials: CueTrial[] = [];
  for (const [condition, own] of byCondition ? scopesOf(rows) : [[undefined, rows] as const]) {
    const tryValues = (cue: string, values: number[], lead = ""): void => {
      if (new Set(values).size === 1) return;
      const pattern = (): string => lead + describeValues(cue, own, values);
      trials.push({
        cue,
        condition,
        keys,
        pattern,
        isSplit: splits(own, values),
        score: nearestMean(own, values, answers.length),
        ...sizeOf(own),
      });
    };
    const isFixedPair = own.every(({ screen }) => screen.paired && !screen.questions.some(followsSides));
    for (const cue of namesIn(own.map(({ cues }) => cues))) {
      tryValues(
        cue,
        own.map(({ cues }) => cues.get(cue) ?? 0),
      );
      if (!isFixedPair) continue;
      const leads = own.map(({ sides }) => (sides[0]?.get(cue) ?? 0) - (sides[1]?.get(cue) ?? 0));
      tryValues(cue, leads, "the first side less the second is ");
    }
  }
  // One in the number of ways to split the units into groups of these sizes.
  const sizes = [...groupBy(actual, (key) => key).values()].map(({ length }) => length);
  let [leastP, placed] = [1, 0];
  for (const [index, size] of sizes.entries()) {
    for (let member = 1; member <= size; member++) leastP *= member / ++placed;
    leastP *= sizes.slice(0, index + 1).filter((other) => other === size).length;
  }
  return { trials, leastP };
}

function optionsOf(question: Question): string[] {
  return offeredBy(question).flatMap(({ value }) => (value === question.unsure ? [] : value));
}

/** Whether a rule picks the right side, by having most or least of a cue, or the right option, by its place. */
function pickTrials(asked: Asked[]): Trials {
  const items = asked
    .map((each) => ({ ...each, answer: each.question.expected as string, options: optionsOf(each.question) }))
    .filter(({ answer, options }) => options.length > 1 && options.includes(answer));
  if (items.length === 0) return NONE;
  const { rows, firsts } = inUnits(items);
  const keys: Keys = {
    actual: firsts.map(({ answer, options }) => options.indexOf(answer)),
    draw: (random) => firsts.map(({ options }) => random.below(options.length)),
  };
  const trials: CueTrial[] = [];
  for (const [condition, own] of scopesOf(rows)) {
    const tryRules = (cue: string, rules: [words: string, picks: number[][]][]): void => {
      const pattern = (): string => {
        const hits = rules.map(
          ([, picks]) => own.filter(({ unit }, row) => picks[row][keys.actual[unit]] > 0.5).length,
        );
        const most = Math.max(...hits);
        return `the right answer ${rules[hits.indexOf(most)][0]} in ${most} of ${own.length}`;
      };
      const score = bestRule(
        own,
        rules.map(([, picks]) => picks),
      );
      trials.push({ cue, condition, keys, pattern, score, ...sizeOf(own) });
    };
    if (followsSides(own[0].question)) {
      for (const cue of namesIn(own.flatMap(({ sides }) => sides))) {
        const values = own.map(({ sides }) => sides.map((side) => side.get(cue) ?? 0));
        if (values.every((each) => new Set(each).size <= 1)) continue;
        const picking = (extreme: (...all: number[]) => number): number[][] =>
          values.map((each) => {
            const tied = each.filter((value) => value === extreme(...each));
            return each.map((value) => (value === tied[0] ? 1 / tied.length : 0));
          });
        tryRules(cue, [
          ["is the side with most", picking(Math.max)],
          ["is the side with least", picking(Math.min)],
        ]);
      }
    } else if (own.every(({ question }) => !question.pinned)) {
      const places = Math.max(...own.map(({ options }) => options.length));
      tryRules(
        "position",
        Array.from({ length: places }, (_, place) => [
          `is option ${place + 1}`,
          own.map(({ options }) => options.map((_, index) => Number(index === place))),
        ]),
      );
    }
  }
  return { trials, leastP: firsts.reduce((chance, { options }) => chance / options.length, 2) };
}

/** All the ways in which a cue might answer one question. A number is taken as high or low. */
export function answerTrials(asked: Asked[]): Trials {
  const [{ question }] = asked;
  if (followsSides(question)) return pickTrials(asked);
  const keys = asked.map((each) => each.question.expected as string);
  const numbers = [...new Set(keys.map(Number))].sort((a, b) => a - b);
  const middle = isNumeric(question) && numbers.length > 2 ? numbers[numbers.length >> 1] : Number.NaN;
  const answerOf = (key: string): string =>
    Number.isNaN(middle) ? key : Number(key) < middle ? `under ${middle}` : `${middle} or more`;
  const { trials, leastP } = classTrials(
    asked.map((each, index) => ({ ...each, answer: answerOf(keys[index]) })),
  );
  const places = isNumeric(question) ? NONE : pickTrials(asked);
  return { trials: [...trials, ...places.trials], leastP: new Set(keys).size === 1 ? places.leastP : leastP };
}
