export type StateQueue = {
  isEmpty(): boolean;
  push(state: number, cost: number): void;
  leastCost(): number;
  pop(): number;
};

/**
 * A binary heap of states by cost, in typed arrays, since all-pairs search pushes millions of times.
 * V8 builds a closure's arrays into its code, as it cannot those of a class.
 */
export function stateQueue(capacity: number): StateQueue {
  const states = new Int32Array(capacity);
  const costs = new Float64Array(capacity);
  let size = 0;
  return {
    isEmpty: () => size === 0,
    push(state, cost) {
      let slot = size++;
      while (slot > 0) {
        const above = (slot - 1) >> 1;
        if (costs[above] <= cost) break;
        states[slot] = states[above];
        costs[slot] = costs[above];
        slot = above;
      }
      states[slot] = state;
      costs[slot] = cost;
    },
    leastCost: () => costs[0],
    pop() {
      const cheapest = states[0];
      const last = --size;
      const cost = costs[last];
      let slot = 0;
      for (let below = 1; below < last; below = 2 * slot + 1) {
        // Adding the comparison avoids a branch that the processor could only guess.
        below += +(costs[below + 1] < costs[below]);
        if (costs[below] >= cost) break;
        states[slot] = states[below];
        costs[slot] = costs[below];
        slot = below;
      }
      states[slot] = states[last];
      costs[slot] = cost;
      return cheapest;
    },
  };
}
