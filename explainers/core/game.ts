import type { Random } from "../math/random.ts";
import type { OnProgress } from "../progress.ts";
import type { Tile } from "./panels.ts";
import type { Picture } from "./picture.ts";
import type { Policy } from "./policy.ts";
import type { Recording } from "./recording.ts";

export type Outcome<State> = { state: State; probability: number };

export type Predicate<State> = {
  /** Completes "the chance that …". */
  title: string;
  /** `origin` is the state being scored; only a `relative` predicate may read it. */
  holds(state: State, origin: State): boolean;
  relative?: boolean;
  /** SVG elements, of the board's size, that show where or how it holds. */
  draw?(): string;
};

export type Board<State> = {
  width: number;
  height: number;
  /** SVG elements that fill `width` × `height`. A highlighted board is drawn on pink. */
  draw(state: State, options?: { highlight?: boolean }): string;
  /** What `draw` shows, in words. It names no policy and no aim. */
  describe(state: State): string;
  /** One small picture for each thing on the board; its `description` is the caption. */
  legend: Picture[];
  /** Where each state is its own cell of one grid, counted from the top left, all fit on one map. */
  cell?(state: State): { x: number; y: number };
};

/** With how it stands among panels. */
export type ShownBoard<State> = Board<State> & {
  /** In the board's units, if not 20. A page shows a cell at least 20 px wide. */
  cellSide?: number;
  /** How much of the border a page may cut off all round, so that two boards fit across a phone. */
  trim?: number;
  /** Symbols beyond those of `legend`, whose length study files rely on. */
  moreLegend?: readonly Picture[];
  /** In CSS pixels, where its cells do not set it. */
  shownWidth?: number;
  /** How much of `height` is taken by bars under the board, which a page cuts off. */
  footer?: number;
  /** Where `draw` holds words. `over` is laid over the picture, in the board's units. */
  tile?(state: State, options: { highlight?: boolean; over?: string }): Tile;
};

/** The values of one feature that a rule allows. An open end is infinite. */
export type Range = { above: number; atMost: number };

/** One rule's conditions: some in words, the rest on boards of the game's size. */
export type RuleSketch = {
  conditions: string[];
  /** `tile` stands for the board on a page, where it is the game's own. */
  boards: { title: string; svg: string; description: string; tile?: Tile }[];
};

/**
 * A game's own way to show conditions on its features. What a rule does not test must get no symbol of its own: a tree
 * that never tests it would wear that symbol on every rule, and be known by it.
 */
export type RuleStyle = {
  /** One sentence on how to read the boards. */
  caption: string;
  /** SVG elements that the boards refer to by id. */
  definitions: string;
  /** Every symbol that the boards can have. */
  legend: readonly Picture[];
  /** Must describe exactly the states whose features lie in `ranges`. */
  sketch(ranges: readonly Range[]): RuleSketch;
};

export type Features<State> = {
  names: readonly string[];
  values(state: State): readonly number[];
  /** Where every feature's value is an index into one list of things, their names. */
  levels?: readonly string[];
};

/** The states that have these feature values; a null leaves its feature free. */
export type Pattern = readonly (number | null)[];

/** A game's own way to show and to sample the states that match a pattern. */
export type PatternStyle<State> = {
  /** Replaces the game's features, where others describe a state better. */
  features?: Features<State>;
  /** One sentence on how to read what `draw` gives, for a figure. */
  caption: string;
  /** Every mark that `draw` adds to the board's own. */
  legend: readonly Picture[];
  /** SVG elements, of the board's size. `example` matches the pattern. */
  draw(pattern: Pattern, example: State): string;
  /** The kinds of thing that the pattern fixes, in a few words each. The drawing says where. */
  subjects(pattern: Pattern): string[];
  /** Completes "the chance that …". */
  describe(pattern: Pattern): string;
  /** Draws evenly from the valid states that match, where `states` cannot list them. */
  sampler?(pattern: Pattern): (random: Random) => State;
};

/** How a history file names states. Without one, it gives the keys of a game that lists its states. */
export type Notation<State> = {
  /** Completes "must be …". */
  wanted: string;
  write(state: State): unknown;
  /** Undefined for anything but a valid state. */
  read(written: unknown): State | undefined;
};

