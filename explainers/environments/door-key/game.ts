import type { Random } from "../../math/random.ts";
import type { Task } from "../../policies/learners/task.ts";
import { describeView } from "./describe-view.ts";
import { BOARD_SIDE, CELL, drawView, legend } from "./draw-view.ts";
import { FEATURE_NAMES, featureValues } from "./features.ts";
import { notation } from "./notation.ts";
import { ruleStyle } from "./rule-style.ts";
import {
  ACTIONS,
  type Door,
  type DoorKeyState,
  isAtGoal,
  key,
  SIZE,
  start,
  step,
  stepLimit,
} from "./rules.ts";
import { things } from "./things.ts";
import { findLandmark, minigridImage, viewOf } from "./view.ts";

const ACTION_WORDS = ["turn left", "turn right", "go forward", "pick up", "put down", "open or shut", "wait"];
const ALL_ACTIONS = [...ACTIONS.keys()];

/**
 * The door is out of view, so the first board is the same whether or not it needs the key. And the room is
 * more than a corridor, in which any policy would have to pick the key up just to get by.
 */
function fairStart(door: Door, random: Random): DoorKeyState {
  for (;;) {
    const state = start(door, random);
    if (state.doorAt.x > 2 && findLandmark(viewOf(state), "door") < 0) return state;
  }
}

/** Minigrid's DoorKey, with the door as given at the start. */
export function doorKey(door: Door): Task<DoorKeyState>["game"] {
  return {
    name: "door-key",
    title: "Door-Key",
    actions: ACTIONS,
    actionWords: ACTION_WORDS,
    maxSteps: stepLimit(SIZE),
    start: (random) => start(door, random),
    fairStart: (random) => fairStart(door, random),
    isTerminal: isAtGoal,
    legalActions: () => ALL_ACTIONS,
    step,
    outcomes: (state, action) => [{ state: step(state, action), probability: 1 }],
    key,
    notation,
    things,
    observation: minigridImage,
    features: { names: FEATURE_NAMES, values: featureValues, ruleStyle },
    predicates: {
      goal: { title: "the goal is reached", holds: isAtGoal },
      "has-key": { title: "the player carries the key", holds: (state) => !state.keyAt },
      "door-open": { title: "the door is open", holds: (state) => state.door === "open" },
      "through-door": { title: "the player is past the door", holds: (state) => state.x > state.doorAt.x },
    },
    board: {
      width: BOARD_SIDE,
      height: BOARD_SIDE,
      draw: drawView,
      describe: describeView,
      legend,
      cellSide: CELL,
    },
    methodDefaults: {
      // N and λ are the paper's. Moves are certain, so a pruned run has too few states for five meta-states.
      ssx: { steps: 6, lambda: 1, metaStates: 3 },
      importance: { values: "simulated", playouts: 1 },
      "reward-parts": { playouts: 1 },
    },
  };
}
