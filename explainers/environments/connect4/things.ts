import type { SeenThing } from "../../core/game.ts";
import { centreOf, nameCell, SIDE } from "./draw-grid.ts";
import { AGENT, EMPTY, type Position } from "./rules.ts";

/** When a disc is taken out, those above it stay where they are. */
export function things(position: Position): SeenThing<Position>[] {
  return position.cells.flatMap((disc, cell) => {
    if (disc === EMPTY) return [];
    const [x, y] = centreOf(cell);
    return {
      name: disc === AGENT ? "a disc of the player's" : "a disc of the opponent's",
      where: `at ${nameCell(cell)}`,
      x,
      y,
      radius: SIDE / 2,
      without: () => [{ ...position, cells: position.cells.with(cell, EMPTY) }],
    };
  });
}
