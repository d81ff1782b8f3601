import { type Door, type DoorKeyState, isAtGoal } from "./rules.ts";
import { findLandmark, LANDMARKS, OFFSETS, type Offset, OWN_CELL, type Sight, VIEW, viewOf } from "./view.ts";

/** The policies are called "locked" and "unlocked", so neither word may reach a participant. */
export const DOOR_WORDS: Record<Door, string> = {
  open: "open",
  closed: "shut but needs no key",
  locked: "shut and needs the key",
};

export function describeOffset({ ahead, right }: Offset): string {
  const aside = right !== 0 && `${Math.abs(right)} to the ${right > 0 ? "right" : "left"}`;
  return [ahead > 0 && `${ahead} ahead`, aside].filter(Boolean).join(" and ");
}

/** The nearest wall straight ahead, to the left and to the right. */
function describeWalls(view: readonly Sight[]): string {
  const lines = [
    { stride: -VIEW, length: VIEW - 1 },
    { stride: -1, length: (VIEW - 1) / 2 },
    { stride: 1, length: (VIEW - 1) / 2 },
  ];
  const walls = lines.flatMap(({ stride, length }) => {
    const cells = Array.from({ length }, (_, index) => OWN_CELL + (index + 1) * stride);
    const wall = cells.find((cell) => view[cell] === "wall");
    return wall === undefined ? [] : describeOffset(OFFSETS[wall]);
  });
  return walls.length > 0 ? `Walls: ${walls.join(", ")}.` : "";
}

export function describeView(state: DoorKeyState): string {
  const view = viewOf(state);
  const place = isAtGoal(state)
    ? "is on the goal and "
    : state.x === state.doorAt.x
      ? "is in the doorway and "
      : "";
  const seen = LANDMARKS.flatMap((landmark) => {
    const offset = OFFSETS[findLandmark(view, landmark)];
    const detail = landmark === "door" ? `, and is ${DOOR_WORDS[state.door]}` : "";
    return offset ? `The ${landmark} is ${describeOffset(offset)}${detail}.` : [];
  });
  return [
    `The player ${place}carries ${state.keyAt ? "nothing" : "the key"}.`,
    ...(seen.length > 0 ? seen : ["Only floor and walls are in view."]),
    describeWalls(view),
  ]
    .join(" ")
    .trim();
}
