import type { Observation } from "../../core/game.ts";
import { DOORS, type Door, type DoorKeyState, HEADINGS, type Thing, thingAt } from "./rules.ts";

export const VIEW = 7;
const MIDDLE = 3;
/** The agent stands in the middle of the bottom row, facing up. */
export const OWN_CELL = (VIEW - 1) * VIEW + MIDDLE;
export const CELL_AHEAD = OWN_CELL - VIEW;

export type Sight = Thing | "unseen";
export type Offset = { ahead: number; right: number };

/** By cell of the view, in reading order. */
export const OFFSETS: readonly Offset[] = Array.from({ length: VIEW * VIEW }, (_, cell) => ({
  ahead: VIEW - 1 - Math.floor(cell / VIEW),
  right: (cell % VIEW) - MIDDLE,
}));

export function isDoor(sight: Sight): sight is Door {
  return DOORS.includes(sight as Door);
}

/** Minigrid's sweep: each row, from the agent's forward, is lit rightwards and then leftwards. */
function visibleCells(things: readonly Thing[]): boolean[] {
  const isVisible = things.map((_, cell) => cell === OWN_CELL);
  for (let row = VIEW - 1; row >= 0; row--) {
    for (const way of [1, -1]) {
      for (let count = 0; count < VIEW - 1; count++) {
        const cell = row * VIEW + (way > 0 ? count : VIEW - 1 - count);
        const thing = things[cell];
        if (!isVisible[cell] || thing === "wall" || thing === "closed" || thing === "locked") continue;
        isVisible[cell + way] = true;
        if (row > 0) isVisible[cell - VIEW] = isVisible[cell - VIEW + way] = true;
      }
    }
  }
  return isVisible;
}

/** What the agent sees, in reading order. Its own cell shows what it carries. */
export function viewOf(state: DoorKeyState): Sight[] {
  const { x, y } = HEADINGS[state.heading];
  const things = OFFSETS.map(({ ahead, right }) =>
    thingAt(state, state.x + ahead * x - right * y, state.y + ahead * y + right * x),
  );
  const view = visibleCells(things).map((isVisible, cell): Sight => (isVisible ? things[cell] : "unseen"));
  view[OWN_CELL] = state.keyAt ? "floor" : "key";
  if (state.blanked !== undefined) view[state.blanked] = "floor";
  return view;
}

export const LANDMARKS = ["key", "door", "goal"] as const;
export type Landmark = (typeof LANDMARKS)[number];

/** The cell where it is seen, or −1. A key that is carried is not seen. */
export function findLandmark(view: readonly Sight[], landmark: Landmark): number {
  return view.findIndex(
    (sight, cell) => cell !== OWN_CELL && (landmark === "door" ? isDoor(sight) : sight === landmark),
  );
}

/** Minigrid's numbers for an object, its colour and its state. */
const CODES: Record<Sight, readonly number[]> = {
  unseen: [0, 0, 0],
  floor: [1, 0, 0],
  wall: [2, 5, 0],
  open: [4, 4, 0],
  closed: [4, 4, 1],
  locked: [4, 4, 2],
  key: [5, 4, 0],
  goal: [8, 1, 0],
};

/** Minigrid's `image`, whose first axis is the column, so that a network trained there needs no change. */
export const minigridImage: Observation<DoorKeyState> = {
  shape: [VIEW, VIEW, 3],
  write(state, values) {
    for (const [cell, sight] of viewOf(state).entries()) {
      values.set(CODES[sight], 3 * ((cell % VIEW) * VIEW + Math.floor(cell / VIEW)));
    }
  },
};
