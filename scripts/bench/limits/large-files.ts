import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let folder: string | undefined;

/** Writes a piece at a time, and tops up with line ends to exactly `bytes`. The file lasts until the next of its name, or the exit. */
export function writeLarge(
  name: string,
  pieces: Iterable<string>,
  bytes = 0,
  encoding: BufferEncoding = "utf8",
): string {
  if (!folder) {
    const made = mkdtempSync(join(tmpdir(), "xrl-limits-"));
    process.on("exit", () => rmSync(made, { recursive: true }));
    folder = made;
  }
  const path = join(folder, name);
  const file = openSync(path, "w");
  let size = 0;
  let waiting = "";
  for (const piece of pieces) {
    waiting += piece;
    if (waiting.length < 65_536) continue;
    size += writeSync(file, waiting, null, encoding);
    waiting = "";
  }
  size += writeSync(file, waiting, null, encoding);
  if (bytes > 0 && (size > bytes || size < 0.9 * bytes))
    throw new Error(`${name} has ${size} of ${bytes} bytes.`);
  if (size < bytes) writeSync(file, Buffer.alloc(bytes - size, "\n", encoding));
  closeSync(file);
  return path;
}
