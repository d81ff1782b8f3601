import type { Game, Pattern, Predicate } from "../../core/game.ts";
import { centreOf, drawFloor, gridSize } from "../../drawing/grid-board.ts";
import { listWords } from "../../drawing/list-words.ts";
import { drawPlaceMark } from "../../drawing/marks.ts";
import { matcher, patternFeatures } from "./paxp.ts";

/** A predicate in words and, where the game can show it, as SVG elements of the board's size. */
export type Sketch = { words: string; svg?: string };

export function describePattern<State>(game: Game<State>, pattern: Pattern): string {
  if (game.patterns) return game.patterns.describe(pattern);
  const { names } = patternFeatures(game);
  return listWords(
    pattern.flatMap((value, feature) => (value === null ? [] : [`${names[feature]} = ${value}`])),
  );
}

/** Where each state is a cell of one grid, the cells in which `holds`. */
function markCells<State>(game: Game<State>, holds: (state: State) => boolean): string | undefined {
  const { cell, width } = game.board;
  if (!cell || !game.states) return undefined;
  const states = game.states();
  const cells = states.map(cell);
  const side = width / gridSize(cells).columns;
  const marks = cells
    .filter((_, index) => holds(states[index]))
    .map((marked) => drawPlaceMark(...centreOf(marked, side), side));
  return drawFloor(cells, side) + marks.join("");
}

/** Where nothing can be marked, one state in which `holds`: of those `seen`, if it can be. */
function drawExample<State>(
  game: Game<State>,
  holds: (state: State) => boolean,
  seen: readonly State[],
): string | undefined {
  const example = game.hasOwnPictures ? (seen.findLast(holds) ?? game.states?.().find(holds)) : undefined;
  return example === undefined ? undefined : game.board.draw(example);
}

export function sketchPredicate<State>(
  game: Game<State>,
  predicate: Predicate<State>,
  seen: readonly State[],
): Sketch {
  const holds = (state: State): boolean => predicate.holds(state, state);
  const svg =
    predicate.draw?.() ??
    (predicate.relative ? undefined : (markCells(game, holds) ?? drawExample(game, holds, seen)));
  return { words: predicate.title, svg };
}

export function sketchPattern<State>(game: Game<State>, pattern: Pattern, seen: readonly State[]): Sketch {
  const matches = matcher(pattern);
  const holds = (state: State): boolean => matches(patternFeatures(game).values(state));
  const svg = game.patterns?.draw(pattern) ?? markCells(game, holds) ?? drawExample(game, holds, seen);
  return { words: describePattern(game, pattern), svg };
}
