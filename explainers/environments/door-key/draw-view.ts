import type { Picture } from "../../core/picture.ts";
import { at, element, INK, PINK, picture } from "../../drawing/svg.ts";
import { type DoorKeyState, isAtGoal } from "./rules.ts";
import { OWN_CELL, type Sight, VIEW, viewOf } from "./view.ts";

export const CELL = 22;
const BORDER = 7;
export const BOARD_SIDE = VIEW * CELL + 2 * BORDER;

/** The paper's greys: light walls, dark floor, and black for what is out of sight. */
export const COLOURS = {
  unseen: "#000",
  floor: "#4a505a",
  wall: "#c3c8d0",
  goal: "#3fd06b",
  brass: "#ffd83d",
};
const LINE = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };

// Pieces are drawn around 0, 0.
const KEY = element("path", {
  ...LINE,
  d: "M0 -1.5a3.3 3.3 0 1 1 .01 0V8.5M0 7.5h4M0 3.5h3",
  stroke: COLOURS.brass,
  "stroke-width": 2.4,
});
const DOOR_LEAF = {
  x: -9.5,
  y: -9.5,
  width: 19,
  height: 19,
  rx: 1.5,
  stroke: COLOURS.brass,
  "stroke-width": 2,
};
export const AGENT = element("path", {
  ...LINE,
  d: "M0 -8.5L8 8H-8z",
  fill: "#e5322d",
  stroke: "#fff",
  "stroke-width": 1.4,
});
const CARRIER =
  element("g", { transform: "translate(-3.5 0) scale(.8 1)" }, AGENT) +
  element("g", { transform: "translate(6.5 -1) scale(.9)" }, KEY);

export const ANY_DOOR = element("rect", { ...DOOR_LEAF, fill: "#8a6d00" });

export const PIECES: Partial<Record<Sight, string>> = {
  key: KEY,
  locked:
    element("rect", { ...DOOR_LEAF, fill: COLOURS.brass }) +
    element("path", { d: "M-1.5 0a3.5 3.5 0 1 1 3 0l1.7 6.5h-6.4z", fill: "#000" }),
  closed: ANY_DOOR + element("path", { ...LINE, d: "M1 0h4.5", stroke: "#fff", "stroke-width": 2.6 }),
  open:
    element("rect", { ...DOOR_LEAF, fill: "none", "stroke-width": 1.2 }) +
    element("path", { d: "M-10 -10l7 4v12l-7 4z", fill: COLOURS.brass }),
  goal:
    element("rect", { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, fill: COLOURS.goal }) +
    element("path", { ...LINE, d: "M-4 8V-7L6 -3L-4 1", fill: INK, stroke: INK, "stroke-width": 1.8 }),
};

export function cornerOf(cell: number): [number, number] {
  return [BORDER + (cell % VIEW) * CELL, BORDER + Math.floor(cell / VIEW) * CELL];
}

export function inCell(cell: number, piece: string): string {
  const [x, y] = cornerOf(cell);
  return at(x + CELL / 2, y + CELL / 2, piece);
}

export function fillCells(cells: readonly number[], fill: string, stroke: string): string {
  const d = cells.map((cell) => `M${cornerOf(cell).join(" ")}h${CELL}v${CELL}h-${CELL}z`).join("");
  return d && element("path", { d, fill, stroke, "stroke-width": 0.75 });
}

export function drawView(state: DoorKeyState, { highlight }: { highlight?: boolean } = {}): string {
  const view = viewOf(state);
  const seen = [...view.keys()].filter((cell) => view[cell] !== "unseen");
  const walls = seen.filter((cell) => view[cell] === "wall");
  // The policy is not shown what it stands on, but a reader needs it to follow the story.
  const underfoot = isAtGoal(state) ? PIECES.goal : state.x === state.doorAt.x ? PIECES.open : "";
  const own = underfoot + (state.keyAt ? AGENT : CARRIER);
  const inner = BOARD_SIDE - 2 * BORDER;
  return [
    element("rect", { width: BOARD_SIDE, height: BOARD_SIDE, rx: 4, fill: highlight ? PINK : "#eef0f3" }),
    element("rect", { x: BORDER, y: BORDER, width: inner, height: inner, fill: COLOURS.unseen }),
    fillCells(seen, COLOURS.floor, "#6b727e"),
    fillCells(walls, COLOURS.wall, "#9aa1ac"),
    ...seen.map((cell) => {
      const piece = cell === OWN_CELL ? own : PIECES[view[cell]];
      return piece ? inCell(cell, piece) : "";
    }),
  ].join("");
}

function legendEntry(description: string, fill: string, piece = ""): Picture {
  const side = CELL + 4;
  const tile = element("rect", { width: side, height: side, fill });
  return picture({ width: side, height: side, description }, tile, at(side / 2, side / 2, piece));
}

/** The policies are called "locked" and "unlocked", so no caption uses either word. */
export const legend: Picture[] = [
  legendEntry("The player, who always faces up: the view turns with it", COLOURS.floor, AGENT),
  legendEntry("The player, carrying the key", COLOURS.floor, CARRIER),
  legendEntry("Key", COLOURS.floor, KEY),
  legendEntry("Shut door that needs the key", COLOURS.floor, PIECES.locked),
  legendEntry("Shut door that needs no key", COLOURS.floor, PIECES.closed),
  legendEntry("Open door", COLOURS.floor, PIECES.open),
  legendEntry("Goal", COLOURS.floor, PIECES.goal),
  legendEntry("Floor", COLOURS.floor),
  legendEntry("Wall", COLOURS.wall),
  legendEntry("Out of sight", COLOURS.unseen),
];
