import { kept, remembered } from "../common/collections.ts";
import { isNumeric, isSingleChoice, isText, measuredAs, partsOf } from "../questions/registry.ts";
import { isRight, scoreOf as scoreAnswer } from "../questions/score.ts";
import type { AnalysisPlan } from "../study/file/analysis-plan.ts";
import { type ResponseRow, rangeOf } from "./response-row.ts";

// Bounded, so that no sum of squares can overflow.
const NUMBER = /^[+-]?(\d{1,30}(\.\d*)?|\.\d+)(e[+-]?[0-2]?\d)?$/i;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

export function isTask(row: ResponseRow): boolean {
  return (row.purpose ?? "task") === "task";
}

/** An answer that a later stage asks for again is a measure of its own, and no part of accuracy. */
export function isFinal(row: ResponseRow): boolean {
  return row.repeats === undefined;
}

/** A task answer that was given, and can be right or wrong. */
export function isScored(row: ResponseRow): boolean {
  return isTask(row) && row.answer !== "" && row.expected !== "";
}

export function isCorrect(row: ResponseRow): boolean {
  return isRight(row, row.answer);
}

export function unsureAnswer(row: ResponseRow): string | undefined {
  return row.unsure ?? (row.type ? undefined : "Unclear");
}

export function isUnclear(row: ResponseRow): boolean {
  return row.answer === unsureAnswer(row) && !isCorrect(row);
}

export function ratingOf(row: ResponseRow): number {
  const range = row.reversed ? rangeOf(row) : null;
  return range ? range[0] + range[1] - Number(row.answer) : Number(row.answer);
}

/** The task answers that were given, by what can be done with them. */
export type Answers = {
  scored: ResponseRow[];
  numeric: ResponseRow[];
  /** Choices with no right answer. */
  choices: ResponseRow[];
  /** Those of them that ask for one option, empty ones too. */
  preferences: ResponseRow[];
  text: ResponseRow[];
  /** Those that number several parts, scored or not. */
  parted: ResponseRow[];
  /** Clicks, scored or not. */
  placed: ResponseRow[];
  /** Those that can earn credit, empty ones too. */
  credited: ResponseRow[];
  /** Scored questions left empty, and how many of those because the time ran out. */
  skipped: number;
  timedOut: number;
  /** The accuracy of a blind guess, as stated or else among the options seen. */
  chanceOf(row: ResponseRow): number | null;
  /** A scored answer's worth from 0 to 1, or null if it does not count. */
  scoreOf(row: ResponseRow): number | null;
};

export function scoreAnswers(rows: ResponseRow[], unclear: AnalysisPlan["unclear"]): Answers {
  const scored = kept(rows, isScored);
  const unscored: ResponseRow[] = [];
  /** Of each scored question that states no type. */
  const optionsSeen = new Map<string, Set<string>>();
  const credited: ResponseRow[] = [];
  const preferences: ResponseRow[] = [];
  const types = new Set<ResponseRow["type"]>();
  let lastType: ResponseRow["type"];
  let [skipped, timedOut] = [0, 0];
  for (const row of rows) {
    if (!isTask(row)) continue;
    if (row.type !== lastType) types.add(row.type);
    lastType = row.type;
    if (row.credit !== undefined) credited.push(row);
    if (row.expected === "" && row.outcome !== "not-asked" && isSingleChoice(row)) preferences.push(row);
    if (row.answer === "") {
      skipped += Number(row.expected !== "");
      timedOut += Number(row.expected !== "" && row.outcome === "timed-out");
    } else if (row.expected === "") unscored.push(row);
    else if (!row.type && !isUnclear(row))
      remembered(optionsSeen, row.measure, () => new Set<string>())
        .add(row.expected)
        .add(row.answer);
  }
  const numeric: ResponseRow[] = [];
  const choices: ResponseRow[] = [];
  const text: ResponseRow[] = [];
  // One comment that reads "5" does not make a rating of a question with no stated type.
  const wordy = new Set(
    unscored.filter((row) => !row.type && !isNumber(row.answer)).map((row) => row.measure),
  );
  for (const row of unscored) {
    if (row.type ? isText(row) : wordy.has(row.measure)) text.push(row);
    else if ((!row.type || isNumeric(row)) && isNumber(row.answer)) numeric.push(row);
    else if (!partsOf(row) && measuredAs(row) !== "place") choices.push(row);
  }

  const guesses = new Map<string, number>();
  for (const [measure, { size }] of optionsSeen) if (size > 1) guesses.set(measure, 1 / size);
  const chanceOf = (row: ResponseRow): number | null => row.chance ?? guesses.get(row.measure) ?? null;
  const scoreOf = (row: ResponseRow): number | null => {
    if (unclear === "incorrect" || !isUnclear(row)) return scoreAnswer(row, row.answer) ?? null;
    return unclear === "omit" ? null : (chanceOf(row) ?? 0);
  };
  // Most studies have no such question, and need not be searched.
  const ofKind = (isKind: (question: Pick<ResponseRow, "type">) => unknown): ResponseRow[] =>
    [...types].some((type) => isKind({ type })) ? scored.concat(unscored).filter(isKind) : [];
  const parted = ofKind(partsOf);
  const placed = ofKind((question) => measuredAs(question) === "place");
  return {
    placed,
    scored,
    numeric,
    choices,
    preferences,
    text,
    parted,
    credited,
    skipped,
    timedOut,
    chanceOf,
    scoreOf,
  };
}
