import type { Subject } from "../../core/method.ts";
import { greedyAction } from "../../core/policy.ts";
import type { Nearness } from "./nearness.ts";

export type Nearest<State> = { state: State; action: number; distance: number };

/**
 * The nearest candidate, the first on ties, in which the policy could do what it does in `state`, and does something
 * else: `wanted`, if that is given. One that cannot be told from `state` would explain nothing, and is passed over.
 */
export function findNearest<State>(
  { game, policy }: Subject<State>,
  request: { state: State; candidates: readonly State[]; nearness: Nearness<State>; wanted?: number },
): Nearest<State> | undefined {
  const { state, candidates, nearness, wanted } = request;
  const taken = greedyAction(policy, state);
  const distanceTo = nearness.from(state);
  const otherAction = (other: State): number | undefined => {
    const action = greedyAction(policy, other);
    const fits =
      action !== taken && action === (wanted ?? action) && game.legalActions(other).includes(taken);
    return fits ? action : undefined;
  };
  let nearest: Nearest<State> | undefined;
  for (const other of candidates) {
    // A network costs more to ask than a distance does, but a frame costs more than a recorded action.
    if (nearness.by === "pixels" && otherAction(other) === undefined) continue;
    const within = nearest?.distance ?? Infinity;
    const distance = distanceTo(other, within);
    const action = distance > 0 && distance < within ? otherAction(other) : undefined;
    if (action !== undefined) nearest = { state: other, action, distance };
  }
  return nearest;
}
