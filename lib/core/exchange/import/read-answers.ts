import { UserError } from "#explainers/user-error.ts";
import type { ResponseRow } from "../../analysis/response-row.ts";
import { groupBy } from "../../common/group-by.ts";
import { remembering } from "../../tables/keep-cells.ts";
import {
  cellError,
  fold,
  isBlank,
  listQuoted,
  listRows,
  nameColumn,
  quoted,
  type Table,
  type TableRow,
} from "../../tables/table.ts";
import { plainDigits } from "./plain-digits.ts";
import { isMissing } from "./read-fields.ts";
import { blockOf, type KeyEntry } from "./read-key.ts";
import { isInRange, isUnsure } from "./read-ratings.ts";
import { type Tool, valuesIn } from "./tools/tool.ts";

/** `more` are the question's fields beyond those that every response has. */
type Shown = KeyEntry & { more: Partial<ResponseRow>; answerIn(row: TableRow): string };

/** Gives, for one of `rows`, the questions that the person was shown. */
export function readAnswers(
  table: Table,
  tool: Tool,
  rows: TableRow[],
  key: KeyEntry[],
): (row: TableRow) => Shown[] {
  const entries = key
    .map((entry) => withUnticked(table, tool, rows, entry))
    .map((entry) => ({
      ...entry,
      more: beyondRequired(entry.question),
      block: blockOf(entry.question),
      answerIn: columnReader(table, tool, rows, entry),
    }));
  const shownToAll = conditionsShownToAll(rows, entries);
  return ({ cells }) => {
    // Where each person sees only their own condition's columns, the others are empty but not skipped.
    const seen = new Set(shownToAll);
    for (const { column, block } of entries) if (!seen.has(block) && !isBlank(cells[column])) seen.add(block);
    return entries.filter(({ block }) => seen.has(block));
  };
}

function beyondRequired({
  condition,
  item,
  measure,
  expected,
  ...more
}: KeyEntry["question"]): Partial<ResponseRow> {
  return more;
}

function withUnticked(table: Table, tool: Tool, rows: TableRow[], entry: KeyEntry): KeyEntry {
  const { column, question, empty } = entry;
  if (empty !== "" || !tool.checkboxes?.has(column)) return entry;
  const given = valuesIn(rows, column);
  const isBox = given.length > 0 || /^[yn]$/i.test(question.expected);
  if (!isBox || given.length === rows.length) return entry;
  table.notes.push(
    `In ${nameColumn(table, column)}, an empty cell was read as a box that was not ticked, “N”. If it is no answer, put NA under “empty” in the key.`,
  );
  return { ...entry, empty: "N" };
}

/** Someone who ticks no box leaves no sign of having seen it. */
function conditionsShownToAll(rows: TableRow[], entries: KeyEntry[]): Set<string> {
  const isBox = ({ empty }: KeyEntry): boolean => empty !== "" && !isMissing(empty);
  const groups = [...groupBy(entries, ({ question }) => blockOf(question))];
  const unseen = groups.filter(([condition, own]) => (condition === "" ? own.some(isBox) : own.every(isBox)));
  const named = groups.filter(([condition]) => condition !== "");
  const isWithin = rows.some(
    ({ cells }) => named.filter(([, own]) => own.some(({ column }) => !isBlank(cells[column]))).length > 1,
  );
  const doubtful = unseen.map(([condition]) => condition).filter(Boolean);
  if (doubtful.length > 0 && named.length > 1 && !isWithin) {
    throw new UserError(
      `Under ${listQuoted(doubtful)}, an empty cell may be an answer, or a question that was not shown. Add to the key a column that everyone in that condition filled.`,
    );
  }
  return new Set(unseen.map(([condition]) => condition));
}

function columnReader(
  table: Table,
  tool: Tool,
  rows: TableRow[],
  entry: KeyEntry,
): (row: TableRow) => string {
  const { column, labels, empty, question } = entry;
  const coded = findCoded(table, tool, rows, entry);
  if (tool.zeroMayBeMissing) warnOfZeros(table, rows, entry);
  const read = remembering((cell) => {
    const text = isLeftEmpty(tool, entry, cell) ? empty : cell.trim();
    if (text === empty && isMissing(empty)) return "";
    if (labels.length === 0 || text === "" || isUnsure(text, question)) return text;
    const index = labels.indexOf(fold(text));
    if (index >= 0) return String(index + (question.lowest ?? 1));
    return isMissing(text) ? text : { unknown: text };
  });
  return (row) => {
    const answer = coded.has(row) ? "" : read(row.cells[column]);
    if (typeof answer === "string") return answer;
    throw cellError(
      table,
      row.number,
      column,
      `${quoted(answer.unknown)} is not among the key's labels for this column. Add it there or, if it means “no idea”, under “unsure”.`,
    );
  };
}

/** Where the key says what an empty cell stands for, so does the tool's code for one. */
function isLeftEmpty(tool: Tool, { empty, question }: KeyEntry, cell: string): boolean {
  const text = cell.trim();
  const isCode = empty !== "" && plainDigits(text) === tool.missingCodes?.[0];
  return text === "" || (isCode && !isInRange(Number(text), question));
}

function warnOfZeros(table: Table, rows: TableRow[], { column, question }: KeyEntry): void {
  const zeros = rows.filter(({ cells }) => cells[column].trim() === "0");
  const isBox = !rows.some(({ cells }) => Number(cells[column]) > 1);
  if (zeros.length === 0 || isBox || question.points || isUnsure("0", question)) return;
  table.warnings.push(
    `In ${nameColumn(table, column)}, “0” counted as an answer, but may mark a skipped question: ${listRows(zeros.map(({ number }) => number))}. If so, name it under “unsure”. If not, give the range under “points”.`,
  );
}

/** The rows in which the tool wrote one of its codes for no answer, unless the key gives that number a meaning. */
function findCoded(table: Table, tool: Tool, rows: TableRow[], entry: KeyEntry): Set<TableRow> {
  const { column, question } = entry;
  const codes = (tool.missingCodes ?? []).filter(
    (code) =>
      code !== plainDigits(question.expected) &&
      !isUnsure(code, question) &&
      !isInRange(Number(code), question),
  );
  if (codes.length === 0) return new Set();
  const plainOf = remembering((cell) =>
    plainDigits(cell)
      .trim()
      .replace(/[.,]0+$/, ""),
  );
  const numberOf = ({ cells }: TableRow): string => plainOf(cells[column]);
  const coded = rows.filter(
    (row) => codes.includes(numberOf(row)) && !isLeftEmpty(tool, entry, row.cells[column]),
  );
  if (coded.length === 0) return new Set();
  const doubtful = coded.find((row) => /^-[23]$/.test(numberOf(row)));
  if (doubtful && !question.points && rows.some((row) => numberOf(row) === "0")) {
    throw cellError(
      table,
      doubtful.number,
      column,
      `${quoted(numberOf(doubtful))} may be a rating or a code for no answer. Give the range under “points”, such as “-3 to 3”.`,
    );
  }
  table.notes.push(
    `In ${nameColumn(table, column)}, the code ${listQuoted(coded.map(numberOf))} was read as no answer: ${listRows(coded.map(({ number }) => number))}.`,
  );
  return new Set(coded);
}
