import type { TableRow } from "./table.ts";

const QUOTE = 34;
const LINE_FEED = 10;
const RETURN = 13;

export type Dialect = {
  /** One character. */
  delimiter: string;
  /** Whether to drop the spaces around a cell, outside its quotes. */
  trim: boolean;
};

/** A quotation mark that is out of place or never closed. `column` is from 1. */
export type QuoteError = (row: number, column: number) => Error;

/**
 * Every row of CSV text, empty ones too, wherever the pieces were cut. A cell may be a slice of its piece: see `detached`.
 * The tests hold it to csv-parse, which goes byte by byte and takes several times as long.
 */
export function* splitRows(
  pieces: Iterable<string>,
  dialect: Dialect,
  fail: QuoteError,
): Generator<TableRow> {
  let rest = "";
  let number = 1;
  let wanted = 0;
  const failAt = (column: number): Error => fail(number, column);
  for (const piece of withEnd(pieces)) {
    const isLast = piece === undefined;
    // A row that spans many pieces is tried again only at twice the length.
    if (!isLast && rest.length + piece.length < wanted) {
      rest += piece;
      continue;
    }
    const text = [rest, piece].join("");
    let at = 0;
    while (at < text.length) {
      const cells: string[] = [];
      const next = splitRow(text, at, isLast, cells, dialect, failAt);
      if (next < 0) break;
      at = next;
      yield { number: number++, cells };
    }
    rest = text.slice(at);
    wanted = 2 * rest.length;
  }
}

function* withEnd(pieces: Iterable<string>): Generator<string | undefined> {
  yield* pieces;
  yield undefined;
}

/** Fills `cells`. Gives the start of the next row, or −1 if this one may go on in the next piece. */
function splitRow(
  text: string,
  start: number,
  isLast: boolean,
  cells: string[],
  { delimiter, trim }: Dialect,
  fail: (column: number) => Error,
): number {
  const separator = delimiter.charCodeAt(0);
  for (let from = start; ; ) {
    let end = nextMark(text, from, separator);
    let cell = text.slice(from, end);
    if (trim && cell !== "") cell = cell.trim();
    if (end < text.length && text.charCodeAt(end) === QUOTE) {
      if (cell !== "") throw fail(cells.length + 1);
      const first = text.indexOf('"', end + 1);
      let close = first;
      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      if (close < 0 && !isLast) return -1;
      if (close < 0) throw fail(cells.length + 1);
      cell = text.slice(end + 1, close);
      if (close > first) cell = cell.split('""').join('"');
      end = nextMark(text, close + 1, separator);
      const hasMore = end > close + 1 && !(trim && text.slice(close + 1, end).trim() === "");
      if (hasMore || text[end] === '"') throw fail(cells.length + 1);
    }
    cells.push(cell);
    if (end === text.length) return isLast ? end : -1;
    const mark = text.charCodeAt(end);
    from = end + 1;
    if (mark === separator) continue;
    if (mark === LINE_FEED) return from;
    if (from === text.length) return isLast ? from : -1;
    return text.charCodeAt(from) === LINE_FEED ? from + 1 : from;
  }
}

function nextMark(text: string, from: number, separator: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === separator || (code <= QUOTE && (code === QUOTE || code === LINE_FEED || code === RETURN)))
      return at;
  }
  return text.length;
}
