// What passes between a team's caller and its threads.

/** A kernel's context, which is sent once. */
export type Briefing = { id: number; kernel: string; context: unknown };

/** Inputs that whoever is free takes, one at a time. So nobody waits for a thread that is still starting. */
export type Round = { id: number; inputs: readonly unknown[]; tally: Int32Array };

/** None is sent for a result that is undefined. */
export type Reply = { index: number } & ({ result: unknown } | { error: unknown });

const TAKEN = 0;
const DONE = 1;

export function newTally(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(8));
}

/** `work` must not throw. */
export function takeInputs({ inputs, tally }: Round, work: (index: number) => void): void {
  for (
    let index = Atomics.add(tally, TAKEN, 1);
    index < inputs.length;
    index = Atomics.add(tally, TAKEN, 1)
  ) {
    work(index);
    if (Atomics.add(tally, DONE, 1) + 1 === inputs.length) Atomics.notify(tally, DONE);
  }
}

export function waitForRound({ inputs, tally }: Round): void {
  for (let done = Atomics.load(tally, DONE); done < inputs.length; done = Atomics.load(tally, DONE))
    Atomics.wait(tally, DONE, done);
}
