import { setTimeout as sleep } from "node:timers/promises";
import { quantileSorted } from "simple-statistics";
import { type PageFiles, takeStudy } from "./journey.ts";
import { type Timings, Visitor } from "./visitor.ts";

export type Plan = { people: number; withinSeconds: number; pauseSeconds: number };

export type Crowd = { timings: Timings; acknowledged: number; errors: string[] };

export function describePlan({ people, withinSeconds, pauseSeconds }: Plan): string {
  return `${people} participants arrive within ${withinSeconds} s and answer every ${pauseSeconds} s; times in ms`;
}

/** Each arrives at a random moment, whether or not the server keeps up. */
export async function sendCrowd(
  url: string,
  files: PageFiles,
  { people, withinSeconds, pauseSeconds }: Plan,
): Promise<Crowd> {
  const timings: Timings = new Map();
  const journeys = Array.from({ length: people }, async () => {
    await sleep(Math.random() * withinSeconds * 1000);
    const visitor = new Visitor(url, timings);
    return takeStudy(visitor, files, pauseSeconds * 1000).finally(() => visitor.leave());
  });
  const ends = await Promise.allSettled(journeys);
  return {
    timings,
    acknowledged: ends.reduce((sum, end) => sum + (end.status === "fulfilled" ? end.value : 0), 0),
    errors: ends.flatMap((end) => (end.status === "rejected" ? [String(end.reason)] : [])),
  };
}

/** Fails the benchmark on any error, or if what was acknowledged is not what is stored. */
export function judgeCrowd({ errors, acknowledged }: Crowd, stored: number): void {
  console.log(`${errors.length} errors; ${acknowledged} answers acknowledged, ${stored} stored`);
  for (const error of new Set(errors)) console.log(`  ${error}`);
  if (errors.length > 0 || stored !== acknowledged) process.exitCode = 1;
}

export function summarise(times: number[]): Record<"requests" | "p50" | "p95" | "p99" | "max", number> {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(quantileSorted(sorted, share));
  return { requests: times.length, p50: at(0.5), p95: at(0.95), p99: at(0.99), max: at(1) };
}

export function printTimings(timings: Timings): void {
  console.table(Object.fromEntries([...timings].map(([kind, times]) => [kind, summarise(times)])));
}
