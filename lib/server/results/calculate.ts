import { LRUCache } from "lru-cache";
import type { Scope } from "#lib/core/records/scope.ts";
import { runTask } from "../work/run-task.ts";
import type { Calculations, Order } from "./calculations.ts";
import type { Counts } from "./count-participants.ts";
import { pacer } from "./pacer.ts";
import { modelTask, summaryTask } from "./tasks.ts";

const cache = new LRUCache<string, Promise<unknown>>({ max: 20, ttl: 10 * 60_000, ttlAutopurge: true });

/** From so many people under way, the processor is theirs first. */
const CROWD = 200;

const paced = pacer<{ value: unknown; stamp: string }>({ restFactor: 9, longestRestMs: 20_000 });

/** Off the thread that saves answers, and once for all who look, until the counts' stamp changes. */
export function calculate<Name extends Order["name"]>(
  name: Name,
  { studyId, kind, version }: Scope,
  { stamp, started, statuses }: Counts,
): Promise<Calculations[Name]> {
  const key = `${name} ${stamp}`;
  let result = cache.get(key);
  if (!result) {
    const order = { name, scope: { studyId, kind, version }, participants: started };
    const run = () => runTask(name === "model" ? modelTask : summaryTask, order);
    const isCrowded = statuses["in-progress"] >= CROWD;
    result = (isCrowded ? paced(JSON.stringify([name, order.scope]), run) : run()).then((calculated) => {
      // The data changed meanwhile, and may change back: an exclusion can be undone.
      if (calculated.stamp !== stamp) cache.delete(key);
      return calculated.value;
    });
    cache.set(key, result);
    result.catch(() => cache.delete(key));
  }
  return result as Promise<Calculations[Name]>;
}
