import type { Board } from "../../core/game.ts";
import { cardBoard } from "../../drawing/card-board.ts";
import { type Cell, gridBoard } from "../../drawing/grid-board.ts";
import type { Model } from "./model.ts";

const MOST_CELLS_A_SIDE = 60;

/** Each state's cell, if features named x and y give every state its own on a small grid. */
function cellsOf({ features, states }: Model): Cell[] | undefined {
  const [xAt, yAt] = ["x", "y"].map((axis) => features.findIndex((name) => name.toLowerCase() === axis));
  if (xAt < 0 || yAt < 0 || states.length > MOST_CELLS_A_SIDE ** 2) return undefined;
  const [left, top] = [xAt, yAt].map((axis) => Math.min(...states.map((values) => values[axis])));
  const cells = states.map((values) => ({ x: values[xAt] - left, y: values[yAt] - top }));
  const fits = cells.every(
    ({ x, y }) => Number.isInteger(x) && Number.isInteger(y) && Math.max(x, y) < MOST_CELLS_A_SIDE,
  );
  return fits && new Set(cells.map(({ x, y }) => `${x} ${y}`)).size === cells.length ? cells : undefined;
}

export function modelBoard(model: Model): Board<number> {
  const cells = cellsOf(model);
  if (cells) return gridBoard(cells, [...new Set(model.predicates.goal)]);
  return cardBoard<number>(
    { names: model.features, values: (state) => model.states[state] },
    (state) => `State ${state}${model.terminal[state] ? " (end)" : ""}`,
  );
}
