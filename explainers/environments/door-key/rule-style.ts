import type { Range, RuleSketch, RuleStyle } from "../../core/game.ts";
import { tilePicture } from "../../drawing/marks.ts";
import { at } from "../../drawing/svg.ts";
import { allows as isAllowed } from "../range.ts";
import { DOOR_WORDS } from "./describe-view.ts";
import { AGENT, ANY_DOOR, COLOURS, fillCells, inCell, PIECES } from "./draw-view.ts";
import { FEATURE_NAMES, OUT_OF_VIEW } from "./features.ts";
import { DOORS } from "./rules.ts";
import { LANDMARKS, type Landmark, OFFSETS, type Offset, OWN_CELL } from "./view.ts";

const CELLS = [...OFFSETS.keys()];
const OTHER_CELLS = CELLS.filter((cell) => cell !== OWN_CELL);

/** For each feature that is 0 or 1, its words in that order. */
const FACTS = {
  "key carried": ["Not carrying the key", "Carrying the key"],
  "wall ahead": ["No wall just ahead", "A wall just ahead"],
  "wall left": ["No wall just to the left", "A wall just to the left"],
  "wall right": ["No wall just to the right", "A wall just to the right"],
};

/** A door has one mark in every rule. A rule that tests whether it is open says so in words. */
const MARKS = { key: PIECES.key, door: ANY_DOOR, goal: PIECES.goal } as Record<Landmark, string>;

type Allows = (feature: string, value: number) => boolean;

function describeSpan(values: readonly number[], name: (value: number) => string): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? name(least) : `from ${name(least)} to ${name(most)}`;
}

function describeCells(cells: readonly number[]): string {
  if (cells.length === OTHER_CELLS.length) return "anywhere in view";
  const rows = describeSpan(
    cells.map((cell) => OFFSETS[cell].ahead),
    String,
  );
  const columns = describeSpan(
    cells.map((cell) => OFFSETS[cell].right),
    (right) => (right === 0 ? "the middle" : `${Math.abs(right)} ${right > 0 ? "right" : "left"}`),
  );
  return `${rows} ahead, ${columns}`;
}

function sketchLandmark(landmark: Landmark, allows: Allows): RuleSketch["boards"][number] {
  const fits = ({ ahead, right }: Offset): boolean =>
    allows(`${landmark} ahead`, ahead) && allows(`${landmark} right`, right);
  const isDoor = landmark === "door";
  const doors = DOORS.filter((_, state) => allows("door state", state));
  const isCarried = landmark === "key" && !allows("key carried", 0);
  const mayBeSeen = allows(`${landmark} in view`, 1) && !isCarried && (!isDoor || doors.length > 0);
  const cells = mayBeSeen ? OTHER_CELLS.filter((cell) => fits(OFFSETS[cell])) : [];
  const mayBeUnseen =
    allows(`${landmark} in view`, 0) && fits(OUT_OF_VIEW) && (!isDoor || allows("door state", -1));
  const name = `${landmark[0].toUpperCase()}${landmark.slice(1)}`;
  const isFree = mayBeUnseen && cells.length === OTHER_CELLS.length;
  const svg = [
    fillCells(CELLS, COLOURS.floor, "#6b727e"),
    ...cells.map((cell) => inCell(cell, MARKS[landmark])),
    inCell(OWN_CELL, AGENT),
  ].join("");
  if (cells.length === 0) {
    const title = `${name}: ${isCarried ? "carried" : "out of view"}`;
    return { title, svg, description: `${title}.` };
  }
  const places = isFree ? "anywhere" : `${describeCells(cells)}${mayBeUnseen ? ", or out of view" : ""}`;
  return { title: mayBeUnseen ? `${name}, if in view` : name, svg, description: `${name}: ${places}.` };
}

function sketch(ranges: readonly Range[]): RuleSketch {
  const allows: Allows = (feature, value) => isAllowed(ranges[FEATURE_NAMES.indexOf(feature)], value);
  const conditions = Object.entries(FACTS).flatMap(([feature, words]) => {
    const allowed = words.filter((_, value) => allows(feature, value));
    return allowed.length === 1 ? allowed : [];
  });
  const doors = DOORS.filter((_, state) => allows("door state", state)).map((door) => DOOR_WORDS[door]);
  const isShut = doors.length === 2 && !doors.includes(DOOR_WORDS.open);
  if (doors.length > 0 && doors.length < DOORS.length)
    conditions.push(`A door in view is ${isShut ? "shut" : doors.join(", or ")}`);
  return { conditions, boards: LANDMARKS.map((landmark) => sketchLandmark(landmark, allows)) };
}

export const ruleStyle: RuleStyle = {
  caption:
    "A rule applies when its words hold, and the key, door and goal are each on one of their marked cells.",
  definitions: "",
  legend: Object.entries({
    "The player, who always faces up: the view turns with it": AGENT,
    "The key may be here": MARKS.key,
    "The door may be here": MARKS.door,
    "The goal may be here": MARKS.goal,
    "Not here": "",
  }).map(([caption, piece]) => tilePicture(caption, COLOURS.floor, (x, y) => at(x, y, piece))),
  sketch,
};
