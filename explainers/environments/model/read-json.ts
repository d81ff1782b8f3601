import { isUtf8 } from "node:buffer";
import { printParseErrorCode, visit } from "jsonc-parser";
import { UserError } from "../../user-error.ts";
import { findDeepNesting, type Splitting, splitJson } from "./split-json.ts";

const MOST_NESTING = 64;
const BYTE_ORDER_MARK = Buffer.from("\ufeff");
const WHOLE: Splitting = { longest: Infinity, piece: Infinity, kept: 0 };
const ZIP_SIGNATURE = "PK\x03\x04";

/** A kind of JSON file. `check` throws a `UserError` that names the place of a fault. */
export type JsonKind<T> = {
  name: string;
  mostBytes: number;
  /** Given if `check` can read a `LongList`. */
  splitting?: Splitting;
  check(json: unknown): T;
};

export function refuseIfTooLarge(
  bytes: number,
  fileName: string,
  { name, mostBytes }: JsonKind<unknown>,
): void {
  if (bytes <= mostBytes) return;
  throw new UserError(`${fileName} is over the limit of ${mostBytes / 1e6} MB for a ${name}.`, "too-large");
}

/** `JSON.parse` is far faster, but does not always say where the text goes wrong. */
function throwSyntaxError(text: string): never {
  visit(
    text,
    {
      onError(code, offset, _length, line, column) {
        const fault = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const found =
          offset < text.length
            ? `at ${JSON.stringify(text.slice(offset, offset + 20))}`
            : "but the file ends";
        throw new UserError(`Line ${line + 1}, column ${column + 1} is not valid JSON: ${fault}, ${found}.`);
      },
    },
    { disallowComments: true },
  );
  throw new UserError("The file is not valid JSON.");
}

function expectText(file: Uint8Array): Buffer {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  if (bytes.toString("latin1", 0, 4) === ZIP_SIGNATURE)
    throw new UserError("It is a zip, not JSON. If xrl_study.record wrote it, give it as a recording.");
  if (!isUtf8(bytes)) throw new UserError("The file is not UTF-8 text. Save it as JSON in UTF-8.");
  return BYTE_ORDER_MARK.equals(bytes.subarray(0, 3)) ? bytes.subarray(3) : bytes;
}

function parseJson(bytes: Buffer, splitting = WHOLE): unknown {
  const line = findDeepNesting(bytes, MOST_NESTING);
  if (line)
    throw new UserError(`Line ${line} is nested deeper than the limit of ${MOST_NESTING}.`, "too-large");
  try {
    return splitJson(bytes, splitting);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return throwSyntaxError(bytes.toString());
  }
}

/** `fileName` starts every message. */
export function parseJsonFile<T>(bytes: Uint8Array, fileName: string, kind: JsonKind<T>): T {
  refuseIfTooLarge(bytes.length, fileName, kind);
  try {
    return kind.check(parseJson(expectText(bytes), kind.splitting));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${fileName}: ${error.message}`, error.code) : error;
  }
}
