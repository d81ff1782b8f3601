import { UserError } from "#explainers/user-error.ts";
import type { ResponseRow } from "../../analysis/response-row.ts";
import { isTask } from "../../analysis/score-answers.ts";
import { CONDITION } from "../../common/factors.ts";
import { isText } from "../../questions/registry.ts";
import { remembering } from "../../tables/keep-cells.ts";
import { type OpenTable, type Source, skipRows } from "../../tables/read-table.ts";
import { cellError, FIRST_ROWS, fold, quoted, type Table, type TableRow } from "../../tables/table.ts";
import { LONG_HEADER, unguardCell } from "../long-format.ts";
import { type IdCell, refuseRoundedIds } from "./check-ids.ts";
import { Located } from "./located.ts";
import { embeddedKeeper } from "./read-embedded.ts";
import { factorIn, factorReader } from "./read-factors.ts";
import { fieldReader, findColumn, isMissing, refuseNewerFormat } from "./read-fields.ts";

const REQUIRED_HEADERS = LONG_HEADER.slice(0, 6);

/** Factors may stand in for the condition. */
export function lackingHeaders(header: string[]): string[] {
  const titles = new Set(header.map(fold));
  if (header.some((title) => factorIn(title))) titles.add(CONDITION);
  return REQUIRED_HEADERS.filter((name) => !titles.has(name));
}

/** The headers by which to find a long file's table. A sheet with a condition goes before any without. */
export function longMarks(file: Source): string[] {
  const sheets = typeof file === "object" && "sheets" in file ? file.sheets : [];
  const tops = sheets.flatMap(({ rows }) => rows.slice(0, FIRST_ROWS).map(({ cells }) => cells.map(fold)));
  const hasAll = tops.some((titles) => REQUIRED_HEADERS.every((name) => titles.includes(name)));
  return REQUIRED_HEADERS.filter((name) => hasAll || name !== CONDITION);
}

/** One response for each row. The table keeps only the rows that may carry a plan or a design. */
export function readLong({ table, rows }: OpenTable): Located {
  let columns: number[];
  try {
    columns = findRequired(table);
  } catch (error) {
    skipRows(rows);
    throw error;
  }
  const keepIfEmbedding = embeddedKeeper(table);
  const ids: IdCell[] = [];
  const counts = new Map<string, number>();
  const idIn = remembering((cell) => cell.trim());
  const located = new Located(table);
  let read: ((row: TableRow) => ResponseRow) | undefined;
  // A row's fault waits for those of the whole file, which may explain it.
  let fault: unknown;
  for (const row of rows) {
    keepIfEmbedding(row);
    const id = idIn(row.cells[columns[0]]);
    const count = counts.get(id) ?? 0;
    if (count < 2) {
      counts.set(id, count + 1);
      ids.push({ id, row: row.number });
    }
    if (fault) continue;
    try {
      read ??= rowReader(table, columns);
      located.add(read(row), row.number, columns[5]);
    } catch (error) {
      fault = error;
    }
  }
  refuseRoundedIds(table, columns[0], ids);
  if (fault) throw fault;
  // With no rows, the header is still checked.
  if (!read) rowReader(table, columns);
  return located;
}

function findRequired(table: Table): number[] {
  const columns = REQUIRED_HEADERS.map((name) => findColumn(table, name));
  const lacking = lackingHeaders(table.header);
  if (lacking.length === 0) return columns;
  throw new UserError(
    `The header of ${table.name} lacks ${lacking.join(", ")}. A long file has the columns ${REQUIRED_HEADERS.join(", ")}; a file with one row a participant needs a key.`,
  );
}

function rowReader(table: Table, columns: number[]): (row: TableRow) => ResponseRow {
  const format = findColumn(table, "format");
  const readFields = fieldReader(table, unguardCell);
  const readFactors = factorReader(table);
  const reader = (index: number, tidy: (text: string) => string): ((row: TableRow) => string) => {
    const column = columns[index];
    const read = remembering((cell) => tidy(unguardCell(cell)));
    return ({ cells }) => (column < 0 ? "" : read(cells[column]));
  };
  const trimmed = (text: string): string => text.trim();
  const stated = (text: string): string => (!table.verbatim && isMissing(text.trim()) ? "" : text.trim());
  const [participantIn, conditionIn, itemIn, measureIn, expectedIn, answerIn] = [
    trimmed,
    stated,
    trimmed,
    trimmed,
    stated,
    String,
  ].map((tidy, index) => reader(index, tidy));
  return (row) => {
    refuseNewerFormat(table, row, format);
    const fields = readFields(row);
    const factors = readFactors(row);
    if (factors) fields.factors = factors;
    const participant = participantIn(row);
    const measure = measureIn(row);
    const written = answerIn(row);
    const answer = written.trim();
    if (participant === "") throw cellError(table, row.number, columns[0], "the participant is missing.");
    if (measure === "" && (answer !== "" || !fields.status))
      throw cellError(table, row.number, columns[3], "the measure is missing.");
    return {
      participant,
      condition: conditionIn(row),
      item: itemIn(row),
      measure,
      expected: expectedIn(row),
      answer: table.verbatim && isText(fields) ? written : answer,
      ...fields,
    };
  };
}

/** Refuses a participant whose rows disagree on who they are, or a question that is scored in only some rows. */
export function checkConsistency(located: Located): void {
  const { table, responses } = located;
  const people = new Map<string, number>();
  const questions = new Map<string, number>();
  const firstOf = (firsts: Map<string, number>, name: string, index: number): number => {
    const first = firsts.get(name);
    if (first === undefined) firsts.set(name, index);
    return first ?? index;
  };
  responses.forEach((response, index) => {
    const person = firstOf(people, response.participant, index);
    const { status, kind } = responses[person];
    const field = status !== response.status ? "status" : kind !== response.kind && "kind";
    if (field) {
      const problem = `row ${located.rowAt(person)} gives ${quoted(response.participant)} another ${field}.`;
      throw cellError(table, located.rowAt(index), findColumn(table, field), problem);
    }
    if (response.type || !isTask(response)) return;
    const question = firstOf(questions, response.measure, index);
    if ((responses[question].expected === "") !== (response.expected === "")) {
      const problem = `${quoted(response.measure)} has an expected answer in only one of this row and row ${located.rowAt(question)}.`;
      throw cellError(table, located.rowAt(index), findColumn(table, "expected"), problem);
    }
  });
}
