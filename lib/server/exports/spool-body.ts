import { type FileHandle, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { asFileError } from "#explainers/file-error.ts";
import { UserError } from "#explainers/user-error.ts";
import { checkFileSize } from "#lib/core/tables/file-limit.ts";
import type { UploadedFile } from "../host/uploaded-file.ts";

/** A larger file waits on disk, since a thread would be given a copy. */
const MOST_HELD_BYTES = 8_000_000;

type Body = { head: Buffer; file: UploadedFile };

/** Gives `use` the body's first `headBytes`, and the file that follows them, which lasts until `use` ends. */
export async function spoolBody<Result>(
  request: Request,
  headBytes: number,
  use: (body: Body) => Promise<Result>,
): Promise<Result> {
  checkFileSize(Number(request.headers.get("content-length")) - headBytes);
  const reader = request.body?.getReader();
  const head: Uint8Array[] = [];
  const held: Uint8Array[] = [];
  let spool: FileHandle | undefined;
  try {
    for (let size = 0; reader; ) {
      const { done, value } = await reader.read().catch(() => {
        throw new UserError("The request was cut off before its end. Send it again.");
      });
      if (done) break;
      const cut = Math.max(0, headBytes - size);
      size += value.length;
      checkFileSize(size - headBytes);
      if (cut > 0) head.push(value.subarray(0, cut));
      held.push(value.subarray(cut));
      if (size - headBytes <= MOST_HELD_BYTES) continue;
      try {
        spool ??= await openNameless();
        for (const piece of held.splice(0)) await spool.appendFile(piece);
      } catch (error) {
        throw asFileError(error, "Cannot make a working copy of the file");
      }
    }
    return await use({
      head: Buffer.concat(head),
      file: spool ? { descriptor: spool.fd } : Buffer.concat(held),
    });
  } finally {
    await spool?.close();
  }
}

/** With no name left, nothing of people's answers outlives the request, even if the server is killed. */
async function openNameless(): Promise<FileHandle> {
  const folder = await mkdtemp(join(tmpdir(), "xrl-upload-"));
  try {
    return await open(join(folder, "responses"), "w+");
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
