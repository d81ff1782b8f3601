import type { SeenThing, Thing } from "../../core/game.ts";
import { describeCells } from "./describe-board.ts";
import { centreOf } from "./draw-board.ts";
import { CELLS, NOWHERE } from "./maze.ts";
import { CELL } from "./pieces.ts";
import { hasFood, isConsistent, type PacmanState } from "./rules.ts";

/** A board with pacman elsewhere is another question, and so counts as far away. */
const PACMAN_WEIGHT = 10;

const SPOTS: readonly Omit<Thing, "name">[] = CELLS.map((cell) => {
  const [x, y] = centreOf(cell);
  return { where: `at ${describeCells([cell])}`, x, y, radius: CELL / 2 };
});

export function things(state: PacmanState): SeenThing<PacmanState>[] {
  const { pacman, ghost, pill, food } = state;
  return [
    { name: "pacman", ...SPOTS[pacman], weight: PACMAN_WEIGHT },
    {
      name: "the ghost",
      ...SPOTS[ghost],
      look: state.edibleFor > 0 ? "yellow" : "red",
      without: () =>
        CELLS.filter((cell) => cell !== ghost && cell !== pacman)
          .map((cell) => ({ ...state, ghost: cell }))
          .filter(isConsistent),
    },
    ...(pill === NOWHERE
      ? []
      : [{ name: "the pill", ...SPOTS[pill], without: () => [{ ...state, pill: NOWHERE }] }]),
    ...CELLS.filter((cell) => hasFood(state, cell)).map((cell) => ({
      name: "food",
      ...SPOTS[cell],
      without: () => [{ ...state, food: food & ~(1 << cell) }],
    })),
  ];
}
