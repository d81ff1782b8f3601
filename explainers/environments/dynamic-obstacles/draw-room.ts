import type { Board, PatternStyle } from "../../core/game.ts";
import { type Cell, centreOf, describeCell, drawFloor } from "../../drawing/grid-board.ts";
import {
  ANY_FILL,
  anyCellSymbol,
  drawAnyCell,
  drawFlag,
  drawPlaceMark,
  drawStar,
  placeSymbol,
  tilePicture,
} from "../../drawing/marks.ts";
import { at, element, INK, PINK } from "../../drawing/svg.ts";
import { AROUND, CELLS, cellAt, DIRECTIONS, GOAL, hasWon, type RoomState, SIZE, WALL } from "./rules.ts";
import { nameOffset, SIGHTS, SURROUNDINGS, surroundings } from "./view.ts";

export const SIDE = 20;
const BOARD_SIDE = (SIZE + 1) * SIDE;
const WALL_FILL = "#5b6675";

function drawAgent(x: number, y: number, facing = 0): string {
  const transform = `rotate(${90 * facing})`;
  return at(
    x,
    y,
    element("path", {
      d: "M8 0L-6.5 6.5L-3.5 0L-6.5-6.5z",
      transform,
      fill: "#d55e00",
      stroke: INK,
      "stroke-width": 0.8,
      "stroke-linejoin": "round",
    }),
  );
}

function drawBall(cx: number, cy: number): string {
  return element("circle", { cx, cy, r: 6.5, fill: "#0072b2" });
}

function drawBallPlace(cx: number, cy: number): string {
  const line = { stroke: "#0072b2", "stroke-width": 1.6, "stroke-dasharray": "3 2" };
  return element("circle", { cx, cy, r: 6.5, fill: "none", ...line });
}

function drawCrash(x: number, y: number): string {
  return drawStar(x, y, 7, { fill: "#fff", points: 9 });
}

function centre(cell: number): [number, number] {
  return centreOf(CELLS[cell], SIDE);
}

function drawEmptyRoom(fill?: string): string {
  return drawFloor(CELLS, SIDE, fill) + drawFlag(...centre(GOAL));
}

export function drawPlace(cell: number): string {
  return drawEmptyRoom() + drawPlaceMark(...centre(cell), SIDE);
}

export function drawNearness(cell: number): string {
  const rings = AROUND[cell].filter((near) => near !== GOAL).map((near) => drawBallPlace(...centre(near)));
  return drawEmptyRoom() + rings.join("") + drawAgent(...centre(cell));
}

export const predicateLegend = [
  placeSymbol(),
  tilePicture("Aim: a ball is on a dashed ring", "#fff", drawBallPlace),
];

export const board: Board<RoomState> = {
  width: BOARD_SIDE,
  height: BOARD_SIDE,
  draw({ agent, facing, balls, crashed }, { highlight } = {}) {
    const [x, y] = centre(agent);
    const ahead = DIRECTIONS[facing];
    return [
      drawEmptyRoom(highlight ? PINK : undefined),
      ...balls.map((ball) => drawBall(...centre(ball))),
      drawAgent(x, y, facing),
      crashed ? drawCrash(x + (ahead.x * SIDE) / 2, y + (ahead.y * SIDE) / 2) : "",
    ].join("");
  },
  describe(state) {
    const fate = state.crashed ? ", and has crashed" : hasWon(state) ? ", on the goal" : "";
    const [first, second] = state.balls.map((ball) => describeCell(CELLS[ball]));
    return `The player is at ${describeCell(CELLS[state.agent])}, facing ${DIRECTIONS[state.facing].name}${fate}. Balls are at ${first} and at ${second}.`;
  },
  legend: [
    tilePicture("Player, pointing the way it faces", "#fff", drawAgent),
    tilePicture("Ball", "#fff", drawBall),
    tilePicture("Goal", "#fff", drawFlag),
    tilePicture("Wall", WALL_FILL),
    tilePicture("Crash", "#fff", drawCrash),
  ],
};

type Sight = (typeof SIGHTS)[number];

