import { UserError } from "#explainers/user-error.ts";
import { counted } from "../common/collections.ts";
import { cellKeeper } from "./pack-cells.ts";
import { type CsvOptions, type CsvSource, readCsv } from "./read-csv.ts";
import {
  cellError,
  FIRST_ROWS,
  fold,
  isBlank,
  listQuoted,
  listRows,
  quoted,
  type Table,
  type TableRow,
} from "./table.ts";

type Sheet = { name: string; rows: TableRow[] };
export type Workbook = { sheets: Sheet[] };

/** CSV, or a workbook from `openFile`. */
export type Source = CsvSource | Workbook;

export const KEY_MARKS = ["column", "measure"];

type Options = CsvOptions & { name?: string; knownHeaders?: readonly string[]; sheet?: string };

/** `rows` can be gone through once, and the table's notes are whole only then. `table.rows` are those that are kept. */
export type OpenTable = { table: Table; rows: Iterable<TableRow> };

export function readTable(source: Source, options: Options = {}): Table {
  return keepRows(openTable(source, options));
}

export function keepRows({ table, rows }: OpenTable): Table {
  const keep = cellKeeper();
  for (const { number, cells } of rows) table.rows.push({ number, cells: keep(cells) });
  return table;
}

/** Reads on to the end, since a fault in the file's form is told before one in what it says. */
export function skipRows(rows: Iterable<TableRow>): void {
  for (const _ of rows);
}

/** The header is the first row that holds all of `knownHeaders` or, failing that, is more than half full. */
export function openTable(
  source: Source,
  { name = "the file", knownHeaders = [], sheet, ...csv }: Options = {},
): OpenTable {
  const isText = typeof source === "string" || !("sheets" in source);
  if (isText && sheet !== undefined)
    throw new UserError(`Only a workbook has sheets, and ${name} is not one.`);
  const { rows, ...origin } = isText
    ? readCsv(source, name, csv)
    : { verbatim: false, ...chooseSheet(source, knownHeaders, sheet) };
  const rest = rows[Symbol.iterator]();
  const top: TableRow[] = [];
  while (top.length < FIRST_ROWS) {
    const next = rest.next();
    if (next.done) break;
    top.push(next.value);
  }
  if (top.length === 0) throw new UserError(`There is nothing in ${name}.`);

  const filled = top.map(countFilled);
  const named = findHeader(top, knownHeaders);
  const at = named >= 0 ? named : filled.findIndex((count) => 2 * count > Math.max(...filled));
  const header = top[at].cells.map((cell) => cell.trim());
  const table: Table = { name, header, rows: [], ...origin, notes: [], warnings: [] };
  if (table.sheets && sheet === undefined) {
    const { chosen, names } = table.sheets;
    table.notes.push(
      `Of ${name}, the sheet ${quoted(chosen)} was read, and not ${listQuoted(names.filter((other) => other !== chosen))}.`,
    );
  }
  for (const { number, cells } of top.slice(0, at)) {
    table.notes.push(
      `Row ${number} of ${name} is above the header and was not read: ${quoted(cells.join(" ").trim())}.`,
    );
  }
  return { table, rows: fitToHeader(table, top.slice(at + 1), rest) };
}

function* fitToHeader(
  table: Table,
  first: TableRow[],
  rest: IterableIterator<TableRow>,
): Generator<TableRow> {
  const { name, header } = table;
  const short: number[] = [];
  const repeatedHeaders: number[] = [];
  for (let index = 0; ; index++) {
    const row: TableRow | undefined = index < first.length ? first[index] : rest.next().value;
    if (!row) break;
    const { number, cells } = row;
    const extra =
      cells.length > header.length
        ? cells.findIndex((cell, column) => column >= header.length && !isBlank(cell))
        : -1;
    if (extra >= 0) {
      skipRows(rest);
      const problem = `the header has only ${counted(header.length, "column")}. Put quotes around any cell that holds the separator.`;
      throw cellError(table, number, extra, problem);
    }
    if (cells.length < header.length) short.push(number);
    if (cells.length !== header.length) row.cells = header.map((_, column) => cells[column] ?? "");
    if (header.every((title, column) => title === row.cells[column].trim())) repeatedHeaders.push(number);
    else yield row;
  }
  if (short.length > 0)
    table.notes.push(`In ${name}, cells missing from the end of ${listRows(short)} were read as empty.`);
  if (repeatedHeaders.length > 0)
    table.notes.push(`In ${name}, the header is repeated in ${listRows(repeatedHeaders)}.`);
}

function countFilled({ cells }: TableRow): number {
  return cells.filter((cell) => !isBlank(cell)).length;
}

function findHeader(rows: TableRow[], knownHeaders: readonly string[]): number {
  if (knownHeaders.length === 0) return -1;
  return rows.slice(0, FIRST_ROWS).findIndex(({ cells }) => {
    const titles = new Set(cells.map(fold));
    return knownHeaders.every((known) => titles.has(known));
  });
}

/** The one asked for, or else the first with the known headers, or else the first table that is not a key. */
function chooseSheet(
  workbook: Workbook,
  knownHeaders: readonly string[],
  wanted: string | undefined,
): Pick<Table, "rows" | "sheets"> {
  const sheets = workbook.sheets.filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) return { rows: [] };
  const names = sheets.map(({ name }) => name);
  const isKey = ({ rows }: Sheet): boolean => findHeader(rows, KEY_MARKS) >= 0;
  const alike = sheets.filter((sheet) => isKey(sheet) === (knownHeaders === KEY_MARKS));
  const chosen =
    wanted === undefined
      ? (alike.find(({ rows }) => findHeader(rows, knownHeaders) >= 0) ??
        alike.find(({ rows }) => rows.filter((row) => countFilled(row) > 1).length > 1) ??
        sheets[0])
      : sheets.find(({ name }) => fold(name) === fold(wanted));
  if (!chosen)
    throw new UserError(
      `No sheet called ${quoted(wanted ?? "")} holds anything. There are ${listQuoted(names)}.`,
    );
  return { rows: chosen.rows, sheets: sheets.length > 1 ? { chosen: chosen.name, names } : undefined };
}
