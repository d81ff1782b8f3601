import { printParseErrorCode, visit } from "jsonc-parser";
import { UserError } from "../../user-error.ts";

const MOST_NESTING = 64;
const ZIP_SIGNATURE = "PK\x03\x04";

/** A kind of JSON file. `check` throws a `UserError` that names the place of a fault. */
export type JsonKind<T> = { name: string; mostBytes: number; check(json: unknown): T };

export function refuseIfTooLarge(
  bytes: number,
  fileName: string,
  { name, mostBytes }: JsonKind<unknown>,
): void {
  if (bytes <= mostBytes) return;
  throw new UserError(`${fileName} is over the limit of ${mostBytes / 1e6} MB for a ${name}.`, "too-large");
}

/** `JSON.parse` would build all of a deeply nested file, at tens of bytes of memory for each bracket. */
function refuseDeepNesting(text: string): void {
  let depth = 0;
  let line = 1;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === "\n") line++;
    else if (mark === '"') isInString = !isInString;
    else if (isInString) index += Number(mark === "\\");
    else if (mark === "]" || mark === "}") depth--;
    else if ((mark === "[" || mark === "{") && ++depth > MOST_NESTING) {
      throw new UserError(`Line ${line} is nested deeper than the limit of ${MOST_NESTING}.`, "too-large");
    }
  }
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

function decode(bytes: Uint8Array): string {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === ZIP_SIGNATURE)
    throw new UserError("It is a zip, not JSON. If xrl_study.record wrote it, give it as a recording.");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UserError("The file is not UTF-8 text. Save it as JSON in UTF-8.");
  }
}

function parseJson(text: string): unknown {
  refuseDeepNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    return throwSyntaxError(text);
  }
}

/** `fileName` starts every message. */
export function parseJsonFile<T>(bytes: Uint8Array, fileName: string, kind: JsonKind<T>): T {
  refuseIfTooLarge(bytes.length, fileName, kind);
  try {
    return kind.check(parseJson(decode(bytes)));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${fileName}: ${error.message}`, error.code) : error;
  }
}
