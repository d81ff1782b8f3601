import { stat } from "node:fs/promises";
import type { ByteSource } from "#explainers/core/byte-source.ts";
import { checkFileSize, MOST_BYTES } from "#lib/core/tables/file-limit.ts";
import { openFile } from "#lib/server/host/open-file.ts";
import { readFileStart } from "#lib/server/host/read-file-start.ts";

/** A smaller file is read at once, and holds no descriptor open. */
const LARGE_BYTES = 16_000_000;

export async function readBytes(path: string): Promise<Buffer> {
  const bytes = await readFileStart(path, MOST_BYTES + 1);
  checkFileSize(bytes.length, path);
  return bytes;
}

/** A large file is read a piece at a time. A pipe cannot be read twice, so it is held whole. */
export async function openBytes(path: string): Promise<Buffer | ByteSource> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile() || found.size < LARGE_BYTES) return readBytes(path);
  checkFileSize(found.size, path);
  return openFile(path);
}
