import { open } from "node:fs/promises";
import { asFileError } from "#explainers/file-error.ts";

/** At most `length` bytes, so that a file far past a limit is refused without being read. */
export async function readFileStart(path: string, length: number): Promise<Buffer> {
  try {
    const file = await open(path);
    try {
      // Read in place, since joining pieces takes twice the room. A pipe tells no size, but pages never written take no memory.
      const { size } = await file.stat();
      const bytes = Buffer.alloc(size > 0 ? Math.min(size, length) : length);
      for (let end = 0; ; ) {
        const { bytesRead } = await file.read(bytes, end, bytes.length - end, null);
        end += bytesRead;
        if (end === bytes.length) return bytes;
        if (bytesRead === 0)
          return end < length / 8 ? Buffer.from(bytes.subarray(0, end)) : bytes.subarray(0, end);
      }
    } finally {
      await file.close();
    }
  } catch (error) {
    throw asFileError(error, `Cannot read ${path}`);
  }
}
