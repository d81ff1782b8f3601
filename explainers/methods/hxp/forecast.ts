import type { Game, Outcome, Predicate } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { greedyAction } from "../../core/policy.ts";
import { UserError } from "../../user-error.ts";
import { lacksModel } from "../recorded/lacks.ts";

/** About 200 MB of remembered values. */
const MOST_VALUES = 3_000_000;
const MOST_CHOICES = 200_000;

type Key = string | number;

/** A game whose transitions are known, and the chance of each action: a bare action is certain. */
export type Dynamics<State> = {
  game: Game<State>;
  outcomes(state: State, action: number): readonly Outcome<State>[];
  choice(state: State): number | readonly number[];
};

export type Approximation = { last?: number; transitions?: number };

export function forecastObstacle(game: Game): string | undefined {
  if (!game.outcomes) return lacksModel(game, "a forecast") ?? "its transition probabilities are hidden.";
  return Object.keys(game.predicates).length > 0 ? undefined : "it has no predicates.";
}

export function dynamicsOf<State>({ game, policy }: Subject<State>, greedy: boolean): Dynamics<State> {
  const { outcomes } = game;
  if (!outcomes) throw new UserError(`The transition probabilities of ${game.title} are hidden.`);
  // A state recurs at other depths and under other predicates, and a network is the dearest part of a step.
  const choices = new Map<Key, number | readonly number[]>();
  return {
    game,
    outcomes,
    choice(state) {
      const key = game.key(state);
      const known = choices.get(key);
      if (known !== undefined) return known;
      const choice = greedy ? greedyAction(policy, state) : policy.probabilities(state);
      if (choices.size === MOST_CHOICES) choices.clear();
      choices.set(key, choice);
      return choice;
    },
  };
}

/** The `count` likeliest outcomes, the first listed on ties. They share the lost probability equally. */
function likeliest<State>(outcomes: readonly Outcome<State>[], count: number): readonly Outcome<State>[] {
  if (outcomes.length <= count) return outcomes;
  const ranked = outcomes
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.probability - a.probability);
  const share = ranked.slice(count).reduce((lost, { probability }) => lost + probability, 0) / count;
  return ranked
    .slice(0, count)
    .map(({ state, probability }) => ({ state, probability: probability + share }));
}

/** The chance that a predicate holds `horizon` steps on. Each state is valued once for each number of steps left. */
export class Forecast<State> {
  private readonly dynamics: Dynamics<State>;
  private readonly predicate: Predicate<State>;
  private readonly horizon: number;
  private readonly approximation: Approximation;
  private values: Map<Key, number>[] = [];
  private valueCount = 0;
  private origin!: State;

  constructor(
    dynamics: Dynamics<State>,
    predicate: Predicate<State>,
    horizon: number,
    approximation: Approximation = {},
  ) {
    this.dynamics = dynamics;
    this.predicate = predicate;
    this.horizon = horizon;
    this.approximation = approximation;
  }

  /** U(s, a): the action, and then the policy. The first transition is always exact. */
  utility(state: State, action: number): number {
    this.moveOrigin(state);
    return this.expectation(this.dynamics.outcomes(state, action), this.horizon - 1);
  }

  /** U(s, a) less the mean utility of the other legal actions. */
  score(state: State, action: number): number {
    const others = this.dynamics.game.legalActions(state).filter((other) => other !== action);
    if (others.length === 0) return 0;
    const total = others.reduce((sum, other) => sum + this.utility(state, other), 0);
    return this.utility(state, action) - total / others.length;
  }

  /** U(s, π(s)), or whether the predicate holds in a terminal state. */
  stateUtility(state: State): number {
    // A long run of unrelated states must not add up to the limit that one look ahead has.
    if (this.valueCount > MOST_VALUES / 3) this.forget();
    this.moveOrigin(state);
    return this.value(state, this.horizon);
  }

  private forget(): void {
    this.values = [];
    this.valueCount = 0;
  }

  private moveOrigin(state: State): void {
    if (this.predicate.relative && state !== this.origin) this.forget();
    this.origin = state;
  }

  private expectation(outcomes: readonly Outcome<State>[], stepsLeft: number): number {
    let sum = 0;
    for (const { state, probability } of outcomes) {
      if (probability > 0) sum += probability * this.value(state, stepsLeft);
    }
    return sum;
  }

  private afterAction(state: State, action: number, stepsLeft: number): number {
    const { last = 0, transitions = Infinity } = this.approximation;
    const kept = likeliest(this.dynamics.outcomes(state, action), stepsLeft <= last ? 1 : transitions);
    return this.expectation(kept, stepsLeft - 1);
  }

  /** Vᵣ(s). */
  private value(state: State, stepsLeft: number): number {
    const { game } = this.dynamics;
    if (stepsLeft === 0 || game.isTerminal(state)) return this.predicate.holds(state, this.origin) ? 1 : 0;
    this.values[stepsLeft] ??= new Map();
    const key = game.key(state);
    const known = this.values[stepsLeft].get(key);
    if (known !== undefined) return known;
    if (++this.valueCount > MOST_VALUES) throw tooFar(this.horizon);
    const choice = this.dynamics.choice(state);
    let value = 0;
    if (typeof choice === "number") value = this.afterAction(state, choice, stepsLeft);
    else {
      for (let action = 0; action < choice.length; action++) {
        if (choice[action] > 0) value += choice[action] * this.afterAction(state, action, stepsLeft);
      }
    }
    this.values[stepsLeft].set(key, value);
    return value;
  }
}

function tooFar(horizon: number): UserError {
  return new UserError(
    `Looking ${horizon} steps ahead passes the limit of ${MOST_VALUES.toLocaleString("en")} states. ` +
      "For HXP, lower --length, or approximate with --last or --transitions. For Backward HXP, lower --window.",
    "too-large",
  );
}

/** Scores that differ only by rounding error tie. */
const TIE = 1e-12;

/** The places of the `count` highest scores, the earliest on ties, in time order. */
export function highest(scores: readonly number[], count: number): number[] {
  const left = [...scores];
  const chosen: number[] = [];
  while (chosen.length < Math.min(count, scores.length)) {
    const best = Math.max(...left);
    const place = left.findIndex((score) => score >= best - TIE);
    chosen.push(place);
    left[place] = -Infinity;
  }
  return chosen.sort((a, b) => a - b);
}
