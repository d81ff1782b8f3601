import { setFlagsFromString } from "node:v8";

/**
 * Left alone, V8 sizes itself by the machine and not by the work. These flags are read when they are needed, so they
 * hold though the process has begun. They reach its threads, but not the processes of its jobs.
 */
export function spareMemory(): void {
  // A heap may otherwise grow to four times what is in use before it is collected.
  setFlagsFromString("--heap-growing-percent=30");
  // Optimising Prisma's query compiler takes 50 MB in each thread, and Prisma compiles each query only once.
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}
