import type { SeenThing } from "../../core/game.ts";
import { describeCell } from "../../drawing/grid-board.ts";
import { centreOf, SIDE } from "./draw-lake.ts";
import type { Lake, LakeState } from "./lake.ts";

const PARTS = [
  { name: "the player", field: "position" },
  { name: "the footprint", field: "previous" },
] as const;

/** The holes and the goal are the same in every state, so a policy cannot be asked about a lake without them. */
export function thingsOn(lake: Lake, state: LakeState): SeenThing<LakeState>[] {
  return PARTS.map(({ name, field }) => {
    const own = state[field];
    const [x, y] = centreOf(lake, own);
    return {
      name,
      where: `at ${describeCell(lake.cells[own])}`,
      x,
      y,
      radius: SIDE / 2,
      without: () =>
        [...lake.cells.keys()]
          .filter((cell) => cell !== own && "SF".includes(lake.marks[cell]))
          .map((cell) => ({ ...state, [field]: cell })),
    };
  });
}
