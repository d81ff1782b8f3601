import { availableParallelism } from "node:os";
import { UserError } from "#explainers/user-error.ts";

const MOST = 64;

/** How many threads one explanation or one build may keep busy. */
export function countThreads(): number {
  const given = process.env.XRL_THREADS?.trim();
  if (!given) return Math.min(MOST, availableParallelism());
  if (!/^[1-9]\d*$/.test(given) || Number(given) > MOST)
    throw new UserError(`XRL_THREADS must be a whole number from 1 to ${MOST}.`);
  return Number(given);
}
