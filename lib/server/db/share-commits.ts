import { setImmediate as nextTurn } from "node:timers/promises";
import { UserError } from "#explainers/user-error.ts";

/** Keeps one commit short, so that no other writer waits long. */
const MOST_A_COMMIT = 200;
/** With so many, a commit costs each little, and is not put off. */
const ENOUGH_FOR_A_COMMIT = 32;

type Waiting<Item, Result> = { item: Item; resolve(result: Result): void; reject(reason: unknown): void };

/**
 * Gathers the items that arrive while one transaction runs into the next, since a commit costs far more than a row.
 * `commit` settles each item, and no caller hears before it has ended. If it throws, all its items fail.
 * In a crowd, commits begin `apartMs` apart, which leaves the processor and the lock to others.
 */
export function shareCommits<Item, Result>(
  commit: (items: Item[]) => Promise<PromiseSettledResult<Result>[]>,
  { apartMs = 0 }: { apartMs?: number } = {},
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let isDraining = false;
  let endRest = (): void => {};

  function rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      endRest = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  async function drain(): Promise<void> {
    isDraining = true;
    while (queue.length > 0) {
      // Lets the requests that have already reached the server join in.
      await nextTurn();
      const batch = queue.splice(0, MOST_A_COMMIT);
      const began = performance.now();
      try {
        for (const [index, end] of (await commit(batch.map(({ item }) => item))).entries()) {
          if (end.status === "fulfilled") batch[index].resolve(end.value);
          else batch[index].reject(end.reason);
        }
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
      const restMs = began + apartMs - performance.now();
      if (batch.length > 1 && queue.length < ENOUGH_FOR_A_COMMIT && restMs >= 1) await rest(restMs);
    }
    isDraining = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (queue.push({ item, resolve, reject }) === ENOUGH_FOR_A_COMMIT) endRest();
      if (!isDraining) void drain();
    });
}

/** A refusal fails its item alone, so `work` must refuse before its first write. Any other error fails all. */
export async function settleInTurn<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<PromiseSettledResult<Result>[]> {
  const ends: PromiseSettledResult<Result>[] = [];
  for (const item of items) {
    try {
      ends.push({ status: "fulfilled", value: await work(item) });
    } catch (reason) {
      if (!(reason instanceof UserError)) throw reason;
      ends.push({ status: "rejected", reason });
    }
  }
  return ends;
}
