import type { List } from "./long-list.ts";

export type Transition = readonly [nextState: number, probability: number];

/** `png` is by state, in base 64. */
export type Frames = { width: number; height: number; png: List<string> };

/** `values` are by state, action and part. A terminal state has none. */
export type RewardParts = { names: readonly string[]; values: List<number[][]> };

/** What only `xrl-model/2` may hold. */
export type Additions = {
  starts?: readonly Transition[];
  /** One number for each entry of `transitions`. A terminal state has none. */
  rewards?: List<readonly (readonly number[])[]>;
  discount?: number;
  maxSteps?: number;
  rewardParts?: RewardParts;
  frames?: Frames;
};

/** A finite game and its policy, checked. States and actions are indices. */
export type Model = Additions & {
  name: string;
  actions: readonly string[];
  features: readonly string[];
  states: List<readonly number[]>;
  terminal: readonly boolean[];
  /** By state and action; empty for an illegal action. A next state may appear twice. */
  transitions: List<readonly (readonly Transition[])[]>;
  /** By state: an action, or one probability an action. */
  policy: List<number | readonly number[]>;
  predicates: Record<string, List<number>>;
  /** By state and action; −Infinity for an illegal action. */
  q?: List<readonly number[]>;
};
