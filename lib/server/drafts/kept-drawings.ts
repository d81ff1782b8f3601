import { LRUCache } from "lru-cache";
import type { Drawing } from "#lib/core/stimuli/explanation/drawing-request.ts";

type Kept = Drawing | { failure: string };

/** Long enough to be read, and short enough that a passing trouble is tried again. */
const FAILURE_MS = 30_000;
const MOST_BYTES = 64 * 2 ** 20;

/** In the memory of the thread that makes the editor's screens, and nowhere else. */
export const keptDrawings = new LRUCache<string, Kept>({
  maxSize: MOST_BYTES,
  ttl: 30 * 60_000,
  ttlAutopurge: true,
});

export function keepDrawing({
  keys,
  outcome,
}: {
  keys: string[];
  outcome: Drawing[] | { failure: string };
}): void {
  const sizeOf = ({ assets }: Drawing): number =>
    assets.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 1);
  const size = "failure" in outcome ? 1 : outcome.reduce((sum, drawing) => sum + sizeOf(drawing), 0);
  // One that the cache would drop at once would be drawn for ever.
  const kept =
    size > MOST_BYTES / 2 ? { failure: "It is too large to show here. Build a preview." } : outcome;
  for (const [index, key] of keys.entries()) {
    if ("failure" in kept) keptDrawings.set(key, kept, { size: 1000, ttl: FAILURE_MS });
    else keptDrawings.set(key, kept[index], { size: sizeOf(kept[index]) });
  }
}
