import { UserError } from "#explainers/user-error.ts";
import type { ResponseRow } from "../../analysis/response-row.ts";
import { isNumber } from "../../analysis/score-answers.ts";
import { remembering } from "../../tables/keep-cells.ts";
import { cellError, fold, headerName, quoted, type Table, type TableRow } from "../../tables/table.ts";
import {
  DESIGN_COLUMNS,
  LIMIT_COLUMNS,
  LONG_COLUMNS,
  type LongColumn,
  OUTCOME_COLUMNS,
} from "../long-format.ts";
import { readBoolean } from "./read-boolean.ts";
import { RANGE_WANTED, type Range, readRange } from "./read-range.ts";

const RANGES: Partial<Record<keyof ResponseRow, [least: number, most: number]>> = {
  chance: [0, 1],
  responseMs: [0, 1e15],
  position: [0, 1e15],
  credit: [-Infinity, Infinity],
  tolerance: [0, Infinity],
  answerMin: [-Infinity, Infinity],
  answerMax: [-Infinity, Infinity],
};

/** As R, pandas and spreadsheets write a missing value. */
export function isMissing(text: string): boolean {
  return /^(#?n\/?a|nan|null|-)$/i.test(text);
}

export function requiredCell(
  table: Table,
  { number, cells }: TableRow,
  column: number,
  role: string,
): string {
  const text = cells[column].trim();
  if (text === "" || isMissing(text)) throw cellError(table, number, column, `the ${role} is missing.`);
  return text;
}

/** `column` is that of the format's name, or −1. */
export function refuseNewerFormat(table: Table, { number, cells }: TableRow, column: number): void {
  if (column < 0 || cells[column].endsWith("/1")) return;
  const version = /^xrl-[a-z-]+\/(\d+)$/.exec(cells[column])?.[1] ?? "1";
  if (version !== "1")
    throw cellError(table, number, column, "a newer xrl wrote this file. Upgrade to read it.");
}

/** The column with this header, or −1. */
export function findColumn(table: Table, name: string): number {
  const matches = table.header.flatMap((title, column) => (headerName(title) === name ? [column] : []));
  if (matches.length > 1) {
    throw new UserError(
      `In ${table.name}, columns ${matches[0] + 1} and ${matches[1] + 1} are both called “${name}”.`,
    );
  }
  return matches[0] ?? -1;
}

/** Makes a reader of those optional long-format fields that the table has. A row's cells override `implied`. */
export function fieldReader(
  table: Table,
  unguard: (cell: string) => string = String,
): (row: TableRow, implied?: Partial<ResponseRow>) => Partial<ResponseRow> {
  const format = table.rows[0]?.cells[table.header.map(fold).indexOf("format")] ?? "";
  const isOwn = /^\s*xrl-long\//i.test(format);
  // Another tool's column called "repeats" would take its rows out of accuracy.
  const own = isOwn
    ? [...OUTCOME_COLUMNS, ...DESIGN_COLUMNS]
    : DESIGN_COLUMNS.filter(({ field }) => field !== "repeats");
  const present = [...LONG_COLUMNS.slice(6), ...LIMIT_COLUMNS, ...own]
    .map((spec) => ({ spec, column: findColumn(table, spec.name) }))
    .filter(({ column }) => column >= 0)
    .map(({ spec, column }) => ({
      spec,
      column,
      read: remembering((cell) => readField(table, spec, unguard(cell).trim())),
    }));
  return ({ number, cells }, implied) => {
    const fields: Record<string, unknown> = implied ? { ...implied } : {};
    for (const { spec, column, read } of present) {
      const value = read(cells[column]);
      if (value === null) continue;
      if (value === undefined)
        throw cellError(
          table,
          number,
          column,
          `${quoted(unguard(cells[column]).trim())} should be ${wanted(spec)}.`,
        );
      if (typeof value === "object") Object.assign(fields, value);
      else fields[spec.field] = value;
    }
    if (fields.reversed && !fields.points) {
      throw cellError(
        table,
        number,
        findColumn(table, "reversed"),
        "a reversed rating needs its number of “points”.",
      );
    }
    return fields;
  };
}

/** Null if the cell gives no value, and undefined if it gives a wrong one. */
function readField(
  table: Table,
  spec: LongColumn,
  text: string,
): Range | ReturnType<typeof parseField> | null {
  const free = spec.holds === "text" && !spec.values;
  if (text === "" || (isMissing(text) && !(free && table.verbatim))) return null;
  return free ? text : spec.field === "points" ? readRange(text) : parseField(spec, text);
}

function parseField(
  { field, holds, values }: LongColumn,
  text: string,
): string | number | boolean | undefined {
  if (values)
    return (
      values.find((value) => value === text) ??
      values.find((value) => value === fold(text).replace(/[ _]/g, "-"))
    );
  if (holds === "boolean") return readBoolean(text);
  // Only a small number can have a decimal comma: in "1,234" milliseconds it is more likely a thousands mark.
  const plain = ["chance", "credit", "tolerance"].includes(field) ? text.replace(",", ".") : text;
  const [least, most] = RANGES[field] ?? [0, 0];
  // A study may set a limit beyond any answer, such as 1e+99.
  const value = isNumber(plain) || (least < 0 && Number.isFinite(Number(plain))) ? Number(plain) : Number.NaN;
  return value >= least && value <= most ? value : undefined;
}

function wanted({ field, holds, values }: LongColumn): string {
  if (values) return `one of ${values.join(", ")}`;
  if (holds === "boolean") return "true or false";
  if (field === "points") return RANGE_WANTED;
  if (field === "answerMin" || field === "answerMax" || field === "credit") return "a plain number";
  return field === "chance" ? `a number from ${RANGES[field]?.join(" to ")}` : "a plain number, 0 or more";
}
