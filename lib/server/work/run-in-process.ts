import { fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import { UserError } from "#explainers/user-error.ts";
import { compiledFile } from "../host/installation.ts";
import type { Following, Order, Outcome, Progress } from "./order.ts";
import type { InProcess } from "./task.ts";

const KEPT_STDERR = 8000;

/** However it ends, its process is gone by the time this settles. */
export function runInProcess(
  order: Order,
  { seconds, megabytes, isUrgent, signal, onProgress }: InProcess["process"] & Following,
): Promise<Outcome> {
  const child = fork(compiledFile("lib/server/work/process.ts"), {
    execArgv: [`--max-old-space-size=${megabytes}`],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    signal,
    killSignal: "SIGKILL",
  });
  if (child.pid && !isUrgent) setPriority(child.pid, constants.priority.PRIORITY_LOW);

  let ending: Outcome | { error: unknown } | undefined;
  const end = (how: NonNullable<typeof ending>): void => {
    ending ??= how;
    child.kill("SIGKILL");
  };
  const timer = setTimeout(() => end({ error: overLimit(`${seconds} seconds`) }), seconds * 1000);
  let stderr = "";
  child.stderr?.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-KEPT_STDERR);
  });
  child.on("error", (error) => end({ error: signal?.reason ?? error }));
  child.on("message", (report: Progress | Outcome) => {
    if ("share" in report) onProgress?.(report.share, report.doing);
    else end(report);
  });
  child.send({ order, megabytes });

  return new Promise((resolve, reject) => {
    child.on("close", (code, killedBy) => {
      clearTimeout(timer);
      if (ending && "error" in ending) reject(ending.error);
      else if (ending) resolve(ending);
      else if (stderr.includes("out of memory")) reject(overLimit(`${megabytes} MB of memory`));
      else reject(new Error(`The task's process ended with ${killedBy ?? code}.\n${stderr}`));
    });
  });
}

function overLimit(limit: string): UserError {
  return new UserError(`This was stopped at its limit of ${limit}. Ask for less at once.`, "too-large");
}
