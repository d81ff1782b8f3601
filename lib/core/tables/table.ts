import { UserError } from "#explainers/user-error.ts";

/** `number` is the row's number in a spreadsheet. */
export type TableRow = { number: number; cells: readonly string[] };

export type Table = {
  /** What messages call it. */
  name: string;
  header: string[];
  /** None is empty, and each is as wide as the header. */
  rows: TableRow[];
  /** Whether it has our own export's header, so that its text is to be taken as it is. */
  verbatim: boolean;
  /** Of a CSV file. */
  delimiter?: string;
  /** Of a workbook with several sheets: the one that was read, and all that hold anything. */
  sheets?: { chosen: string; names: string[] };
  /** What was not read as it stands. */
  notes: string[];
  /** What may make a result wrong. */
  warnings: string[];
};

export type SetAside = { row: number; reason: string };

/** The separator and the header are looked for in so many rows. */
export const FIRST_ROWS = 50;

/** What is left of a name when case, spacing and Unicode spelling are set aside. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u200b\u200e\u200f\u061c\ufeff]/g, "")
    .replace(/[‘’]/g, "'")
    .trim()
    .replace(/\s+/g, " ")
    .toLowerCase();
}

export function isBlank(cell: string): boolean {
  return cell.trim() === "";
}

export function quoted(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, " ");
  return `“${line.length > 60 ? `${line.slice(0, 60)}…` : line}”`;
}

/** The first few that differ. */
export function listQuoted(texts: Iterable<string>): string {
  const all = [...new Set(texts)];
  return `${all.slice(0, 5).map(quoted).join(", ")}${all.length > 5 ? ` and ${all.length - 5} more` : ""}`;
}

export function nameColumn(table: Table, column: number): string {
  return `column ${column + 1}${table.header[column] ? ` (${quoted(table.header[column])})` : ""}`;
}

export function cellError(table: Table, row: number, column: number, problem: string): UserError {
  return new UserError(`In ${table.name}, row ${row}, ${nameColumn(table, column)}: ${problem}`);
}

export function listRows(numbers: number[]): string {
  // A set of millions is dear, and rows mostly come in order.
  const all = numbers.every((number, index) => index === 0 || number > numbers[index - 1])
    ? numbers
    : [...new Set(numbers)];
  const more = all.length > 10 ? ` and ${all.length - 10} more` : "";
  return `${all.length === 1 ? "row" : "rows"} ${all.slice(0, 10).join(", ")}${more}`;
}

/** A header as a name: “Expl Type” is expl_type. */
export function headerName(title: string): string {
  return fold(title).replaceAll(" ", "_");
}
