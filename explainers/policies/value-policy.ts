import { type BasicPolicy, softmax } from "../core/policy.ts";
import type { ActionValues } from "./learners/task.ts";

/** Greedy play takes the best action. Methods that need a stochastic policy get softmax(Q / `temperature`). */
export function valuePolicy<State>(
  q: ActionValues<State>,
  temperature: number,
): Required<BasicPolicy<State>> {
  return { q, probabilities: (state) => softmax(q(state), temperature) };
}
