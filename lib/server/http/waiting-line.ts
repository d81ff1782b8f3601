/** Newcomers a second: how fast the rate grows while there is room, and what is left of it after a second without. */
const GROWTH = 10;
const SHRINK = 0.3;
/** With nobody waiting for this long, newcomers are no longer counted. */
const OPEN_AFTER_S = 10;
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
  #rate = Infinity;
  #places = Infinity;
  /** Fades over a second, so it is about the number that enter in one. */
  #entering = 0;
  #idleSeconds = 0;

  /** Nothing if they may come in. */
  ask(ticket: number | undefined, now: number): Wait | undefined {
    if (ticket !== undefined)
      return ticket <= this.#calledUpTo || this.#rate === Infinity ? undefined : this.#wait(ticket);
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
    this.#idleSeconds = isStrained || this.#tickets.length > 0 ? 0 : this.#idleSeconds + seconds;
    if (isStrained) this.#rate = Math.min(this.#rate, this.#entering) * SHRINK ** seconds;
    else this.#rate = this.#idleSeconds >= OPEN_AFTER_S ? Infinity : this.#rate + GROWTH * seconds;
    this.#entering *= Math.exp(-seconds);
    if (isStrained) this.#places = 0;
    else if (this.#rate === Infinity) this.#places = Infinity;
    else this.#places = Math.min(this.#places + this.#rate * seconds, Math.max(1, this.#rate));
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
