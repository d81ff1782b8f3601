import { play } from "#explainers/core/play.ts";
import { minipacman as game } from "#explainers/environments/minipacman/game.ts";
import { clearedFood, died, type PacmanState } from "#explainers/environments/minipacman/rules.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { eat, moveOf } from "./players.ts";

const PLAYOUTS = 150;

/** What comes of the games in which `eat` makes this move and then plays on. */
export type Prospect = {
  /** The mean over the games in which it clears the board, if there are any. */
  movesToClear: number | undefined;
  /** Shares of the games. */
  caught: number;
  pill: number;
};

export function prospectOf(state: PacmanState, move: number): Prospect {
  const choose = (board: PacmanState): number => (board === state ? move : moveOf(eat, board));
  const games = Array.from({ length: PLAYOUTS }, (_, playout) => {
    const { states, actions } = play({
      game,
      choose,
      start: state,
      random: seededRandom("playout", playout),
    });
    return { end: states[actions.length], moves: actions.length };
  });
  const cleared = games.filter(({ end }) => clearedFood(end));
  return {
    movesToClear:
      cleared.length > 0 ? cleared.reduce((sum, { moves }) => sum + moves, 0) / cleared.length : undefined,
    caught: games.filter(({ end }) => died(end)).length / PLAYOUTS,
    pill: games.filter(({ end }) => end.pill !== state.pill).length / PLAYOUTS,
  };
}
