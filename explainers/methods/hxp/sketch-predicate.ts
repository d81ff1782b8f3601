import type { Game, Pattern, Predicate } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { centreOf, drawFloor, gridSize } from "../../drawing/grid-board.ts";
import { listWords } from "../../drawing/list-words.ts";
import { drawPlaceMark, placeSymbol } from "../../drawing/marks.ts";
import { matcher, patternFeatures } from "./paxp.ts";

export type Sketch = {
  /** The exact conditions. */
  words: string;
  /** What a card says of a pattern, beside its drawing. */
  gist: string[];
  /** Where the game can show it: SVG elements of the board's size. */
  svg?: string;
};

const MOST_CONDITIONS = 12;

function listConditions<State>(game: Game<State>, pattern: Pattern): string[] {
  const { names } = patternFeatures(game);
  return pattern.flatMap((value, feature) => (value === null ? [] : [`${names[feature]} = ${value}`]));
}

export function describePattern<State>(game: Game<State>, pattern: Pattern): string {
  return game.patterns?.describe(pattern) ?? listWords(listConditions(game, pattern));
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
  return { words: predicate.title, gist: [], svg };
}

/** `example` is the state that the pattern was found in. */
export function sketchPattern<State>(game: Game<State>, pattern: Pattern, example: State): Sketch {
  const { patterns } = game;
  const words = describePattern(game, pattern);
  if (patterns) {
    const gist = [`What matters: ${listWords(patterns.subjects(pattern))}.`];
    return { words, gist, svg: patterns.draw(pattern, example) };
  }
  const matches = matcher(pattern);
  const holds = (state: State): boolean => matches(patternFeatures(game).values(state));
  const marked = markCells(game, holds);
  if (marked) return { words, gist: ["Any ringed cell will do."], svg: marked };
  // An example cannot show which of its parts matter.
  const conditions = listConditions(game, pattern);
  const hidden = conditions.length - MOST_CONDITIONS;
  const gist = [
    "What matters:",
    ...conditions.slice(0, MOST_CONDITIONS),
    ...(hidden > 0 ? [`and ${hidden} more`] : []),
  ];
  return { words, gist, svg: drawExample(game, holds, [example]) };
}

/** Every mark that `sketchPredicate` can draw in this game. */
export function predicateLegend<State>(game: Game<State>): readonly Picture[] {
  return game.predicateLegend ?? (game.board.cell && game.states ? [placeSymbol()] : []);
}

/** With every mark that `sketchPattern` can draw. */
export function patternLegend<State>(game: Game<State>): Picture[] {
  const marks = [...predicateLegend(game), ...(game.patterns?.legend ?? [])];
  return [...new Map(marks.map((mark) => [mark.description, mark])).values()];
}
