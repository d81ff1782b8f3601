import type { SeenThing } from "../../core/game.ts";
import { DOOR_WORDS, describeOffset } from "./describe-view.ts";
import { CELL, cornerOf } from "./draw-view.ts";
import type { DoorKeyState } from "./rules.ts";
import { isDoor, OFFSETS, OWN_CELL, viewOf } from "./view.ts";

/** All that is in view but the floor. */
export function things(state: DoorKeyState): SeenThing<DoorKeyState>[] {
  return viewOf(state).flatMap((sight, cell) => {
    if (sight === "floor" || sight === "unseen") return [];
    const [left, top] = cornerOf(cell);
    return {
      name: sight === "wall" ? "a wall" : `the ${isDoor(sight) ? "door" : sight}`,
      where: cell === OWN_CELL ? "in the player's hand" : describeOffset(OFFSETS[cell]),
      look: isDoor(sight) ? DOOR_WORDS[sight] : undefined,
      x: left + CELL / 2,
      y: top + CELL / 2,
      radius: CELL / 2,
      without: () => [{ ...state, blanked: cell }],
    };
  });
}
