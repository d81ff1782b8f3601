import type { Agent, Game, Outcome, Predicate } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import type { Policy } from "../../core/policy.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import { fourRooms } from "../four-rooms/game.ts";
import { entriesOf, type List } from "./long-list.ts";
import type { Model, Transition } from "./model.ts";
import { modelBoard } from "./model-board.ts";

const DEFAULT_DISCOUNT = 0.99;
const DEFAULT_MAX_STEPS = 1000;

function predicateOf({ frames, terminal }: Model, name: string, states: List<number>): Predicate<number> {
  let members: Uint8Array | undefined;
  const listMembers = (): Uint8Array => {
    const marks = new Uint8Array(terminal.length);
    for (const state of entriesOf(states)) marks[state] = 1;
    return marks;
  };
  const title = frames && name === "goal" ? "the goal is reached" : `"${name}" holds`;
  return {
    title,
    holds(state) {
      members ??= listMembers();
      return members[state] === 1;
    },
  };
}

/** The states that some play leads to from a start. Gymnasium's Taxi lists 500, of which 404 can happen. */
function reachableStates({ terminal, transitions }: Model, starts: readonly Transition[]): number[] {
  const isReached = new Uint8Array(terminal.length);
  const queue = new Int32Array(terminal.length);
  let count = 0;
  const reach = (state: number): void => {
    if (!isReached[state]) queue[count++] = state;
    isReached[state] = 1;
  };
  for (const [state] of starts) reach(state);
  for (let next = 0; next < count; next++) {
    if (terminal[queue[next]]) continue;
    for (const outcomes of transitions.at(queue[next]))
      for (const [state, probability] of outcomes) if (probability > 0) reach(state);
  }
  return Array.from(queue.subarray(0, count).sort());
}

function draw(distribution: readonly Transition[], random: Random): number {
  return distribution[random.weighted(distribution.map(([, probability]) => probability))][0];
}

/** Without a distribution of starts, start N is state N. */
function startsOf(model: Model, states: readonly number[]): Pick<Game<number>, "start" | "stateAt"> {
  const { starts, terminal } = model;
  if (starts) return { start: (random) => draw(starts, random) };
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
      const ways = transitions
        .at(state)
        [action].flatMap(([to, probability], entry) =>
          to === next && probability > 0 ? [{ probability, reward: rewards.at(state)[action][entry] }] : [],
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
  const states = starts && !board.cell ? reachableStates(model, starts) : terminal.map((_, state) => state);
  const everyAction = [...actions.keys()];
  const outcomes = (state: number, action: number): Outcome<number>[] =>
    terminal[state]
      ? [{ state, probability: 1 }]
      : transitions.at(state)[action].map(([next, probability]) => ({ state: next, probability }));
  const game: Game<number> = {
    name: "model",
    title: model.name,
    actions,
    maxSteps: model.maxSteps ?? DEFAULT_MAX_STEPS,
    ...startsOf(model, states),
    playsByChance: true,
    hasOwnPictures: model.frames !== undefined,
    isTerminal: (state) => terminal[state],
    legalActions: (state) =>
      everyAction.filter((action) => terminal[state] || transitions.at(state)[action].length > 0),
    step(state, action, random) {
      const possible = outcomes(state, action);
      return possible[random.weighted(possible.map(({ probability }) => probability))].state;
    },
    outcomes,
    key: (state) => state,
    states: () => states,
    features: { names: model.features, values: (state) => model.states.at(state) },
    predicates: Object.fromEntries(
      Object.entries(model.predicates).map(([name, members]) => [name, predicateOf(model, name, members)]),
    ),
    board,
    // Four Rooms is the SSX paper's one experiment on a whole game.
    methodDefaults: fourRooms.methodDefaults,
  };
  const probabilities = (state: number): readonly number[] => {
    const choice = model.policy.at(state);
    return typeof choice === "number" ? everyAction.map((action) => Number(action === choice)) : choice;
  };
  const policy: Policy<number> = {
    probabilities,
    q: q && ((state) => q.at(state)),
    rewardParts: rewardParts && {
      names: rewardParts.names,
      at: (state) =>
        terminal[state] ? actions.map(() => rewardParts.names.map(() => 0)) : rewardParts.values.at(state),
    },
  };
  return { game, policy, agent: agentOf(model, game, policy) };
}
