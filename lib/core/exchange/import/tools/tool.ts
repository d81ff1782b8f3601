import type { RosterEntry } from "../../../analysis/response-row.ts";
import type { TableRow } from "../../../tables/table.ts";

/** Empty for an ordinary, finished response. `setAside` is why a row is no response at all. */
export type Standing = Pick<RosterEntry, "status" | "kind" | "finished"> & { setAside?: string };

/** What a survey tool's export says of itself, apart from any key. */
export type Tool = {
  name: "google-forms" | "qualtrics" | "limesurvey" | "sosci" | "xrl-wide" | "wide";
  /** Without further header rows. */
  rows: TableRow[];
  /** Columns of the tool's own bookkeeping, which may hold personal data. */
  metadata: Set<number>;
  /** Each column's question, where that is not its header. */
  questions?: readonly string[];
  /** Each column's short name, where its header may hold more. */
  codes?: string[];
  /** What the tool knows of a column's row in the key. */
  proposals?: ({ measure: string; condition: string; item: string } | undefined)[];
  /** The column of the tool's own ids. */
  participant?: number;
  /** Whether each survey numbers its responses from 1, so that ids from two of them clash. */
  countsFromOne?: boolean;
  timestamp?: number;
  /** What it writes for no answer. The first is for a question that was seen and left empty. */
  missingCodes?: string[];
  /** Whether it may write 0 for a rating that was skipped. */
  zeroMayBeMissing?: boolean;
  /** Columns in which an empty cell is a box that was not ticked. */
  checkboxes?: Set<number>;
  standingOf(row: TableRow): Standing;
};

export const UNFINISHED: Standing = { status: "abandoned" };

/** The column of the first of `names` that is among `titles`. */
export function findTitle(titles: string[], ...names: string[]): number | undefined {
  return names.map((name) => titles.indexOf(name)).find((column) => column >= 0);
}

export function columnsMatching(titles: string[], pattern: RegExp): Set<number> {
  return new Set([...titles.keys()].filter((column) => pattern.test(titles[column])));
}

/** The cells of a column that hold something. */
export function valuesIn(rows: TableRow[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]?.trim() ?? "").filter(Boolean);
}

/** Whether the column holds something, and all of it matches. */
export function holdsOnly(rows: TableRow[], column: number, pattern: RegExp): boolean {
  const cellOf = ({ cells }: TableRow): string => cells[column]?.trim() ?? "";
  return rows.every((row) => cellOf(row) === "" || pattern.test(cellOf(row))) && rows.some(cellOf);
}
