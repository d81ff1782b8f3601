import { fileTypeFromBuffer } from "file-type";
import { type ByteSource, sourceOfBytes } from "#explainers/core/byte-source.ts";
import { UserError } from "#explainers/user-error.ts";
import type { Source } from "../../tables/read-table.ts";

/** Unpacks a workbook, and leaves text as it is. It goes by the content, since a pipe or an upload may have no name. */
export async function openFile(file: Uint8Array | ByteSource, name = "the file"): Promise<Source> {
  const source = file instanceof Uint8Array ? sourceOfBytes(file) : file;
  // The first bytes tell a zip, and nothing is unpacked before its size is known.
  const type = await fileTypeFromBuffer(source.read(0, 8)).catch(() => undefined);
  if (type?.ext === "cfb") {
    throw new UserError(`Save ${name} as .xlsx or “CSV UTF-8”: it is an old .xls file, or has a password.`);
  }
  return type?.ext === "zip"
    ? (await import("./read-workbook.ts")).readWorkbook(source.read(0, source.size), name)
    : file;
}
