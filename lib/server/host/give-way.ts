import { setImmediate as nextTurn } from "node:timers/promises";

/** A turn of the event loop that is this short has served nobody. */
const EMPTY_TURN_MS = 0.1;
const LONGEST_MS = 100;

/** For long work between its steps. One turn would let in only one new connection, so this waits until none is left. */
export async function giveWay(): Promise<void> {
  const end = performance.now() + LONGEST_MS;
  for (let emptyTurns = 0; emptyTurns < 2 && performance.now() < end; ) {
    const began = performance.now();
    await nextTurn();
    emptyTurns = performance.now() - began < EMPTY_TURN_MS ? emptyTurns + 1 : 0;
  }
}
