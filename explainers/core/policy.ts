/** Both functions give one number for each of the game's actions. */
export type BasicPolicy<State = unknown> = {
  /** 0 for an illegal action. */
  probabilities(state: State): readonly number[];
  /** Action values, where the policy has them; −Infinity for an illegal action. */
  q?(state: State): readonly number[];
};

/** With what plugins neither give nor see, and which is therefore free to change. */
export type Policy<State = unknown> = BasicPolicy<State> & {
  /** Where `q` is absent: why, and what would supply it. */
  whyNoValues?: string;
  /** Action values by action, then by kind of reward. */
  rewardParts?: { names: readonly string[]; at(state: State): number[][] };
};

/** The likeliest action; the first on ties. */
export function greedyAction<State>(policy: BasicPolicy<State>, state: State): number {
  const probabilities = policy.probabilities(state);
  return probabilities.indexOf(Math.max(...probabilities));
}

export function softmax(scores: readonly number[], temperature: number): number[] {
  const highest = Math.max(...scores);
  const weights = scores.map((score) => Math.exp((score - highest) / temperature));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
