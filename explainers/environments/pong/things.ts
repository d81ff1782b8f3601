import type { SeenThing } from "../../core/game.ts";
import { BALL, LOWEST_BALL, LOWEST_PADDLE, OPPONENT_X, PADDLE, PLAYER_X } from "./court.ts";
import { SCALE, WALL } from "./draw-court.ts";
import type { PongState } from "./rules.ts";

/** Rows up and down, in whole moves of a paddle. */
const SHIFTS = [-24, -12, -6, 6, 12, 24];
const PADDLES = [
  { field: "player", x: PLAYER_X },
  { field: "opponent", x: OPPONENT_X },
] as const;

/** Those that keep a thing on the court, both now and a step before. */
function shiftsWithin(lowest: number, ...rows: number[]): number[] {
  return SHIFTS.filter((shift) => rows.every((row) => row + shift >= 0 && row + shift <= lowest));
}

/** A thing is moved in both frames that the policy sees, so that it keeps its speed. */
export function things(state: PongState): SeenThing<PongState>[] {
  const { ball, before } = state;
  return [
    {
      name: "the ball",
      where: `at column ${ball.x}, row ${ball.y}`,
      look: `heading ${ball.dx > 0 ? "right" : "left"} and ${Math.abs(ball.dy) > 2 ? "steeply" : "gently"} ${ball.dy > 0 ? "down" : "up"}`,
      x: (ball.x + BALL / 2) * SCALE,
      y: (ball.y + BALL / 2) * SCALE + WALL,
      radius: 7,
      without: () =>
        shiftsWithin(LOWEST_BALL, ball.y, before.ball.y).map((shift) => ({
          ...state,
          ball: { ...ball, y: ball.y + shift },
          before: { ...before, ball: { ...before.ball, y: before.ball.y + shift } },
        })),
    },
    ...PADDLES.map(({ field, x }) => ({
      name: `the ${field}'s paddle`,
      where: `at row ${state[field]}`,
      x: (x + PADDLE.width / 2) * SCALE,
      y: (state[field] + PADDLE.height / 2) * SCALE + WALL,
      radius: 13,
      without: () =>
        shiftsWithin(LOWEST_PADDLE, state[field], before[field]).map((shift) => ({
          ...state,
          [field]: state[field] + shift,
          before: { ...before, [field]: before[field] + shift },
        })),
    })),
  ];
}
