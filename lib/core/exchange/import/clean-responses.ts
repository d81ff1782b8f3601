import type { ResponseRow } from "../../analysis/response-row.ts";
import { isCorrect, isNumber, isTask, isUnclear, unsureAnswer } from "../../analysis/score-answers.ts";
import { counted, kept } from "../../common/collections.ts";
import { groupBy } from "../../common/group-by.ts";
import { isNumeric, isText } from "../../questions/registry.ts";
import { remembering } from "../../tables/keep-cells.ts";
import { fold, listQuoted, quoted, type SetAside, type Table } from "../../tables/table.ts";
import { warnOfCodes } from "./check-codes.ts";
import type { Located } from "./located.ts";
import { distinct, groupSome } from "./long-lists.ts";
import { isMissing } from "./read-fields.ts";
import type { Range } from "./read-range.ts";
import { MAY_BE_THOUSANDS, numberIn, readRatings, refuseThousands } from "./read-ratings.ts";
import { questionOf } from "./separate-items.ts";
import { applyRanges, checkRanges } from "./state-ranges.ts";

/** Gives names and answers one spelling each, and ratings plain numbers, in place. */
export function cleanResponses(located: Located, ranges: Map<string, Range>): void {
  const { table, responses } = located;
  if (!table.verbatim) {
    for (const field of ["participant", "condition", "item", "measure"] as const)
      unifyNames(table, responses, field);
  }
  applyRanges(responses, ranges);
  const ratings: ResponseRow[][] = [];
  const given = groupSome(responses, (response) =>
    response.answer === "" || isText(response) ? undefined : response.measure,
  );
  for (const [measure, all] of given) {
    const { type } = all[0];
    if (table.verbatim && type) continue;
    const known = new Set<string>();
    for (const response of all) known.add(response.expected).add(unsureAnswer(response) ?? "");
    const isNoAnswer = remembering((answer) => isMissing(answer) && !known.has(answer));
    const missing = all.filter(({ answer }) => isNoAnswer(answer));
    if (missing.length > 0) {
      table.notes.push(
        `In ${quoted(measure)}, ${quoted(missing[0].answer)} was read as no answer: ${located.listRows(missing)}.`,
      );
    }
    for (const response of missing) response.answer = "";

    const answered = kept(all, (response) => response.answer !== "");
    const unscored = kept(answered, (response) => response.expected === "");
    const numeric = !type || isNumeric({ type });
    if (numeric && unscored.length > 0) ratings.push(readRatings(located, unscored));
    const scored = kept(answered, (response) => response.expected !== "");
    if (numeric) refuseThousands(located, scored, ["answer", "expected"]);
    unifyChoices(located, numeric ? scored : answered, known, !numeric);
    warnOfCodes(located, scored);
  }
  checkRanges(
    located,
    ratings.filter(({ length }) => length > 0),
  );
}

/** Also sets aside a spreadsheet's "2.0" for "2" (but not "2,000"), and a typed full stop. */
function foldName(name: string): string {
  return fold(name)
    .replace(/^(\d+)[.,](0{1,2}|0{4,})$/, "$1")
    .replace(/(?<=\p{L})\.$/u, "");
}

function unifyNames(
  table: Table,
  responses: ResponseRow[],
  field: "participant" | "condition" | "item" | "measure",
): void {
  const counts = new Map<string, { count: number }>();
  for (const response of responses) {
    const tally = counts.get(response[field]);
    if (tally) tally.count++;
    else counts.set(response[field], { count: 1 });
  }
  const spellings = [...counts].sort(([, a], [, b]) => b.count - a.count).map(([name]) => name);
  const merged = new Map<string, string>();
  for (const [commonest, ...others] of groupBy(spellings, foldName).values())
    for (const name of others) merged.set(name, commonest);
  if (merged.size === 0) return;
  for (const response of responses) response[field] = merged.get(response[field]) ?? response[field];
  const [[name, commonest]] = merged;
  table.notes.push(
    `${counted(merged.size, `other ${field} spelling`)} merged, such as ${quoted(name)} as ${quoted(commonest)}.`,
  );
}

function unifyChoices(
  located: Located,
  answers: ResponseRow[],
  known: Set<string>,
  hasOptions: boolean,
): void {
  const spellings = new Map<string, string>();
  const spell = remembering((text) => {
    // An option such as "1,000" is a name, and must not be merged with "1".
    const isName = hasOptions && MAY_BE_THOUSANDS.test(text);
    const number = !isName && /^[\d\s.,+−-]+$/.test(text) ? numberIn(text)?.replace(",", ".") : null;
    const key = number ? String(Number(number)) : foldName(text);
    if (!spellings.has(key)) spellings.set(key, text);
    return spellings.get(key) ?? text;
  });
  const isNumeral = remembering(isNumber);
  for (const response of answers) spell(unsureAnswer(response) ?? "");
  for (const text of known) spell(text);
  for (const response of answers) {
    // An attention check that expects "2" is passed by "2 - Disagree".
    const answer =
      isNumeral(response.expected) && /\p{L}/u.test(response.answer) ? numberIn(response.answer) : null;
    response.expected = spell(response.expected);
    response.answer = spell(answer ?? response.answer);
  }

  const right = distinct(answers, ({ expected }) => expected);
  const strays = answers.filter(
    (response) =>
      response.expected !== "" && !response.type && !right.has(response.answer) && !isUnclear(response),
  );
  if (strays.length === 0) return;
  const [response] = strays;
  if (answers.length >= 20 && !answers.some(isCorrect)) {
    throw located.errorAt(
      response,
      `the answer is ${quoted(response.answer)} where ${quoted(response.expected)} is expected, and no answer to ${quoted(response.measure)} is right. Spell the expected answers as the file does.`,
    );
  }
  const examples = listQuoted(distinct(strays, ({ answer }) => answer));
  located.table.notes.push(
    `In ${quoted(response.measure)}, answers that are never the expected one count as wrong: ${examples} (${located.listRows(strays)}).`,
  );
}

/** A participant's second answer to a question is set aside if it is the same, and refused if not. */
export function dropRepeatedAnswers(located: Located): { kept: ResponseRow[]; setAside: SetAside[] } {
  const { responses } = located;
  const repeats = new Set<number>();
  const setAside = new Map<number, SetAside>();
  for (const own of located.indicesBy(({ participant }) => participant).values()) {
    // Most people see an item once, and that is far quicker to tell.
    if (distinct(own, (index) => responses[index].item).size === own.length) continue;
    const firsts = new Map<string, number>();
    for (const index of own) {
      const response = responses[index];
      // With no item, rows of one measure are separate trials.
      if (response.item === "" || !isTask(response)) continue;
      const question = questionOf(response);
      const first = firsts.get(question) ?? index;
      if (first === index) firsts.set(question, index);
      const [row, firstRow] = [located.rowAt(index), located.rowAt(first)];
      if (row === firstRow) continue;
      if (responses[first].answer !== response.answer) {
        throw located.errorAt(
          response,
          `${quoted(response.participant)} gave another answer to this question in row ${firstRow}. Remove one, or keep duplicates to count both.`,
        );
      }
      repeats.add(index);
      setAside.set(row, { row, reason: `repeats row ${firstRow}` });
    }
  }
  if (repeats.size === 0) return { kept: responses, setAside: [] };
  // A row that also holds a new answer is kept.
  for (const index of responses.keys()) if (!repeats.has(index)) setAside.delete(located.rowAt(index));
  return { kept: responses.filter((_, index) => !repeats.has(index)), setAside: [...setAside.values()] };
}
