import { stat } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";

const LARGE_BYTES = 30_000_000;

/** V8 lets its heap grow to four times what is in use before it clears up. With a large file, that would be gigabytes. */
export async function spareMemoryFor(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (found && (found.isFIFO() || found.size > LARGE_BYTES)) setFlagsFromString("--heap-growing-percent=8");
}
