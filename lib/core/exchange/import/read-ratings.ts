import { type ResponseRow, rangeOf } from "../../analysis/response-row.ts";
import { isNumber } from "../../analysis/score-answers.ts";
import { kept } from "../../common/collections.ts";
import { remembering } from "../../tables/keep-cells.ts";
import { fold, listQuoted, quoted } from "../../tables/table.ts";
import type { Located } from "./located.ts";
import { distinct } from "./long-lists.ts";
import { plainDigits } from "./plain-digits.ts";

const LABELLED = [
  /^([+-]?\d+)(?: ?[-–—:=.)] ?| ?[([]| )\p{L}\D*$/u,
  /^[([]([+-]?\d+)[)\]] ?\p{L}\D*$/u,
  /^\p{L}\D*[([]([+-]?\d+)[)\]]$/u,
  /^[([]\p{L}\D*[)\]] ?([+-]?\d+)$/u,
];
/** "Very easy 6" is a rating among other ratings, but "Agent 2" by itself is a name. */
const WORDS_THEN_NUMBER = /^\p{L}\D*?(?: ([+-]?\d+)|[-–—:=](\d+))$/u;
/** Thousands marks that cannot be decimal ones: "1,250.75", "1.250,75", "1 250". */
const GROUPED =
  /^[+-]?[1-9]\d{0,2}(?:(,)\d{3}(?:,\d{3})*\.\d+|(\.)\d{3}(?:\.\d{3})*,\d+|([ '’])\d{3}(?:\3\d{3})*(?:[.,]\d+)?)$/;
/** "5 or more" and "Less than 1" are bands, though they look like a rating with its label. */
const BAND =
  /\d (\p{L}+ )?(or|and|oder|und|ou|et|of|[oye]) (more|less|fewer|over|under|above|below|older|up|higher|lower|mehr|weniger|älter|plus|moins|más|mais|menos|più|meno|meer|minder)(?!\p{L})|(?<!\p{L})(than|over|under|above|below|up to|at least|at most|als|über|unter|bis( zu)?|ab|mindestens|(plus|moins|más|mais|menos) de|(più|meno) di|dan) \d/u;
const DECIMAL_COMMA = /^[+-]?\d*,\d+$/;
export const MAY_BE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** The number in "4", "3,5", "4 - Agree", "Agree (4)" or "(Agree) 4", with its decimal mark as typed. */
export function numberIn(cell: string, amongNumbers = false): string | null {
  if (isNumber(cell)) return cell;
  if (cell.length > 80) return null;
  const text = plainDigits(cell).replace(/^'/, "").replace(/\s+/g, " ");
  const patterns = amongNumbers ? [...LABELLED, WORDS_THEN_NUMBER] : LABELLED;
  const match = patterns.find((pattern) => pattern.test(text))?.exec(text);
  const mark = GROUPED.exec(text)?.slice(1).find(Boolean);
  const number = match?.[1] ?? match?.[2] ?? (mark ? text.replaceAll(mark, "") : text);
  return isNumber(DECIMAL_COMMA.test(number) ? number.replace(",", ".") : number) ? number : null;
}

/** Each of one question's answers as a number, or null. */
export function numbersIn(cells: string[], isRating = false): (string | null)[] {
  const certain = cells.map(remembering((cell) => numberIn(cell)));
  if (!certain.includes(null)) return certain;
  if (!isRating && certain.every((number) => number === null)) return certain;
  const likely = cells.map((cell, index) => certain[index] ?? numberIn(cell, true));
  return isRating || !likely.includes(null) ? likely : certain;
}

export function areMostlyNumbers(numbers: (string | null)[]): boolean {
  return 2 * numbers.filter((number) => number !== null).length > numbers.length;
}

/** Whether `text` is the rating's "no idea". It may have several, joined by bars. */
export function isUnsure(text: string, { unsure }: Pick<ResponseRow, "unsure">): boolean {
  return unsure?.split("|").some((option) => fold(plainDigits(option)) === fold(plainDigits(text))) ?? false;
}

/** Refuses a number such as "1,000", unless the question's other numbers show its mark to be decimal. */
export function refuseThousands(
  located: Located,
  answers: ResponseRow[],
  fields: ("answer" | "expected")[],
): void {
  const texts = new Set<string>();
  for (const response of answers) for (const field of fields) texts.add(response[field]);
  const numbers = [...texts].map((text) => ({ text, number: numberIn(text) ?? "" }));
  const certain = numbers.filter(({ number }) => !MAY_BE_THOUSANDS.test(number));
  const [commas, points] = [",", "."].map((mark) => certain.some(({ number }) => number.includes(mark)));
  // Semicolons part the cells where the comma is decimal, and there the point marks thousands.
  const pointMayGroup = commas || (located.table.delimiter === ";" && !points && !answers[0]?.points);
  const doubtful = numbers.find(
    ({ number }) =>
      MAY_BE_THOUSANDS.test(number) && (number.includes(",") ? !commas || points : pointMayGroup),
  )?.text;
  if (doubtful === undefined) return;
  const found = answers.find((response) => fields.some((field) => response[field] === doubtful));
  if (!found) return;
  const { answer, expected } = found;
  throw located.errorAt(
    found,
    `${answer === doubtful ? quoted(answer) : `the expected answer ${quoted(expected)}`} may have a decimal mark or a thousands mark. Write it with no thousands mark, or with a fourth decimal.`,
  );
}

/**
 * Rewrites one unscored question's answers as plain numbers, if its type or most of its answers say that they are.
 * Gives those that it rewrote.
 */
export function readRatings(located: Located, all: ResponseRow[]): ResponseRow[] {
  const { measure, type, points } = all[0];
  const unsureUnder = remembering((unsure) => remembering((answer) => isUnsure(answer, { unsure })));
  const hasNoIdea = ({ answer, unsure }: ResponseRow): boolean =>
    unsure !== undefined && unsureUnder(unsure)(answer);
  const unsure = all.filter(hasNoIdea);
  const answers = kept(all, (response) => !hasNoIdea(response));
  const numbers = numbersIn(
    answers.map((response) => response.answer),
    Boolean(type || points),
  );
  if (!type && answers.length > 0 && !areMostlyNumbers(numbers)) {
    noteFreeText(located, all);
    return [];
  }

  if (unsure.length > 0) {
    located.table.notes.push(
      `In ${quoted(measure)}, ${quoted(unsure[0].answer)} is no rating, and was left out: ${located.listRows(unsure)}.`,
    );
  }
  for (const response of unsure) response.answer = "";
  refuseThousands(located, answers, ["answer"]);
  warnOfBands(located, answers);
  const plainOf = remembering((number) => {
    const value = String(Number(number.replace(",", ".")));
    return isNumber(value) ? value : null;
  });
  answers.forEach((response, index) => {
    const number = numbers[index];
    const refuse = (problem: string): Error =>
      located.errorAt(response, `${quoted(response.answer)} ${problem}`);
    if (number === null) {
      throw refuse(
        `is not a number, as most answers to ${quoted(measure)} are. If it means “no idea”, name it under “unsure”. If the question is scored, give its right answer. Otherwise mend the cell, or give the question the type “text”.`,
      );
    }
    const value = plainOf(number);
    if (value === null) throw refuse("is too large or too small to be an answer.");
    response.answer = value;
  });
  return answers;
}

function warnOfBands(located: Located, answers: ResponseRow[]): void {
  const isBand = remembering((answer) => !isNumber(answer) && BAND.test(fold(answer)));
  const bands = answers.filter(({ answer }) => isBand(answer));
  if (bands.length === 0) return;
  located.table.warnings.push(
    `In ${quoted(bands[0].measure)}, ${listQuoted(bands.map((response) => response.answer))} counted as the bare number, so the mean may be off: ${located.listRows(bands)}. To rank such bands, list them under “labels” in a key.`,
  );
}

function noteFreeText(located: Located, answers: ResponseRow[]): void {
  const few = distinct(answers, ({ answer }) => answer).size * 2 <= answers.length;
  const digits = answers.filter((response) => /^\W?\d/.test(response.answer));
  if (!few && digits.length === 0 && !answers[0].points) return;
  const aside = digits.length > 0 ? `, also in ${located.listRows(digits)}` : "";
  const asChoice = few
    ? " If its answers are options, put “choice” in a column “type” to have them counted and tested."
    : "";
  located.table.notes.push(
    `${quoted(answers[0].measure)} was read as free text${aside}. If it is a rating, give plain numbers, or its “labels” in a key. If it is scored, give its right answer.${asChoice}`,
  );
}

export function isInRange(value: number, question: Pick<ResponseRow, "points" | "lowest">): boolean {
  const range = rangeOf(question);
  return range !== null && value >= range[0] && value <= range[1];
}
