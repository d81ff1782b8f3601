import type { ByteSource } from "#explainers/core/byte-source.ts";
import { readDescriptor } from "./open-file.ts";

/** In a form that can pass to a thread: its bytes, or a file that the request holds open. */
export type UploadedFile = Uint8Array | { descriptor: number };

export function readUploaded(file: UploadedFile): Uint8Array | ByteSource {
  return file instanceof Uint8Array ? file : readDescriptor(file, "the file");
}
