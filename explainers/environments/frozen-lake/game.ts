import type { Game, Predicate } from "../../core/game.ts";
import { sampleOutcome, wander } from "../chance.ts";
import { drawPlaces, lakeBoard, lakePatterns, ringOnIce } from "./draw-lake.ts";
import { FEATURE_NAMES, type LakeState, MOVES, makeLake } from "./lake.ts";
import { lakeRules } from "./rule-style.ts";
import { thingsOn } from "./things.ts";

const MOST_NEUTRAL_STEPS = 20;

/** Frozen Lake on any map. `region` lists the cells of the predicate of that name. */
export function frozenLakeGame(
  map: readonly string[],
  region: { title: string; cells: readonly number[] },
): Game<LakeState> {
  const lake = makeLake(map);
  const { marks, outcomes } = lake;
  const where = (title: string, isIn: (cell: number) => boolean): Predicate<LakeState> => {
    const holds = ({ position }: LakeState): boolean => isIn(position);
    return { title, holds, draw: () => drawPlaces(lake, holds) };
  };
  const game: Game<LakeState> = {
    name: "frozen-lake",
    title: "Frozen Lake",
    actions: MOVES.map((move) => move.name),
    maxSteps: 200,
    start: () => lake.start,
    fairStart: (random) => wander(game, MOST_NEUTRAL_STEPS, random),
    isTerminal: lake.isTerminal,
    legalActions: lake.legalActions,
    step: (state, action, random) => sampleOutcome(outcomes(state, action), random),
    outcomes,
    key: lake.key,
    states: () => lake.states,
    features: { names: FEATURE_NAMES, values: lake.featureValues, ruleStyle: lakeRules(lake) },
    discreteObservation: ({ position }) => position,
    patterns: lakePatterns(lake),
    notation: {
      wanted: `a cell's number, from 0 to ${marks.length - 1}`,
      write: ({ position }) => position,
      read: (cell) =>
        typeof cell === "number" && marks[cell] ? { position: cell, previous: cell } : undefined,
    },
    predicates: {
      goal: where("the player has reached the goal", (cell) => marks[cell] === "G"),
      holes: where("the player has fallen into a hole", (cell) => marks[cell] === "H"),
      "avoid-holes": where("the player has not fallen into a hole", (cell) => marks[cell] !== "H"),
      region: where(`the player is in ${region.title}`, (cell) => region.cells.includes(cell)),
    },
    predicateLegend: [ringOnIce],
    board: lakeBoard(lake),
    things: (state) => thingsOn(lake, state),
  };
  return game;
}

const GYM_8X8 = [
  "SFFFFFFF",
  "FFFFFFFF",
  "FFFHFFFF",
  "FFFFFHFF",
  "FFFHFFFF",
  "FHHFFFHF",
  "FHFFHFHF",
  "FFFHFFFG",
];

export const frozenLake = frozenLakeGame(GYM_8X8, {
  title: "rows 3 to 5 of the last two columns",
  cells: [22, 23, 30, 31, 38, 39],
});