/** What a researcher's own network is shown of a state. */
export type Observation<State> = {
  /** Where there are three axes, the last is the channel. */
  shape: readonly number[];
  /** Writes into `values` that are all 0. The last axis runs fastest. */
  write(state: State, values: Float32Array): void;
};

/** Something that a board shows in one place. */
export type Thing = {
  /** Such as "the ghost" or "food". Things of one name are alike. */
  name: string;
  /** Such as "at row 2, column 3". */
  where: string;
  /** Completes "it is …", where it can differ in more than its place. */
  look?: string;
  /** A circle around it, in the board's units. */
  x: number;
  y: number;
  radius: number;
  /** How many times a move of it counts in the distance between two boards. Defaults to 1. */
  weight?: number;
};

/** `without` gives states that differ only in that it is gone, or else somewhere else. They need not be reachable. */
export type SeenThing<State> = Thing & { without?(): readonly State[] };

/** Pure functions over immutable states. An action is an index into `actions`. */
export type BasicGame<State = unknown> = {
  name: string;
  title: string;
  actions: readonly string[];
  /** The actions as participants read them, where their names would mislead. */
  actionWords?: readonly string[];
  /** An episode that has not ended after this many actions is lost. */
  maxSteps: number;
  start(random: Random): State;
  /** A start for stimuli that owes nothing to any policy. Defaults to `start`. */
  fairStart?(random: Random): State;
  isTerminal(state: State): boolean;
  legalActions(state: State): readonly number[];
  step(state: State, action: number, random: Random): State;
  /** The distribution that `step` samples; absent where it is hidden from explainers. */
  outcomes?(state: State, action: number): readonly Outcome<State>[];
  /** Equal for equal states. */
  key(state: State): string | number;
  /** Every state, in a game small enough to list. */
  states?(): readonly State[];
  features?: Features<State>;
  /** Defaults to the features. */
  observation?: Observation<State>;
  /** The one named `goal`, if any, is SSX's goal. */
  predicates: Record<string, Predicate<State>>;
  board: Board<State>;
  /** By a method's name, the options that suit this game better than the method's own defaults. */
  methodDefaults?: Record<string, Record<string, unknown>>;
};

/** With what plugins neither give nor see, and which is therefore free to change. */
export type Game<State = unknown> = Omit<BasicGame<State>, "features" | "board"> & {
  board: ShownBoard<State>;
  /** Where users know states by index, as in a model file, start N is state N. */
  stateAt?(index: number): State;
  /** Its policy's probabilities are how it plays, as in a model file, and not a softened view of its values. */
  playsByChance?: boolean;
  /** Its boards are the environment's own pictures. They bear no index and take no marks, so a set of states is shown by example. */
  hasOwnPictures?: boolean;
  features?: Features<State> & { ruleStyle?: RuleStyle };
  /** The one number that a network is shown where Gymnasium's observation is `Discrete`. */
  discreteObservation?(state: State): number;
  patterns?: PatternStyle<State>;
  /** Every mark that the predicates' drawings add to the board's own. */
  predicateLegend?: readonly Picture[];
  notation?: Notation<State>;
  things?(state: State): readonly SeenThing<State>[];
  /** The game is this recording played back: a state is a moment, start N is episode N, and only the recorded action can be taken. */
  recording?: Recording;
};

/** A task in a game, and the policy that was learned for it. */
export type Agent<State = unknown> = {
  name: string;
  /** A variant of the game may differ by agent, as a locked door does from an unlocked one. */
  game: Game<State>;
  discount: number;
  reward(state: State, action: number, next: State): number;
  /** The kinds of reward, in words for participants. What `of` gives sums to `reward`. */
  rewardParts?: { names: readonly string[]; of(state: State, action: number, next: State): number[] };
  hasWon(state: State): boolean;
  /** The policy that ships with the project. */
  loadPolicy(): Promise<Policy<State>>;
  /** The policy in a weights file that `train` made. Throws a `UserError` for any other contents. */
  readPolicy?(weights: unknown): Policy<State>;
  /** Learns the policy afresh and returns the contents of its weights file. Absent where nothing is learned. */
  train?(options: { random: Random; onProgress: OnProgress }): unknown;
};
