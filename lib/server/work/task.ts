import type { OnProgress } from "#explainers/progress.ts";
import type { Transaction } from "../db/client.ts";

/** A task waits only for those that name the same `thread`, which must all give the same numbers. */
export type OnThread = {
  thread: string;
  /** How many threads there may be of this name. Default: 1. */
  threads?: number;
  /** How many tasks each may have under way. Default: 1. */
  atOnce?: number;
};

/** A process of its own, which is killed at either limit. It has the lowest priority unless `isUrgent`. */
export type InProcess = { process: { seconds: number; megabytes: number; isUrgent?: boolean } };

/** By id. */
export type TaskFiles = Record<string, { name: string; bytes: Uint8Array }>;

/** Marks the job done. It throws if the job was cancelled, which rolls `tx` back. */
export type Finish<Result> = (tx: Transaction, result: Result) => Promise<void>;

/** `Input` and `Output` are copied between threads, and may hold bytes. A job stores `Input` and `Result` as JSON. */
export type Task<Input = never, Output = unknown, Result = Output> = {
  /** Queued jobs are stored under it, so it outlives a release. */
  name: string;
  runsOn: OnThread | InProcess;
  /** Imports the work, which may hold its thread, so that only where it runs is it loaded. */
  load(): Promise<(input: Input, onProgress: OnProgress, files: TaskFiles) => Output | Promise<Output>>;
  /** Whether doing it in place takes less time than starting a thread. */
  isQuick?(input: NoInfer<Input>): boolean;
  /** The streams in `input`, which move to the thread. */
  streams?(input: NoInfer<Input>): WritableStream[];
  /** The ids of the stored files that a job is to be given. */
  files?(input: NoInfer<Input>): string[];
  /**
   * Stores a job's output, in the server: a slow, low-priority process must never hold the database's write lock.
   * Without it, the output is the job's result.
   */
  keep?(output: NoInfer<Output>, job: { input: NoInfer<Input>; finish: Finish<Result> }): Promise<void>;
};

export type AnyTask = Task<unknown, unknown, unknown>;

/** What the module exports in which threads and processes look up their tasks. */
export type TaskList = { TASKS: readonly AnyTask[]; prepareThread?(): Promise<unknown> };

/** Work that would hold up the thread that saves answers. Start it with `runTask`, or queue it with `startJob`. */
export function defineTask<Input, Output, Result = Output>(
  task: Task<Input, Output, Result>,
): Task<Input, Output, Result> {
  return task;
}

export function findTask(tasks: readonly AnyTask[], name: string): AnyTask {
  const task = tasks.find((listed) => listed.name === name);
  if (!task) throw new Error(`No task named ${name} is listed.`);
  return task;
}
