import type { Game } from "../core/game.ts";
import { type BasicPolicy, softmax } from "../core/policy.ts";
import type { Network } from "./network/network.ts";

/** How a network sees a game. */
export type Encoding<State> = {
  /** Writes into an `input` that is all 0. */
  observe(state: State, input: Float64Array): void;
  /** The output that stands for an action, where that is not the action's own index. */
  outputOf?(state: State, action: number): number;
};

export type NetworkPlayer<State> = { game: Game<State>; encoding: Encoding<State>; network: Network };

export function runNetwork<State>(network: Network, encoding: Encoding<State>, state: State): Float64Array {
  encoding.observe(state, network.input.fill(0));
  return network.forward();
}

/** By action; −Infinity for an illegal one. */
export function logitsOf<State>({ game, encoding, network }: NetworkPlayer<State>, state: State): number[] {
  const outputs = runNetwork(network, encoding, state);
  const logits = game.actions.map(() => -Infinity);
  for (const action of game.legalActions(state)) {
    logits[action] = outputs[encoding.outputOf?.(state, action) ?? action];
  }
  return logits;
}

/**
 * A network whose logits stand for Q / `temperature`. Softmax ignores a shift, so `q` is known
 * only up to a constant for each state, and gives each action's value relative to the best.
 */
export function networkPolicy<State>(
  player: NetworkPlayer<State>,
  temperature: number,
): Required<BasicPolicy<State>> {
  // Callers often ask for both in turn.
  let latest: { state: State; logits: number[] } | undefined;
  const logitsFor = (state: State): number[] => {
    if (!latest || latest.state !== state) latest = { state, logits: logitsOf(player, state) };
    return latest.logits;
  };
  return {
    probabilities: (state) => softmax(logitsFor(state), 1),
    q(state) {
      const logits = logitsFor(state);
      const best = Math.max(...logits);
      return logits.map((logit) => (logit - best) * temperature);
    },
  };
}
