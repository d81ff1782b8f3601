import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { ByteSource } from "#explainers/core/byte-source.ts";
import { asFileError } from "#explainers/file-error.ts";

/** A source is shared by whatever was read from it, so no one owner could close it. */
const descriptors = new FinalizationRegistry<number>(closeSync);

const held = new WeakMap<ByteSource, { descriptor: number }>();

function attempt<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw asFileError(error, `Cannot read ${path}`);
  }
}

/** Reads an open file, which it does not close. */
export function readDescriptor(file: { descriptor: number }, path: string): ByteSource {
  const { size } = fstatSync(file.descriptor);
  return {
    size,
    read(start, length) {
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - start)));
      return bytes.subarray(
        0,
        attempt(path, () => readSync(file.descriptor, bytes, 0, bytes.length, start)),
      );
    },
  };
}

/** Goes on reading the same file even if it is then replaced or deleted. */
export function openFile(path: string): ByteSource {
  const file = { descriptor: attempt(path, () => openSync(path, "r")) };
  descriptors.register(file, file.descriptor);
  const source = readDescriptor(file, path);
  held.set(source, file);
  return source;
}

/** By which another thread can read what `openFile` gave, for as long as this one refers to it. */
export function descriptorOf(source: ByteSource): number | undefined {
  return held.get(source)?.descriptor;
}
