import type { Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import type { Random } from "../../math/random.ts";
import { watchPlay } from "../watch-play.ts";

export const USUAL_MOVES = 5000;
/** With this many draws for each listed state, no start of ordinary likelihood is missed. */
const DRAWS_A_STATE = 20;

/** Distinct states in which a move is to be made. Unless `areAll`, they are those met in play. */
export type RealStates<State> = { states: State[]; areAll: boolean };

/** A list may hold states that no game can come to, such as Taxi's with the passenger already delivered. */
function reachable<State>(game: Game<State>, listed: number, random: Random): State[] {
  const found = new Map<string | number, State>();
  const meet = (state: State): void => {
    if (!found.has(game.key(state))) found.set(game.key(state), state);
  };
  for (let draw = 0; draw < DRAWS_A_STATE * listed; draw++) meet(game.start(random));
  for (const state of found.values()) {
    if (game.isTerminal(state)) continue;
    for (const action of game.legalActions(state))
      for (const next of game.outcomes?.(state, action) ?? []) if (next.probability > 0) meet(next.state);
  }
  return (game.states?.() ?? []).filter((state) => found.has(game.key(state)) && !game.isTerminal(state));
}

export function realStates<State>(subject: Subject<State>, moves: number, random: Random): RealStates<State> {
  const { game } = subject;
  if (game.states && game.outcomes)
    return { states: reachable(game, game.states().length, random), areAll: true };
  const start = (game.fairStart ?? game.start)(random);
  const met = watchPlay(subject, { start, moves, random }).flatMap(({ states }) => states.slice(0, -1));
  return { states: [...new Map(met.map((state) => [game.key(state), state])).values()], areAll: false };
}
