type Pace = {
  /** How many times as long as it took the same work must rest. */
  restFactor: number;
  longestRestMs: number;
};

/**
 * Runs the work of one key at a time, with a rest between. All who ask before a run begins share it, so nobody gets a
 * result that was begun before they asked.
 */
export function pacer<T>({
  restFactor,
  longestRestMs,
}: Pace): (key: string, work: () => Promise<T>) => Promise<T> {
  const turns = new Map<string, { rested: Promise<void>; waiting?: Promise<T> }>();
  return (key, work) => {
    const last = turns.get(key);
    if (last?.waiting) return last.waiting;
    let began = 0;
    const result = (last?.rested ?? Promise.resolve()).then(() => {
      turn.waiting = undefined;
      began = Date.now();
      return work();
    });
    const rest = async (): Promise<void> => {
      const restMs = Math.min(longestRestMs, restFactor * (Date.now() - began));
      await new Promise((resolve) => setTimeout(resolve, restMs).unref());
      if (turns.get(key) === turn) turns.delete(key);
    };
    const turn: { rested: Promise<void>; waiting?: Promise<T> } = {
      rested: result.then(rest, rest),
      waiting: result,
    };
    turns.set(key, turn);
    return result;
  };
}
