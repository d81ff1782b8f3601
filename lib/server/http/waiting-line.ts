/** Newcomers a second. Strain shows only after a while, so even a rested server takes no more at first. */
const USUAL_RATE = 70;
/** How many seconds' worth may come at once. */
const BURST_S = 3;
/** What a second without strain adds to the rate: up to the usual one, and beyond it while people wait. */
const [RECOVERY, GROWTH] = [10, 2];
/** What a second of strain leaves of it. */
const SHRINK = 0.3;
const LONGEST_LINE = 100_000;
/** Those who wait ask again about this many times a second, all together. */
const ASKS_A_SECOND = 200;

export type Wait = { ticket: number; seconds: number };

/**
 * Lets newcomers in at the rate that the server can bear, and the rest later, in the order in which they came.
 * A ticket is the time of arrival, so any server can honour it. It is no secret: a forged one only skips the wait.
 */
export class WaitingLine {
  readonly #tickets: number[] = [];
  #lastTicket = 0;
  #calledUpTo = 0;
  #rate = USUAL_RATE;
  #places = USUAL_RATE * BURST_S;
  /** Fades over a second, so it is about the number that enter in one. */
  #entering = 0;

  /** Nothing if they may come in. */
  ask(ticket: number | undefined, now: number): Wait | undefined {
    if (ticket !== undefined) return ticket <= this.#calledUpTo ? undefined : this.#wait(ticket);
    if (this.#tickets.length === 0 && this.#places >= 1) {
      this.#places--;
      this.#entering++;
      return undefined;
    }
    this.#lastTicket = Math.max(now, this.#lastTicket + 1, this.#calledUpTo + 1);
    if (this.#tickets.length < LONGEST_LINE) this.#tickets.push(this.#lastTicket);
    return this.#wait(this.#lastTicket);
  }

  /** Is told several times a second how the last `seconds` went. */
  step({ isStrained, seconds, now }: { isStrained: boolean; seconds: number; now: number }): void {
    if (isStrained) this.#rate = Math.min(this.#rate, this.#entering) * SHRINK ** seconds;
    else if (this.#rate < USUAL_RATE) this.#rate = Math.min(USUAL_RATE, this.#rate + RECOVERY * seconds);
    else if (this.#tickets.length > 0) this.#rate += GROWTH * seconds;
    else this.#rate = Math.min(this.#rate, Math.max(USUAL_RATE, 2 * this.#entering));
    this.#entering *= Math.exp(-seconds);
    this.#places = isStrained
      ? 0
      : Math.min(this.#places + this.#rate * seconds, Math.max(1, this.#rate * BURST_S));
    const called = this.#tickets.splice(0, Math.floor(this.#places));
    this.#places -= called.length;
    this.#entering += called.length;
    // With nobody left here, tickets from another server or from before a restart are due too.
    const isAllDue = this.#tickets.length === 0 && !isStrained;
    this.#calledUpTo = Math.max(
      this.#calledUpTo,
      called.at(-1) ?? 0,
      isAllDue ? Math.max(now, this.#lastTicket) : 0,
    );
  }

  #wait(ticket: number): Wait {
    return { ticket, seconds: Math.min(30, Math.max(2, Math.ceil(this.#tickets.length / ASKS_A_SECOND))) };
  }
}
