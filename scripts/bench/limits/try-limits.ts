import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Limit } from "./table.ts";

export type Attempt = { refusal?: string; cpuSeconds: number; megabytes?: number };

/** `megabytes` is the most that the process has held so far, the making of inputs included, or else that a command held. */
export type Trial = { at: Attempt; past: Attempt; megabytes: number };

/** In one process, which is ended if its heap passes the largest cap or it outlasts the caps' sum. */
export function tryLimits(limits: Record<string, Limit>): Trial[] {
  const caps = Object.values(limits);
  const heap = `--max-old-space-size=${Math.max(...caps.map(({ megabytes }) => megabytes))}`;
  const child = fileURLToPath(new URL("child.ts", import.meta.url));
  // Through tsx's command, since on Linux a child's peak memory starts at its parent's.
  const tsx = createRequire(import.meta.url).resolve("tsx/cli");
  const output = execFileSync(process.execPath, [tsx, heap, child, ...Object.keys(limits)], {
    encoding: "utf8",
    timeout: 1000 * caps.reduce((sum, { seconds }) => sum + seconds, 0),
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** What is wrong with a trial, if anything. */
export function faultsOf({ at, past, megabytes }: Trial, limit: Limit): string[] {
  return [
    at.refusal !== undefined && `refused at the limit: ${at.refusal}`,
    !limit.names.test(past.refusal ?? "") && `past the limit: ${past.refusal ?? "accepted"}`,
    megabytes > limit.megabytes && `held ${Math.round(megabytes)} MB, over the cap of ${limit.megabytes}`,
  ].filter((fault) => fault !== false);
}
