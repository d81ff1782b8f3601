import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { UserError } from "#explainers/user-error.ts";
import { compiledFile } from "../../host/installation.ts";
import { log } from "../../host/log.ts";
import { type Call, type Numbered, type Reply, sendTogether } from "./messages.ts";

type Waiting = { since: number; resolve(reply: Reply): void; reject(error: Error): void };

/**
 * The thread that enrols participants and saves their answers. Node accepts one connection for each turn of its
 * event loop, so the thread that accepts them must never wait for the disk. A desk that ends is started again.
 */
export class Desk {
  #worker: Worker | undefined;
  /** Oldest first. */
  readonly #waiting = new Map<number, Waiting>();
  #calls = 0;
  readonly #send = sendTogether<Numbered<Call>>((calls) => this.#thread().postMessage(calls));

  /** Resolves when it has opened the database. Calls may be made before. */
  async start(): Promise<void> {
    await once(this.#thread(), "message");
  }

  call(call: Call): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#calls, { since: performance.now(), resolve, reject });
      this.#send([this.#calls, call]);
    });
  }

  /** How many it has had. */
  get calls(): number {
    return this.#calls;
  }

  /** How many calls have no reply yet, and how long the oldest has waited. */
  get backlog(): { calls: number; ms: number } {
    const [oldest] = this.#waiting.values();
    return { calls: this.#waiting.size, ms: oldest ? performance.now() - oldest.since : 0 };
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }

  #thread(): Worker {
    this.#worker ??= new Worker(compiledFile("lib/server/participation/desk/thread.ts"), {
      workerData: { logLevel: log.level },
      // What a request makes is soon dropped, and the default would hold three times as much.
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    })
      .on("message", (replies: Numbered<Reply>[]) => {
        for (const [number, reply] of replies) {
          this.#waiting.get(number)?.resolve(reply);
          this.#waiting.delete(number);
        }
      })
      .on("error", (error) => log.error({ error }, "the participants' thread failed"))
      .on("exit", () => {
        this.#worker = undefined;
        // Their pages send them again, and a repeat changes nothing.
        const error = new UserError(
          "The server could not do this just now. Try again shortly.",
          "unavailable",
        );
        for (const { reject } of this.#waiting.values()) reject(error);
        this.#waiting.clear();
      });
    return this.#worker;
  }
}
