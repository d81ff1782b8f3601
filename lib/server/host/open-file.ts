import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { ByteSource } from "#explainers/core/byte-source.ts";
import { asFileError } from "#explainers/file-error.ts";

/** A source is shared by whatever was read from it, so no one owner could close it. */
const descriptors = new FinalizationRegistry<number>(closeSync);

/** Goes on reading the same file even if it is then replaced or deleted. */
export function openFile(path: string): ByteSource {
  const attempt = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw asFileError(error, `Cannot read ${path}`);
    }
  };
  const file = { descriptor: attempt(() => openSync(path, "r")) };
  descriptors.register(file, file.descriptor);
  const { size } = fstatSync(file.descriptor);
  return {
    size,
    read(start, length) {
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - start)));
      return bytes.subarray(
        0,
        attempt(() => readSync(file.descriptor, bytes, 0, bytes.length, start)),
      );
    },
  };
}
