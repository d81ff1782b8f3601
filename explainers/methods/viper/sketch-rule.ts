import type { Game, Range, RuleSketch, RuleStyle } from "../../core/game.ts";
import { goalsAmong } from "../../core/goals.ts";
import type { Picture } from "../../core/picture.ts";
import { describeCells, drawPlaces, placesLegend } from "../../drawing/grid-board.ts";
import { listChoices, listWords } from "../../drawing/list-words.ts";
import { mapOf } from "../../drawing/state-map.ts";
import { picture, shorten } from "../../drawing/svg.ts";
import { boardTile, legendOf } from "../../drawing/tiles.ts";
import { allows } from "../../environments/range.ts";
import { featuresOf } from "./extract-tree.ts";

export const LONGEST_NAME = 32;

/** Where all the values that the feature takes are known, "is 1" reads better than "is over 0 and at most 1". */
export function describeRange(range: Range, taken: readonly number[] = []): string {
  const { above, atMost } = range;
  const inside = taken.filter((value) => allows(range, value)).sort((a, b) => a - b);
  if (inside.length > 0)
    return inside[0] === inside.at(-1) ? `${inside[0]}` : `${inside[0]} to ${inside.at(-1)}`;
  if (above === -Infinity) return `at most ${atMost}`;
  return atMost === Infinity ? `over ${above}` : `over ${above} and at most ${atMost}`;
}

/** "is ball" or "is not wall", whichever is shorter, of the things that the feature can show. */
function describeLevels(range: Range, levels: readonly string[], taken?: readonly number[]): string {
  const possible = [...levels.keys()].filter((value) => taken?.includes(value) ?? true);
  const [inside, outside] = [true, false].map((wanted) =>
    possible.filter((value) => allows(range, value) === wanted).map((value) => levels[value]),
  );
  return outside.length === 1 && inside.length > 1 ? `not ${listWords(outside)}` : listChoices(inside);
}

function describeConditions<State>(game: Game<State>, ranges: readonly Range[]): string[] {
  const { names, values, levels } = featuresOf(game);
  const rows = game.states?.().map((state) => values(state));
  const conditions = ranges.flatMap((range, feature) => {
    if (range.above === -Infinity && range.atMost === Infinity) return [];
    const taken = rows?.map((row) => row[feature]);
    const allowed = levels ? describeLevels(range, levels, taken) : describeRange(range, taken);
    return `${shorten(names[feature], LONGEST_NAME)} is ${allowed}`;
  });
  return conditions.length > 0 ? conditions : ["Always"];
}

export function exampleBoard<State>({ board }: Game<State>, state: State): RuleSketch["boards"][number] {
  const description = `For example: ${board.describe(state)}`;
  return { title: "For example", svg: board.draw(state), description, tile: boardTile(board, state) };
}

/** How many shapes a style draws for a rule. */
export function countMarks({ sketch }: RuleStyle, ranges: readonly Range[]): number {
  return sketch(ranges).boards.reduce((sum, { svg }) => sum + svg.split("/>").length, 0);
}

/** Every symbol that `sketchRule` can draw in this game. */
export function ruleLegend<State>(game: Game<State>): readonly Picture[] {
  const { ruleStyle } = featuresOf(game);
  if (ruleStyle) return ruleStyle.legend;
  const map = mapOf(game);
  if (!map) return legendOf(game.board);
  const hasGoal = goalsAmong(game, map.states).length > 0;
  const { agent, goal, wall } = placesLegend;
  return [
    picture({ ...agent, description: "The rule applies here" }, agent.svg),
    ...(hasGoal ? [goal] : []),
    wall,
  ];
}

/** The game's own drawing of a rule; else its conditions in words, beside its cells on a map or one example. */
export function sketchRule<State>(
  game: Game<State>,
  { ranges, state }: { ranges: readonly Range[]; state?: State },
): RuleSketch {
  const { values, ruleStyle } = featuresOf(game);
  if (ruleStyle) return ruleStyle.sketch(ranges);
  const conditions = describeConditions(game, ranges);
  const map = mapOf(game);
  if (!map) return { conditions, boards: state === undefined ? [] : [exampleBoard(game, state)] };
  const cells = map.states
    .filter(
      (other) => !game.isTerminal(other) && values(other).every((value, at) => allows(ranges[at], value)),
    )
    .map(map.cell);
  const svg = drawPlaces(map.states.map(map.cell), cells, goalsAmong(game, map.states).map(map.cell));
  return {
    conditions,
    boards: [{ title: "Where it applies", svg, description: `It applies at ${describeCells(cells)}.` }],
  };
}
