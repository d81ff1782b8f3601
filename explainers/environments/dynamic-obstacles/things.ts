import type { SeenThing, Thing } from "../../core/game.ts";
import { centreOf, describeCell } from "../../drawing/grid-board.ts";
import { SIDE } from "./draw-room.ts";
import { CELLS, DIRECTIONS, type RoomState } from "./rules.ts";

function spotOf(cell: number): Omit<Thing, "name"> {
  const [x, y] = centreOf(CELLS[cell], SIDE);
  return { where: `at ${describeCell(CELLS[cell])}`, x, y, radius: SIDE / 2 };
}

export function things(state: RoomState): SeenThing<RoomState>[] {
  const { agent, facing, balls } = state;
  return [
    // To move or turn the player changes all that it sees.
    { name: "the player", ...spotOf(agent), look: `facing ${DIRECTIONS[facing].name}`, weight: 3 },
    ...balls.map((ball, index) => ({
      name: "a ball",
      ...spotOf(ball),
      // A state always has two balls, so one is taken away by putting it on the other.
      without: (): RoomState[] => [{ ...state, balls: [balls[1 - index], balls[1 - index]] }],
    })),
  ];
}
