import type { BasicGame, Board } from "../core/game.ts";
import type { Picture } from "../core/picture.ts";
import type { BasicPolicy } from "../core/policy.ts";
import type { Random } from "../math/random.ts";
import type { OnProgress } from "../progress.ts";

// These types are the plugin format, xrl-plugin/1. Add to them, and never change them.

/** How an agent plays. It is never asked about a state in which the game is over. */
export type Play<State> =
  /** An action's name or index, or a probability for each action. */
  | ((state: State) => string | number | readonly number[])
  /** A value for each action. Its probabilities are softmax(q / `temperature`), which defaults to 0.05. */
  | { q(state: State): readonly number[]; temperature?: number };

/** A policy that `xrl train` can learn. */
export type Learner<State> = {
  /** Gives the weights, as plain JSON. */
  train(settings: { random: Random; onProgress: OnProgress }): unknown;
  // biome-ignore lint/suspicious/noExplicitAny: the weights have whatever shape the plugin's own `train` gives them.
  fromWeights(weights: any): Play<State>;
  /** What `xrl train` wrote. Without them, it is trained with seed 1 whenever a process first needs it. */
  weights?: unknown;
};

/** "optimal" is found by value iteration, and needs the game's `states` and `outcomes`. */
export type PolicyDefinition<State> = "optimal" | Play<State> | Learner<State>;

type Needed = "name" | "actions" | "start" | "isTerminal";

/** It needs `step`, `outcomes` or both. All chance must come from the `random` that a function is given. */
export type GameDefinition<State = unknown> = Pick<BasicGame<State>, Needed> &
  Partial<Omit<BasicGame<State>, Needed | "board">> & {
    board: Omit<Board<State>, "legend"> & { legend?: Picture[] };
    hasWon(state: State): boolean;
    /** Defaults to 1 for the move that wins, and 0 for any other. */
    reward?(state: State, action: number, next: State): number;
    /** Defaults to 0.95. */
    discount?: number;
    /** By name. */
    policies: Record<string, PolicyDefinition<State>>;
  };

/** A flag of `xrl explain`, a field of the explorer, and a key under `options` in a study file. */
export type OptionDefinition = { description?: string } & (
  | { type: "integer" | "number"; default?: number; min?: number; max?: number }
  | { type: "boolean"; default?: boolean }
  | { type: "text"; default?: string }
  | { type: "choice"; choices: readonly string[]; default?: string }
);

type OptionValue<Option> = Option extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Option extends { type: "boolean" }
    ? boolean
    : Option extends { type: "text" }
      ? string
      : number;

type OptionDefinitions = Record<string, OptionDefinition>;

type MethodInput<Options extends OptionDefinitions> = {
  game: BasicGame;
  policy: BasicPolicy;
  options: {
    [Name in keyof Options]:
      | OptionValue<Options[Name]>
      | (Options[Name] extends { default: unknown } ? never : undefined);
  };
  random: Random;
};

export type MethodDefinition<Options extends OptionDefinitions = OptionDefinitions, Prepared = unknown> = {
  name: string;
  /** Defaults to the name. */
  title?: string;
  /** Words that would tell a participant which method this is. */
  aliases?: readonly string[];
  /** By name, in camel case. */
  options?: Options;
  /** Why the method cannot explain this game, if it cannot. */
  obstacle?(game: BasicGame): string | undefined;
  /** Does once the work that all starts share. `explain` gets its result as `prepared`. */
  prepare?(input: MethodInput<Options> & { onProgress: OnProgress }): Prepared;
  /** Participants see the picture, so neither it nor its description may name the method or the policy. */
  explain(input: MethodInput<Options> & { start: unknown; prepared: Prepared }): {
    picture: Picture;
    data?: object;
  };
};
