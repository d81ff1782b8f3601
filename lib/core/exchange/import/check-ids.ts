import { counted } from "../../common/collections.ts";
import { cellError, quoted, type Table } from "../../tables/table.ts";
import { plainDigits } from "./plain-digits.ts";

export type IdCell = { id: string; row: number };

/** With any locale's decimal mark, and the Cyrillic letter too. */
const SCIENTIFIC = /^\d(?:[.,](\d+)[eе]\+?|[eе]\+)(\d+)$/i;
/** A spreadsheet keeps 15 digits of a number, and a CSV file that it saved keeps the 6 that it showed. */
const PADDED = /^(\d{15}0+|\d{6}0{6,})$/;

function isCutShort(id: string): boolean {
  const [, decimals = "", exponent] = SCIENTIFIC.exec(plainDigits(id).replace(/^'/, "")) ?? [];
  // R writes the exact id 100000 as 1e+05, while a spreadsheet leaves up to 11 digits alone.
  const kept = Math.min(decimals.length, 14);
  return Number(exponent) >= 11 && kept < Number(exponent);
}

/** The ids that lost digits in a spreadsheet. */
function findRounded(ids: string[]): string[] {
  const long = ids
    .map((id) => ({ id, digits: id.replace(/[.,]0{1,2}$/, "").replace(/[.,'\s]/g, "") }))
    .filter(({ digits }) => /^\d{12,}$/.test(digits));
  // One id in ten ends in 0 by chance, so it takes a few zeros, and no long id without them.
  const zeros = long.reduce((sum, { digits }) => sum + (/0*$/.exec(digits.slice(-6))?.[0].length ?? 0), 0);
  const arePadded = long.length > 1 && zeros >= 3 && long.every(({ digits }) => PADDED.test(digits));
  return [...ids.filter(isCutShort), ...(arePadded ? long.map(({ id }) => id) : [])];
}

/** Rounded ids merge people, unless each stands in one row only. An id's first two cells are enough. */
export function refuseRoundedIds(table: Table, column: number, cells: IdCell[]): void {
  const rounded = new Set(findRounded([...new Set(cells.map(({ id }) => id))]));
  if (rounded.size === 0) return;
  const seen = new Set<string>();
  const repeat = cells.find(({ id }) => rounded.has(id) && seen.size === seen.add(id).size);
  if (repeat) {
    throw cellError(
      table,
      repeat.row,
      column,
      `the id ${quoted(repeat.id)} was rounded by a spreadsheet such as Excel, so different people may share it. Use the file as it was exported, or open it with this column as text.`,
    );
  }
  table.notes.push(
    `A spreadsheet rounded ${counted(rounded.size, "id")}, such as ${quoted([...rounded][0])}. They still tell people apart.`,
  );
}
