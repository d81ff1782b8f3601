import { type Options, parse } from "csv-parse/sync";
import { type ByteSource, sourceOfBytes } from "#explainers/core/byte-source.ts";
import { UserError } from "#explainers/user-error.ts";
import { checkAnswerCount, checkFileSize } from "./file-limit.ts";
import { splitRows } from "./split-rows.ts";
import { FIRST_ROWS, isBlank, type Table, type TableRow } from "./table.ts";
import { bytePieces, isAllUtf8, textPieces } from "./text-pieces.ts";

const START_BYTES = 1 << 20;

/** For the first rows, which are read leniently while the delimiter is unknown. */
const CSV: Options = {
  bom: true,
  relax_column_count: true,
  skip_empty_lines: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

export type CsvOptions = {
  /** A file that starts with these titles is one of our own, and is taken verbatim. */
  ownHeader?: readonly string[];
  /** Throws if the file is past the caller's limits. `count` includes this row. */
  checkRow?(cells: readonly string[], count: number): void;
};

export type CsvSource = Uint8Array | string | ByteSource;

/** The rows that are not empty. They are read as they are asked for, and only once. */
export function readCsv(
  text: CsvSource,
  name: string,
  { ownHeader, checkRow }: CsvOptions,
): Pick<Table, "verbatim" | "delimiter"> & { rows: IterableIterator<TableRow> } {
  const isWhole = typeof text === "string" || text instanceof Uint8Array;
  checkFileSize(isWhole ? text.length : text.size, name);
  const source = isWhole ? sourceOfBytes(typeof text === "string" ? Buffer.from(text) : text) : text;
  const bytes = Buffer.concat([...bytePieces({ ...source, size: Math.min(source.size, START_BYTES) })]);
  const utf8 = isAllUtf8(source);
  const refuseGarbled = (cells: readonly string[]): void => {
    if (!utf8 && cells.some((cell) => cell.includes("\ufffd"))) throw notText(name);
  };
  const [header = []] = firstRows(bytes, ",");
  if (header.some((cell) => cell.includes("\0"))) throw notText(name);
  refuseGarbled(header);
  const verbatim = ownHeader?.every((title, column) => header[column] === title) ?? false;
  const delimiter = verbatim ? "," : chooseDelimiter(bytes);
  const encoding = bytes.length > 2 && bytes.readUInt16LE() === 0xfeff ? "utf16le" : "utf8";

  function* rows(): Generator<TableRow> {
    const fail = (row: number, column: number): Error =>
      new UserError(
        `In ${name}, row ${row}, column ${column}: a quotation mark is out of place or never closed. Put the cell in quotes, and double those inside it.`,
      );
    let count = 0;
    for (const row of splitRows(textPieces(source, encoding), { delimiter, trim: utf8 && !verbatim }, fail)) {
      if (row.cells.every(isBlank)) continue;
      refuseGarbled(row.cells);
      checkAnswerCount(++count);
      checkRow?.(row.cells, count);
      yield row;
    }
  }
  return { rows: rows(), verbatim, delimiter };
}

function notText(name: string): UserError {
  return new UserError(`Save ${name} as “CSV UTF-8” or as .xlsx: it is in another encoding, or is not text.`);
}

function firstRows(bytes: Buffer, delimiter: string): string[][] {
  const options = { ...CSV, delimiter, to: FIRST_ROWS, relax_quotes: true, skip_records_with_error: true };
  return parse(bytes.subarray(0, START_BYTES), options);
}

/** The one that cuts most of the first rows into the same number of cells. */
function chooseDelimiter(bytes: Buffer): string {
  const scores = ["\t", ";", ",", "|"].map((delimiter) => {
    const widths = firstRows(bytes, delimiter)
      .map(({ length }) => length)
      .filter((width) => width > 1);
    return {
      delimiter,
      score: Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length)),
    };
  });
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}
