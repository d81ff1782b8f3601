import type { Range, RuleSketch, RuleStyle } from "../../core/game.ts";
import { tilePicture } from "../../drawing/marks.ts";
import { element, INK, MUTED } from "../../drawing/svg.ts";
import {
  BALL,
  BALL_SPEED,
  LOWEST_BALL,
  LOWEST_PADDLE,
  OPPONENT_LINE,
  OPPONENT_X,
  offsetFrom,
  PADDLE,
  PLAYER_LINE,
  PLAYER_X,
  STEEPEST,
} from "./court.ts";
import { COURT, onCourt, PADDLE_COLOURS, SCALE } from "./draw-court.ts";

const BOX = "#b9c4d4";

/** The least and most of a feature's values that a rule allows, and whether those are the feature's own. */
type Span = { least: number; most: number; isOpenBelow: boolean; isOpenAbove: boolean };

function spanOf({ above, atMost }: Range, first: number, last: number, stride = 1): Span {
  const least = Math.max(first, first + stride * (Math.floor((above - first) / stride) + 1));
  const most = Math.min(last, first + stride * Math.floor((atMost - first) / stride));
  return { least, most, isOpenBelow: least === first, isOpenAbove: most === last };
}

function describeSlope({ least, most, isOpenBelow, isOpenAbove }: Span): string | false {
  if (isOpenBelow && isOpenAbove) return false;
  // The ball is never level.
  const [from, to] = [least || 1, most || -1];
  const name = (slope: number): string => `${slope < 0 ? "up" : "down"} ${Math.abs(slope)}`;
  if (from === to) return `The ball goes ${name(from)} a step`;
  if (isOpenBelow && to === -1) return "The ball is going up";
  if (isOpenAbove && from === 1) return "The ball is going down";
  if (from > 0) return `The ball goes ${name(from)} to ${to} a step`;
  if (to < 0) return `The ball goes ${name(to)} to ${-from} a step`;
  return `The ball goes between ${name(from)} and ${name(to)} a step`;
}

function describeOffset({ least, most, isOpenBelow, isOpenAbove }: Span): string | false {
  if (isOpenBelow && isOpenAbove) return false;
  const name = (offset: number): string => `${Math.abs(offset)} ${offset < 0 ? "above" : "below"}`;
  const subject = "From the player's middle, the ball is";
  if (isOpenBelow) return `${subject} ${name(most)} or higher`;
  if (isOpenAbove) return `${subject} ${name(least)} or lower`;
  if (least === most) return `${subject} ${name(least)}`;
  if (most < 0) return `${subject} ${-most} to ${name(least)}`;
  return `${subject} ${least > 0 ? least : name(least)} to ${name(most)}`;
}

function drawArea(fill: string, [left, right]: readonly number[], [top, bottom]: readonly number[]): string {
  const size = { width: (right - left + 1) * SCALE, height: (bottom - top + 1) * SCALE };
  return element("rect", {
    x: left * SCALE,
    y: top * SCALE,
    ...size,
    fill,
    stroke: INK,
    "stroke-width": 0.75,
  });
}

function sketch([x, y, dx, dy, player, opponent, offset]: readonly Range[]): RuleSketch {
  const covered = ({ least, most }: Span, length: number): number[] => [least, most + length - 1];
  const columns = covered(spanOf(x, OPPONENT_LINE - BALL_SPEED, PLAYER_LINE + BALL_SPEED, BALL_SPEED), BALL);
  const rows = covered(spanOf(y, 0, LOWEST_BALL), BALL);
  const [playerRows, opponentRows] = [player, opponent].map((range) =>
    covered(spanOf(range, 0, LOWEST_PADDLE, PADDLE.speed), PADDLE.height),
  );
  const across = spanOf(dx, -BALL_SPEED, BALL_SPEED, 2 * BALL_SPEED);
  const conditions = [
    across.least === across.most && `The ball is heading for the ${across.least > 0 ? "player" : "opponent"}`,
    describeSlope(spanOf(dy, -STEEPEST, STEEPEST)),
    describeOffset(spanOf(offset, offsetFrom(LOWEST_PADDLE, { y: 0 }), offsetFrom(0, { y: LOWEST_BALL }))),
  ].filter((condition) => condition !== false);
  const svg = onCourt(
    COURT,
    drawArea(BOX, columns, rows),
    drawArea(PADDLE_COLOURS.opponent, [OPPONENT_X - 1, OPPONENT_X + 1], opponentRows),
    drawArea(PADDLE_COLOURS.player, [PLAYER_X, PLAYER_X + 2], playerRows),
  );
  const description =
    `The ball is within columns ${columns.join(" to ")} and rows ${rows.join(" to ")}. ` +
    `The player's paddle is within rows ${playerRows.join(" to ")}, and the opponent's within rows ${opponentRows.join(" to ")}.`;
  return { conditions, boards: [{ title: "Where they are", svg, description }] };
}

export const ruleStyle: RuleStyle = {
  caption: "The ball must be in the box, and each paddle within its bar.",
  definitions: "",
  legend: [
    tilePicture("Where the ball may be", BOX),
    tilePicture("Where the player's paddle may be, on the right", PADDLE_COLOURS.player),
    tilePicture("Where the opponent's paddle may be, on the left", PADDLE_COLOURS.opponent),
    tilePicture("The rest of the court", COURT),
    tilePicture("Wall", MUTED),
  ],
  sketch,
};
