import type { Random } from "../../math/random.ts";

/** Minigrid's actions, in its order. */
export const ACTIONS = ["left", "right", "forward", "pickup", "drop", "toggle", "done"] as const;
export const DOORS = ["open", "closed", "locked"] as const;
/** East, south, west and north; y runs down. */
export const HEADINGS: readonly Place[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** Of the built-in game, with the outer walls. The rules hold for any size. */
export const SIZE = 8;

export type Place = { x: number; y: number };
export type Door = (typeof DOORS)[number];
export type Thing = Door | "floor" | "wall" | "key" | "goal";

export type DoorKeyState = Place & {
  size: number;
  heading: number;
  /** The wall between the rooms fills the door's column. */
  doorAt: Place;
  door: Door;
  /** Null while it is carried. */
  keyAt: Place | null;
  /** Only the reward depends on it, so states that differ in nothing else count as one. */
  steps: number;
  /** A cell of the view that shows floor, whatever is there. Play never sets it. */
  blanked?: number;
};

export function stepLimit(size: number): number {
  return 10 * size * size;
}

/** What one more step takes off the goal's reward. */
export function stepCost(size: number): number {
  return 0.9 / stepLimit(size);
}

export function thingAt({ size, doorAt, door, keyAt }: DoorKeyState, x: number, y: number): Thing {
  if (Math.min(x, y) < 1 || Math.max(x, y) > size - 2) return "wall";
  if (x === doorAt.x) return y === doorAt.y ? door : "wall";
  if (x === keyAt?.x && y === keyAt.y) return "key";
  return x === size - 2 && y === size - 2 ? "goal" : "floor";
}

export function isAtGoal(state: DoorKeyState): boolean {
  return thingAt(state, state.x, state.y) === "goal";
}

export function canStandOn(thing: Thing): boolean {
  return thing === "floor" || thing === "open" || thing === "goal";
}

function change(state: DoorKeyState, action: number): Partial<DoorKeyState> {
  const { heading, keyAt } = state;
  const ahead = { x: state.x + HEADINGS[heading].x, y: state.y + HEADINGS[heading].y };
  const thing = thingAt(state, ahead.x, ahead.y);
  switch (ACTIONS[action]) {
    case "left":
      return { heading: (heading + 3) % 4 };
    case "right":
      return { heading: (heading + 1) % 4 };
    case "forward":
      return canStandOn(thing) ? ahead : {};
    case "pickup":
      return thing === "key" ? { keyAt: null } : {};
    case "drop":
      return !keyAt && thing === "floor" ? { keyAt: ahead } : {};
    case "toggle":
      if (thing === "open") return { door: "closed" };
      return thing === "closed" || (thing === "locked" && !keyAt) ? { door: "open" } : {};
    default:
      return {};
  }
}

export function step(state: DoorKeyState, action: number): DoorKeyState {
  return { ...state, ...change(state, action), steps: state.steps + 1 };
}

export function reward(_state: DoorKeyState, _action: number, next: DoorKeyState): number {
  return isAtGoal(next) ? 1 - stepCost(next.size) * next.steps : 0;
}

/** Every place for the door. As in Minigrid, it is never in the bottom row. */
export const DOOR_PLACES: readonly Place[] = Array.from({ length: (SIZE - 4) * (SIZE - 3) }, (_, index) => ({
  x: 2 + (index % (SIZE - 4)),
  y: 1 + Math.floor(index / (SIZE - 4)),
}));

export function firstRoom(doorAt: Place): Place[] {
  return Array.from({ length: (doorAt.x - 1) * (SIZE - 2) }, (_, index) => ({
    x: 1 + Math.floor(index / (SIZE - 2)),
    y: 1 + (index % (SIZE - 2)),
  }));
}

/** One random stream gives one layout, whatever the door. */
export function start(door: Door, random: Random): DoorKeyState {
  const doorAt = random.pick(DOOR_PLACES);
  const [{ x, y }, keyAt] = random.shuffled(firstRoom(doorAt));
  return { x, y, size: SIZE, heading: random.below(4), doorAt, door, keyAt, steps: 0 };
}

/** One decimal digit a field: the door's x, y and state, the key's x and y, the agent's x, y and heading. */
export function key({ doorAt, door, keyAt, x, y, heading }: DoorKeyState): number {
  const digits = [doorAt.x, doorAt.y, DOORS.indexOf(door), keyAt?.x ?? 0, keyAt?.y ?? 0, x, y, heading];
  return digits.reduce((number, digit) => 10 * number + digit, 0);
}
