import { z } from "zod";
import type { Game, Notation } from "../../core/game.ts";
import { reachableStates, sampleOutcome } from "../chance.ts";
import { board, drawNearness, drawPlace, patterns, predicateLegend } from "./draw-room.ts";
import * as rules from "./rules.ts";
import { things } from "./things.ts";
import { view } from "./view.ts";

const { ACTIONS, AROUND, CELLS, DIRECTIONS, GOAL, key, outcomes } = rules;
const CENTRE = rules.cellAt(1, 1);
const EVERY_ACTION = [...ACTIONS.keys()];
const legalActions = (): readonly number[] => EVERY_ACTION;
const FACINGS: string[] = DIRECTIONS.map(({ name }) => name);

const coordinate = z.int().min(1).max(rules.SIZE);
const cell = z.tuple([coordinate, coordinate]).transform(([x, y]) => rules.cellAt(x - 1, y - 1));
const writtenState = z
  .object({
    agent: cell,
    facing: z
      .string()
      .toLowerCase()
      .pipe(z.enum(FACINGS))
      .transform((name) => FACINGS.indexOf(name)),
    balls: z.tuple([cell, cell]).transform((balls) => balls.sort()),
    crashed: z.boolean().default(false),
  })
  .refine(({ agent, balls }) => new Set([agent, ...balls]).size === 3 && !balls.includes(GOAL));

function writeCell(index: number): number[] {
  return [CELLS[index].x + 1, CELLS[index].y + 1];
}

const notation: Notation<rules.RoomState> = {
  wanted:
    'like {"agent": [1, 1], "facing": "east", "balls": [[2, 1], [1, 3]]}, with [column, row] from 1 to 3, all apart, and no ball on the goal',
  write: ({ agent, facing, balls, crashed }) => ({
    agent: writeCell(agent),
    facing: FACINGS[facing],
    balls: balls.map(writeCell),
    ...(crashed && { crashed }),
  }),
  read: (written) => writtenState.safeParse(written).data,
};

let states: rules.RoomState[] | undefined;

export const dynamicObstacles: Game<rules.RoomState> = {
  name: "dynamic-obstacles",
  title: "Dynamic Obstacles",
  actions: ACTIONS,
  actionWords: ["turn left", "turn right", "go forward"],
  maxSteps: 100,
  start: rules.start,
  isTerminal: rules.isTerminal,
  legalActions,
  step: (state, action, random) => sampleOutcome(outcomes(state, action), random),
  outcomes,
  key,
  states() {
    states ??= reachableStates({ key, legalActions, outcomes }, rules.STARTS);
    return states;
  },
  features: view,
  patterns,
  notation,
  predicates: {
    goal: { title: "the player has reached the goal", holds: rules.hasWon, draw: () => drawPlace(GOAL) },
    "near-obstacles": {
      title: "a ball is in one of the eight cells around the player",
      holds: ({ agent, balls }) => AROUND[agent].includes(balls[0]) || AROUND[agent].includes(balls[1]),
      draw: () => drawNearness(CENTRE),
    },
    position: {
      title: "the player is in the middle of the room",
      holds: ({ agent }) => agent === CENTRE,
      draw: () => drawPlace(CENTRE),
    },
  },
  predicateLegend,
  board,
  things,
  methodDefaults: { bhxp: { delta: 0.9 } },
};
