// From Linux's /proc, since it alone tells of single threads.
import { readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

function secondsIn(path: string): number {
  const fields = readFileSync(path, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

/** Processor time so far, in seconds. */
export function processorTime(pid: number): { all: number; mainThread: number } {
  return { all: secondsIn(`/proc/${pid}/stat`), mainThread: secondsIn(`/proc/${pid}/task/${pid}/stat`) };
}

/** That of everything on the machine. */
export function machineTime(): number {
  const [user, nice, system, , , hard, soft] = readFileSync("/proc/stat", "utf8")
    .split(/\s+/, 8)
    .slice(1)
    .map(Number);
  return (user + nice + system + hard + soft) / TICKS_A_SECOND;
}

/** Resident memory, with every thread's, in MB. */
export function memoryOf(pid: number): { now: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const read = (name: string): number =>
    Math.round((Number(status.match(`${name}:\\s+(\\d+)`)?.[1]) * 1024) / 1e6);
  return { now: read("VmRSS"), peak: read("VmHWM") };
}
