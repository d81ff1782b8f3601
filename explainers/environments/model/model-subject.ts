import type { Agent, Game, Outcome, Predicate } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import type { Policy } from "../../core/policy.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import { fourRooms } from "../four-rooms/game.ts";
import type { Model, Transition } from "./model.ts";
import { modelBoard } from "./model-board.ts";

const DEFAULT_DISCOUNT = 0.99;
const DEFAULT_MAX_STEPS = 1000;

function predicateOf({ frames }: Model, name: string, states: readonly number[]): Predicate<number> {
  const members = new Set(states);
  const title = frames && name === "goal" ? "the goal is reached" : `"${name}" holds`;
  return { title, holds: (state) => members.has(state) };
}

/** The states that some play leads to from a start. Gymnasium's Taxi lists 500, of which 404 can happen. */
function reachableStates({ terminal, transitions }: Model, starts: readonly Transition[]): number[] {
  const reached = new Set(starts.map(([state]) => state));
  for (const state of reached) {
    if (terminal[state]) continue;
    for (const [next, probability] of transitions[state].flat()) if (probability > 0) reached.add(next);
  }
  return [...reached].sort((a, b) => a - b);
}

function draw(distribution: readonly Transition[], random: Random): number {
  return distribution[random.weighted(distribution.map(([, probability]) => probability))][0];
}

/** Without a distribution of starts, start N is state N. */
function startsOf(model: Model): Pick<Game<number>, "start" | "stateAt"> {
  const { starts, terminal } = model;
  if (starts) return { start: (random) => draw(starts, random) };
  const states = [...model.states.keys()];
  const live = states.filter((state) => !terminal[state]);
  return {
    start: (random) => random.pick(live.length > 0 ? live : states),
    stateAt(index) {
      if (index < states.length) return index;
      throw new UserError(
        `${model.name} has no state ${index}: its states run from 0 to ${states.length - 1}.`,
      );
    },
  };
}

function agentOf(model: Model, game: Game<number>, policy: Policy<number>): Agent<number> | undefined {
  const { rewards, terminal, transitions } = model;
  if (!rewards) return undefined;
  return {
    name: model.name,
    game,
    discount: model.discount ?? DEFAULT_DISCOUNT,
    // Where a next state is listed twice, the mean of its rewards keeps every expected return exact.
    reward(state, action, next) {
      if (terminal[state]) return 0;
      const ways = transitions[state][action].flatMap(([to, probability], entry) =>
        to === next && probability > 0 ? [{ probability, reward: rewards[state][action][entry] }] : [],
      );
      const total = ways.reduce((sum, { probability }) => sum + probability, 0);
      return ways.reduce((mean, { probability, reward }) => mean + (probability / total) * reward, 0);
    },
    hasWon: (state) => game.predicates.goal?.holds(state, state) ?? false,
    loadPolicy: async () => policy,
  };
}

export function modelSubject(model: Model): Subject<number> {
  const { actions, terminal, transitions, q, starts, rewardParts } = model;
  const board = modelBoard(model);
  // A map would show the cells that are left out as walls.
  const states = starts && !board.cell ? reachableStates(model, starts) : [...model.states.keys()];
  const everyAction = [...actions.keys()];
  const outcomes = (state: number, action: number): Outcome<number>[] =>
    terminal[state]
      ? [{ state, probability: 1 }]
      : transitions[state][action].map(([next, probability]) => ({ state: next, probability }));
  const game: Game<number> = {
    name: "model",
    title: model.name,
    actions,
    maxSteps: model.maxSteps ?? DEFAULT_MAX_STEPS,
    ...startsOf(model),
    playsByChance: true,
    hasOwnPictures: model.frames !== undefined,
    isTerminal: (state) => terminal[state],
    legalActions: (state) =>
      everyAction.filter((action) => terminal[state] || transitions[state][action].length > 0),
    step(state, action, random) {
      const possible = outcomes(state, action);
      return possible[random.weighted(possible.map(({ probability }) => probability))].state;
    },
    outcomes,
    key: (state) => state,
    states: () => states,
    features: { names: model.features, values: (state) => model.states[state] },
    predicates: Object.fromEntries(
      Object.entries(model.predicates).map(([name, members]) => [name, predicateOf(model, name, members)]),
    ),
    board,
    // Four Rooms is the SSX paper's one experiment on a whole game.
    methodDefaults: fourRooms.methodDefaults,
  };
  const probabilities = (state: number): readonly number[] => {
    const choice = model.policy[state];
    return typeof choice === "number" ? everyAction.map((action) => Number(action === choice)) : choice;
  };
  const policy: Policy<number> = {
    probabilities,
    q: q && ((state) => q[state]),
    rewardParts: rewardParts && {
      names: rewardParts.names,
      at: (state) =>
        terminal[state] ? actions.map(() => rewardParts.names.map(() => 0)) : rewardParts.values[state],
    },
  };
  return { game, policy, agent: agentOf(model, game, policy) };
}
