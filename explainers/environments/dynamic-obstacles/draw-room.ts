import type { Board, PatternStyle } from "../../core/game.ts";
import { centreOf, describeCell, drawFloor } from "../../drawing/grid-board.ts";
import { drawAnyCell, drawFlag, drawPlaceMark, drawStar, tilePicture } from "../../drawing/marks.ts";
import { at, element, INK, PINK } from "../../drawing/svg.ts";
import { AROUND, CELLS, DIRECTIONS, GOAL, hasWon, type RoomState, SIZE } from "./rules.ts";
import { nameOffset, SIGHTS, SURROUNDINGS, surroundings } from "./view.ts";

export const SIDE = 20;
const BOARD_SIDE = (SIZE + 1) * SIDE;
const WALL_FILL = "#5b6675";
const NORTH = 3;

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
  const rings = AROUND[cell]
    .filter((near) => near !== GOAL)
    .map((near) => drawPlaceMark(...centre(near), SIDE));
  return drawEmptyRoom() + rings.join("") + drawAgent(...centre(cell));
}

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
    fill: sight === "wall" ? WALL_FILL : "#fff",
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
    "An aim with question marks is drawn around the player, who faces up the page. A cell with a question mark may hold anything.",
  draw(pattern) {
    const across = 2 * SIZE - 1;
    const cells = SURROUNDINGS.map(({ ahead, right }, feature) => {
      const value = pattern[feature] ?? (feature === OWN_FEATURE ? 0 : null);
      return drawSight(
        (across / 2 + right) * SIDE,
        (across / 2 - ahead) * SIDE,
        value === null ? undefined : SIGHTS[value],
      );
    });
    const middle = (across / 2) * SIDE;
    return element(
      "g",
      { transform: `scale(${BOARD_SIDE / (across * SIDE)})` },
      ...cells,
      drawAgent(middle, middle, NORTH),
    );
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
