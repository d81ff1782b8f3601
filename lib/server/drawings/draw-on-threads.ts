import { EventEmitter, once } from "node:events";
import { Worker } from "node:worker_threads";
import type { OnProgress } from "#explainers/progress.ts";
import { describeDrawing } from "#lib/core/stimuli/explanation/draw-explanations.ts";
import { type Drawing, type DrawingRequest, keyOf } from "#lib/core/stimuli/explanation/drawing-request.ts";
import { compiledFile } from "../host/installation.ts";
import type { OpenFiles, Outcome } from "./drawing-thread.ts";

/** What a thread takes to start and warm up. */
const STARTING_MS = 500;

/** `preparing` and `taken` are known, in milliseconds, once one of its requests is drawn. */
type Batch = { left: DrawingRequest[]; isBegun?: boolean; preparing?: number; taken?: number };

/** It starts when it is first asked. Once it has died, it draws nothing. */
class DrawingThread {
  readonly #files: OpenFiles;
  #worker?: Worker;
  #reply: (outcome: Outcome) => void = () => {};
  isDead = false;

  constructor(files: OpenFiles) {
    this.#files = files;
  }

  get isStarted(): boolean {
    return this.#worker !== undefined;
  }

  draw(request: DrawingRequest): Promise<Outcome> {
    this.#worker ??= new Worker(compiledFile("lib/server/drawings/drawing-thread.ts"), {
      workerData: this.#files,
      execArgv: [],
    })
      .on("message", (outcome) => this.#reply(outcome))
      .on("error", (error) => process.emitWarning(error))
      .on("exit", () => {
        this.isDead = true;
        this.#reply(undefined);
      });
    this.#worker.postMessage(request);
    return new Promise((resolve) => {
      this.#reply = resolve;
    });
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }
}

/** A batch that nobody has begun; else one whose remaining drawings take longer than preparing it again. */
function chooseBatch(batches: Batch[], thread: DrawingThread): Batch | undefined {
  const waste = thread.isStarted ? 0 : STARTING_MS;
  return (
    batches.find(({ isBegun }) => !isBegun) ??
    batches.find(({ left, preparing = 0, taken = 0 }) => left.length * taken > preparing + waste)
  );
}

/** By key. A batch that fails is given up, and what it lacks is absent. */
export async function drawOnThreads(
  requests: DrawingRequest[][],
  { threads, files, onProgress }: { threads: number; files: OpenFiles; onProgress?: OnProgress },
): Promise<Map<string, Drawing>> {
  // Native libraries must be loaded by a thread that outlives those that use them.
  if (threads > 0 && requests.length > 0) await import("#explainers/animation/draw-sheets.ts");
  const drawings = new Map<string, Drawing>();
  const batches = requests.map((batch): Batch => ({ left: [...batch] }));
  const total = requests.flat().length;
  const news = new EventEmitter().setMaxListeners(threads);

  async function work(thread: DrawingThread, batch: Batch): Promise<void> {
    batch.isBegun = true;
    for (let request = batch.left.shift(); request; request = batch.left.shift()) {
      onProgress?.(drawings.size / total, describeDrawing(request));
      const outcome = await thread.draw(request);
      if (outcome) {
        drawings.set(keyOf(request), outcome.drawing);
        batch.preparing ??= outcome.preparing;
        batch.taken = outcome.taken;
      } else batch.left.length = 0;
      news.emit("drawn");
    }
  }

  async function serve(thread: DrawingThread): Promise<void> {
    while (!thread.isDead && batches.some(({ left }) => left.length > 0)) {
      const batch = chooseBatch(batches, thread);
      await (batch ? work(thread, batch) : once(news, "drawn"));
    }
    await thread.stop();
  }

  await Promise.all(Array.from({ length: threads }, () => serve(new DrawingThread(files))));
  return drawings;
}
