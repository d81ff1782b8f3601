import type { Picture } from "../../core/picture.ts";
import { drawNumber } from "../../drawing/digits.ts";
import { at, element, INK, MUTED, PINK, picture } from "../../drawing/svg.ts";
import { BALL, type Ball, fly, isOut, OPPONENT_X, PADDLE, PLAYER_X, SIDE } from "./court.ts";
import type { PongState } from "./rules.ts";

export const SCALE = 2;
export const WALL = 4;
export const BOARD_WIDTH = SIDE * SCALE;
export const BOARD_HEIGHT = SIDE * SCALE + 2 * WALL;
export const COURT = "#f3f5f7";
export const PADDLE_COLOURS = { player: "#009e60", opponent: "#f5a031" };
const ARROW_STEPS = 3;
const LINE = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };

// The paper's colours. The opponent is also striped, so that nothing rests on green against orange.
const PADDLE_HEIGHT = PADDLE.height * SCALE;
const BLADE = { x: -3, y: 0, width: 6, height: PADDLE_HEIGHT, rx: 1.5, stroke: INK, "stroke-width": 0.75 };
const PLAYER = element("rect", { ...BLADE, fill: PADDLE_COLOURS.player });
const OPPONENT =
  element("rect", { ...BLADE, fill: PADDLE_COLOURS.opponent }) +
  element("path", { d: "M-3 5.5h6M-3 11h6M-3 16.5h6", stroke: INK, "stroke-width": 0.75 });

type Point = [x: number, y: number];

function centreOf({ x, y }: Ball): Point {
  return [(x + BALL / 2) * SCALE, (y + BALL / 2) * SCALE];
}

function drawChevron(way: number): string {
  const d = `M-3.5 ${-2 * way}L0 ${2 * way}L3.5 ${-2 * way}`;
  return way === 0 ? "" : element("path", { ...LINE, d, stroke: INK, "stroke-width": 1.6 });
}

/** `outwards` is the side away from the net, where a chevron shows the last move. */
function drawPaddle(
  blade: string,
  place: { x: number; top: number; before: number; outwards: number },
): string {
  const { x, top, before, outwards } = place;
  const chevron = at(9 * outwards, PADDLE_HEIGHT / 2, drawChevron(Math.sign(top - before)));
  return at((x + PADDLE.width / 2) * SCALE + outwards, top * SCALE, blade, chevron);
}

/** One step alone leaves no room for a head. */
function drawArrow(points: readonly Point[]): string {
  if (points.length < 3) return "";
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const turn = ((Math.atan2(y - fromY, x - fromX) * 180) / Math.PI).toFixed(1);
  return (
    element("path", { ...LINE, d: `M${points.join("L")}`, stroke: MUTED, "stroke-width": 1.5 }) +
    at(x, y, element("path", { d: "M2 0L-5 -3.5V3.5z", transform: `rotate(${turn})`, fill: MUTED }))
  );
}

function drawBall([cx, cy]: Point, [beforeX, beforeY]: Point, course: readonly Point[]): string {
  return [
    element("circle", { cx: beforeX, cy: beforeY, r: 2.5, fill: "#fff", stroke: MUTED }),
    drawArrow([[cx, cy], ...course]),
    element("circle", { cx, cy, r: 3.5, fill: INK }),
  ].join("");
}

/** The ball's next few places, which stop at a paddle's line, since what happens there is not yet known. */
function courseOf(ball: Ball): Point[] {
  const course: Point[] = [];
  for (let next = fly(ball); course.length < ARROW_STEPS && !isOut(next); next = fly(next)) {
    course.push(centreOf(next));
  }
  return course;
}

/** `pieces` are placed from the corner of the floor, between the walls. */
export function onCourt(floor: string, ...pieces: string[]): string {
  const side = SIDE * SCALE;
  const net = element("path", { d: `M${side / 2} 2V${side}`, stroke: "#aab2bd", "stroke-dasharray": "4 4" });
  return (
    element("rect", { width: BOARD_WIDTH, height: BOARD_HEIGHT, rx: 2, fill: MUTED }) +
    at(0, WALL, element("rect", { width: side, height: side, fill: floor }), net, ...pieces)
  );
}

export function drawCourt(state: PongState, { highlight }: { highlight?: boolean } = {}): string {
  const { ball, before } = state;
  return onCourt(
    highlight ? PINK : COURT,
    drawNumber(state.lost, BOARD_WIDTH / 2 - 12, 11),
    drawNumber(state.won, BOARD_WIDTH / 2 + 12, 11),
    drawPaddle(OPPONENT, { x: OPPONENT_X, top: state.opponent, before: before.opponent, outwards: -1 }),
    drawPaddle(PLAYER, { x: PLAYER_X, top: state.player, before: before.player, outwards: 1 }),
    drawBall(centreOf(ball), centreOf(before.ball), courseOf(ball)),
  );
}

function legendEntry(description: string, piece: string): Picture {
  const frame = { width: 28, height: 28 };
  return picture({ ...frame, description }, element("rect", { ...frame, fill: COURT }), piece);
}

export const legend: Picture[] = [
  legendEntry("The player's paddle, on the right", at(14, 3, PLAYER)),
  legendEntry("The opponent's paddle, on the left", at(14, 3, OPPONENT)),
  legendEntry(
    "The ball, from the ring and along the arrow",
    drawBall(
      [11, 17],
      [4, 22],
      [
        [17, 12.5],
        [24, 7],
      ],
    ),
  ),
  legendEntry("The way a paddle last moved", at(14, 14, drawChevron(-1))),
];

export const moreLegend: Picture[] = [
  legendEntry("Points won by the paddle on that side", drawNumber(0, 14, 14)),
];
