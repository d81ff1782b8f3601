import { groupBy } from "../../common/group-by.ts";
import { sha256 } from "../../common/sha256.ts";
import { remembering } from "../../tables/keep-cells.ts";
import {
  cellError,
  fold,
  listRows,
  quoted,
  type SetAside,
  type Table,
  type TableRow,
} from "../../tables/table.ts";
import { readTimestamp } from "./read-timestamp.ts";

const WITHIN_SECONDS = 30;
const LEAST_COLUMNS = 5;
/** The most that we allow of the chance that anyone matches their neighbour in time by accident. */
const MOST_CHANCE = 0.01;
/** A response that is given on this many separate occasions, such as a perfect score, is simply common. */
const COMMON = 3;
const HINT = "Mend it, or keep duplicates.";

type Options = { table: Table; rows: TableRow[]; columns: number[]; timestamp: number | undefined };

/** The SSX paper's cleaning: a response equal in every one of `columns` to one at most 30 seconds earlier. */
export function findResubmissions({ table, rows, columns, timestamp }: Options): SetAside[] {
  const folded = remembering(fold);
  // A digest, since the answers of all rows together may be as long as the file.
  const responses = groupBy(rows, ({ cells }) =>
    sha256(JSON.stringify(columns.map((column) => folded(cells[column])))),
  );
  const twins = [...responses.values()].filter((group) => group.length > 1);
  if (twins.length === 0) return [];
  if (columns.length < LEAST_COLUMNS || rows.length * chanceOfMatch(rows, columns) > MOST_CHANCE) {
    if (timestamp !== undefined)
      table.notes.push("Identical responses were kept: on a form this short, they can match by chance.");
    return [];
  }
  if (timestamp === undefined) {
    const numbers = twins.flat().map(({ number }) => number);
    table.notes.push(
      `Identical responses were kept, since no column gives their times: ${listRows(numbers)}.`,
    );
    return [];
  }

  const all = twins.flat();
  const orders = (["month-first", "day-first"] as const).map((order) => ({
    order,
    unread: all.findIndex(({ cells }) => !readTimestamp(cells[timestamp], order)),
  }));
  const readings = orders
    .filter(({ unread }) => unread < 0)
    .map(({ order }) => twins.flatMap((group) => repeatsIn(group, table, timestamp, order)));
  if (readings.length === 0) {
    const { number, cells } = all[Math.max(...orders.map(({ unread }) => unread))];
    throw cellError(
      table,
      number,
      timestamp,
      `${quoted(cells[timestamp])} is not a date and time, and the row may be a repeated submission. ${HINT}`,
    );
  }
  // The orders differ only across midnight, where equal responses are likelier seconds apart than a month and seconds.
  const [best, other = best] = readings.sort((a, b) => b.length - a.length);
  if (other.length < best.length) {
    table.notes.push(
      "Dates could be day first or month first. They were read so that equal responses around midnight fall on adjacent days.",
    );
  }
  return best;
}

/** That two people agree in every column, if columns were independent. */
function chanceOfMatch(rows: TableRow[], columns: number[]): number {
  const folded = remembering(fold);
  let chance = 1;
  for (const column of columns) {
    const groups = [...groupBy(rows, ({ cells }) => folded(cells[column])).values()];
    chance *= groups.reduce((sum, { length }) => sum + (length / rows.length) ** 2, 0);
  }
  return chance;
}

function repeatsIn(
  group: TableRow[],
  table: Table,
  column: number,
  order: "day-first" | "month-first",
): SetAside[] {
  const timed = group
    .flatMap(({ number, cells }) => {
      const time = readTimestamp(cells[column], order);
      return time ? [{ number, ...time }] : [];
    })
    .sort((a, b) => a.seconds - b.seconds);
  const repeats = timed.slice(1).flatMap(({ number, seconds, precision }, index) => {
    const earlier = timed[index];
    const gap = Math.round(seconds - earlier.seconds);
    const blur = Math.max(precision, earlier.precision);
    if (blur > 1 && gap <= blur) {
      throw cellError(
        table,
        number,
        column,
        `the response equals row ${earlier.number}'s, but without seconds we cannot tell if it was sent twice. ${HINT}`,
      );
    }
    return gap <= WITHIN_SECONDS
      ? [{ row: number, reason: `the same response as row ${earlier.number}, ${gap} s later` }]
      : [];
  });
  return group.length - repeats.length >= COMMON ? [] : repeats;
}
