import { MessageChannel } from "node:worker_threads";
import { Piscina } from "piscina";
import { UserError } from "#explainers/user-error.ts";
import { compiledFile } from "../host/installation.ts";
import type { Following, Order, Outcome, Progress } from "./order.ts";
import type { OnThread } from "./task.ts";

/** An idle thread holds some 60 MB, and starting one takes half a second. */
const IDLE_MS = 60_000;

/** A thread starts when it is needed, and ends when it has been idle a while. */
export class ThreadPools {
  readonly #pools = new Map<string, Piscina>();

  async run(
    order: Order,
    { signal, onProgress, streams, ...place }: OnThread & Following & { streams: WritableStream[] },
  ): Promise<Outcome> {
    const channel = onProgress && new MessageChannel();
    channel?.port1.on("message", ({ share, doing }: Progress) => onProgress?.(share, doing));
    const transferList = [...streams, ...(channel ? [channel.port2] : [])] as never[];
    try {
      return await this.#poolOf(place).run({ order, port: channel?.port2 }, { transferList, signal });
    } catch (error) {
      signal?.throwIfAborted();
      if ((error as NodeJS.ErrnoException)?.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new UserError(
        "The server has too little memory for this. Try the command xrl on a larger machine.",
        "too-large",
      );
    } finally {
      channel?.port1.close();
    }
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#pools.values()].map((pool) => pool.destroy()));
  }

  #poolOf({ thread, threads = 1, atOnce = 1 }: OnThread): Piscina {
    const pool =
      this.#pools.get(thread) ??
      new Piscina({
        filename: compiledFile("lib/server/work/thread.ts").href,
        minThreads: 0,
        maxThreads: threads,
        concurrentTasksPerWorker: atOnce,
        idleTimeout: IDLE_MS,
      });
    this.#pools.set(thread, pool);
    return pool;
  }
}
