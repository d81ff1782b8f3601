import type { Agent } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { greedyAction } from "../../core/policy.ts";

export type Kinds<State> = NonNullable<Agent<State>["rewardParts"]>;

const MOST_STATES = 20_000;
/** Outcomes visited, over all sweeps. */
const MOST_WORK = 20_000_000;
const SETTLED = 1e-12;

/**
 * Each kind's discounted value of an action that greedy play follows, by policy evaluation. Undefined if the game
 * does not list its states and outcomes, has too many, or the values do not settle.
 */
export function exactValues<State>(
  { game, policy }: Subject<State>,
  { kinds, discount }: { kinds: Kinds<State>; discount: number },
): ((state: State, action: number) => number[]) | undefined {
  const { outcomes } = game;
  const listed = game.states?.();
  if (!outcomes || !listed || listed.length > MOST_STATES) return undefined;
  const live = listed.filter((state) => !game.isTerminal(state));
  const values = new Map(live.map((state) => [game.key(state), kinds.names.map(() => 0)]));
  const nothing = kinds.names.map(() => 0);
  const branchesOf = (state: State, action: number): { chance: number; now: number[]; later: number[] }[] =>
    outcomes(state, action).map(({ state: next, probability }) => ({
      chance: probability,
      now: kinds.of(state, action, next),
      later: values.get(game.key(next)) ?? nothing,
    }));
  const expected = (branches: ReturnType<typeof branchesOf>, kind: number): number =>
    branches.reduce((sum, { chance, now, later }) => sum + chance * (now[kind] + discount * later[kind]), 0);

  const rows = live.map((state) => ({
    own: values.get(game.key(state)) as number[],
    branches: branchesOf(state, greedyAction(policy, state)),
  }));
  for (let work = 0; work < MOST_WORK; ) {
    let change = 0;
    for (const { own, branches } of rows) {
      for (let kind = 0; kind < own.length; kind++) {
        const value = expected(branches, kind);
        change = Math.max(change, Math.abs(value - own[kind]));
        own[kind] = value;
      }
      work += branches.length;
    }
    if (change < SETTLED)
      return (state, action) => {
        const branches = branchesOf(state, action);
        return nothing.map((_, kind) => expected(branches, kind));
      };
  }
  return undefined;
}