function drawSight(x: number, y: number, sight?: Sight): string {
  if (!sight) return drawAnyCell(x, y, SIDE);
  const ground = element("rect", {
    x: x - SIDE / 2,
    y: y - SIDE / 2,
    width: SIDE,
    height: SIDE,
    fill: "#fff",
    stroke: "#aab2bd",
    "stroke-width": 0.6,
  });
  const pieces: Partial<Record<Sight, typeof drawBall>> = {
    ball: drawBall,
    goal: drawFlag,
    crash: drawCrash,
  };
  return ground + (pieces[sight]?.(x, y) ?? "");
}

/** The piece of the room's wall that is nearest to a cell outside it. */
function drawWallPiece({ x, y }: Cell): string {
  const edge = (line: number): number => Math.max(0, Math.min(BOARD_SIDE, (line + 0.5) * SIDE));
  const [column, row] = [x, y].map((line) => Math.max(-1, Math.min(SIZE, line)));
  const d = `M${edge(column)} ${edge(row)}H${edge(column + 1)}V${edge(row + 1)}H${edge(column)}z`;
  return element("path", { d, fill: WALL_FILL });
}

const SUBJECTS: Partial<Record<Sight, string>> = {
  goal: "the goal",
  ball: "a ball",
  wall: "the wall",
  floor: "free floor",
  crash: "a crash",
};

const OWN_CELL: Partial<Record<Sight, string>> = {
  floor: "the game is still on",
  goal: "the player is on the goal",
  crash: "the player has crashed",
};
const NOUNS: Partial<Record<Sight, string>> = {
  ball: "a ball",
  goal: "the goal",
  wall: "wall",
  floor: "free floor",
};
const OWN_FEATURE = SURROUNDINGS.findIndex(({ ahead, right }) => ahead === 0 && right === 0);

export const patterns: PatternStyle<RoomState> = {
  features: surroundings,
  caption:
    "A cell with a question mark may hold anything. The aim is met wherever the player has the same things around it.",
  legend: [anyCellSymbol()],
  // The pattern is relative to the player, who is drawn as in the example, so that the two boards can be compared.
  draw(pattern, { agent, facing }) {
    const [own, way] = [CELLS[agent], DIRECTIONS[facing]];
    const cells = SURROUNDINGS.map(({ ahead, right }, feature) => {
      const cell = { x: own.x + ahead * way.x - right * way.y, y: own.y + ahead * way.y + right * way.x };
      const value = pattern[feature] ?? (feature === OWN_FEATURE ? 0 : null);
      const sight = value === null ? undefined : SIGHTS[value];
      if (cellAt(cell.x, cell.y) !== WALL) return drawSight(...centreOf(cell, SIDE), sight);
      return sight ? drawWallPiece(cell) : "";
    });
    const room = { x: SIDE / 2, y: SIDE / 2, width: SIZE * SIDE, height: SIZE * SIDE };
    return [
      element("rect", { width: BOARD_SIDE, height: BOARD_SIDE, rx: 4, fill: ANY_FILL }),
      ...cells,
      element("rect", { ...room, fill: "none", stroke: WALL_FILL, "stroke-width": 0.6 }),
      drawAgent(...centre(agent), facing),
    ].join("");
  },
  subjects(pattern) {
    const sights = pattern.map((value) => SIGHTS[value ?? -1]);
    const hasBothBalls = sights.filter((sight) => sight === "ball").length > 1;
    return Object.entries(SUBJECTS)
      .filter(([sight]) => sights.includes(sight as Sight))
      .map(([sight, words]) => (sight === "ball" && hasBothBalls ? "both balls" : words));
  },
  describe(pattern) {
    const own = pattern[OWN_FEATURE];
    const things = Object.entries(NOUNS).flatMap(([sight, noun]) =>
      SURROUNDINGS.filter((_, feature) => feature !== OWN_FEATURE && SIGHTS[pattern[feature] ?? -1] === sight)
        .reverse()
        .map((place) => `${noun} ${nameOffset(place, " and ")}`),
    );
    const around = things.length > 0 ? [`there is ${things.join(", ")}`] : [];
    return [...around, ...(own === null ? [] : [OWN_CELL[SIGHTS[own]]])].join("; ");
  },
};
