import type { Board } from "../../core/game.ts";
import { cardBoard, formatValue } from "../../drawing/card-board.ts";
import { type Cell, gridBoard } from "../../drawing/grid-board.ts";
import { pictureBoard } from "../../drawing/picture-board.ts";
import { entriesOf } from "./long-list.ts";
import type { Model } from "./model.ts";

const MOST_CELLS_A_SIDE = 60;
const MOST_DESCRIBED = 12;

/** Each state's cell, if features named x and y give every state its own on a small grid. */
function cellsOf({ features, states }: Model): Cell[] | undefined {
  const [xAt, yAt] = ["x", "y"].map((axis) => features.findIndex((name) => name.toLowerCase() === axis));
  if (xAt < 0 || yAt < 0 || states.length > MOST_CELLS_A_SIDE ** 2) return undefined;
  const places = Array.from(entriesOf(states), (values) => [values[xAt], values[yAt]]);
  const [left, top] = [0, 1].map((axis) => Math.min(...places.map((values) => values[axis])));
  const cells = places.map(([x, y]) => ({ x: x - left, y: y - top }));
  const fits = cells.every(
    ({ x, y }) => Number.isInteger(x) && Number.isInteger(y) && Math.max(x, y) < MOST_CELLS_A_SIDE,
  );
  return fits && new Set(cells.map(({ x, y }) => `${x} ${y}`)).size === cells.length ? cells : undefined;
}

/** A state's index means nothing to someone who sees its picture. */
function describeFeatures({ features, states, terminal }: Model, state: number): string {
  const said = features
    .slice(0, MOST_DESCRIBED)
    .map((name, index) => `${name} ${formatValue(states.at(state)[index])}`);
  const game = terminal[state] ? "The game at its end" : "The game";
  return said.length > 0 ? `${game}, with ${said.join(", ")}.` : `${game}.`;
}

export function modelBoard(model: Model): Board<number> {
  const { frames } = model;
  if (frames) {
    const describe = (state: number): string => describeFeatures(model, state);
    return pictureBoard({ ...frames, pngOf: (state) => frames.png.at(state), describe });
  }
  const cells = cellsOf(model);
  if (cells) return gridBoard(cells, [...new Set(model.predicates.goal && entriesOf(model.predicates.goal))]);
  return cardBoard<number>(
    { names: model.features, values: (state) => model.states.at(state) },
    (state) => `State ${state}${model.terminal[state] ? " (end)" : ""}`,
  );
}
