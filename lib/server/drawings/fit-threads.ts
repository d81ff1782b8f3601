import { totalmem } from "node:os";

const MB = 2 ** 20;
const SERVER = 400 * MB;
/** Of a limit at which the process is killed. */
const SAFE_SHARE = 0.9;
const THREAD = 150 * MB;
const FOR_ANIMATION = 150 * MB;
/** A recording's unpacked pieces, or a network's runtime. */
const FOR_OWN_AGENT = 200 * MB;
/** For each byte of a file that is read whole. */
const FOR_A_BYTE = 20;

/** The most that any one drawing asks of its thread. */
export type Demand = { isAnimated: boolean; hasOwnAgent: boolean; bytesRead: number };

/** The bytes that a build's threads may take together, beside a server. `limit` is that of its process. */
export function findRoom(limit = Infinity): number {
  const host = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const taken = process.memoryUsage.rss();
  return Math.min(host - SERVER - taken, process.availableMemory(), SAFE_SHARE * limit - taken);
}

/** How many threads fit. With none, the build's own thread draws, which takes the least memory. */
export function fitThreads({ isAnimated, hasOwnAgent, bytesRead }: Demand, room: number): number {
  const each =
    THREAD + (isAnimated ? FOR_ANIMATION : 0) + (hasOwnAgent ? FOR_OWN_AGENT : 0) + FOR_A_BYTE * bytesRead;
  return Math.max(0, Math.floor(room / each));
}
