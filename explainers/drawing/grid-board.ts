import type { Board, Thing } from "../core/game.ts";
import { element, INK, PINK, picture } from "./svg.ts";

export type Cell = { x: number; y: number };

const SIDE = 20;
const WALL = "#5b6675";

/** The grid's size in cells, with its ring of outer wall. */
export function gridSize(cells: readonly Cell[]): { columns: number; rows: number } {
  return {
    columns: Math.max(...cells.map(({ x }) => x)) + 2,
    rows: Math.max(...cells.map(({ y }) => y)) + 2,
  };
}

export function centreOf({ x, y }: Cell, side: number): [number, number] {
  return [(x + 1) * side, (y + 1) * side];
}

/** Open cells on a ground of wall, with half a cell of wall all round. */
export function drawFloor(cells: readonly Cell[], side: number, fill = "#fff"): string {
  const { columns, rows } = gridSize(cells);
  const squares = cells.map(
    ({ x, y }) => `M${(x + 0.5) * side} ${(y + 0.5) * side}h${side}v${side}h-${side}z`,
  );
  return (
    element("rect", { width: columns * side, height: rows * side, rx: 4, fill: WALL }) +
    element("path", { d: squares.join(""), fill, stroke: "#dde1e7", "stroke-width": 0.75 })
  );
}

export function drawCross(x: number, y: number, reach: number): string {
  const d = `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
  return element("path", { d, stroke: INK, "stroke-width": reach * 0.6, "stroke-linecap": "round" });
}

function drawAgent(cx: number, cy: number): string {
  return element("circle", { cx, cy, r: 8, fill: "#0072b2", stroke: "#fff" });
}

export function describeCell({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}

/** Such as "row 1 columns 2 to 4, 7; row 2 column 1". */
export function describeCells(cells: readonly Cell[]): string {
  const runsByRow = new Map<number, number[][]>();
  for (const { x, y } of cells.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const runs = runsByRow.get(y + 1) ?? [];
    if (runs.at(-1)?.at(-1) === x) runs[runs.length - 1].push(x + 1);
    else runs.push([x + 1]);
    runsByRow.set(y + 1, runs);
  }
  const rows = [...runsByRow].map(([row, runs]) => {
    const spans = runs.map((run) => (run.length > 1 ? `${run[0]} to ${run.at(-1)}` : run[0]));
    return `row ${row} ${runs.flat().length > 1 ? "columns" : "column"} ${spans.join(", ")}`;
  });
  return rows.join("; ");
}

/** A board of `gridBoard`'s size, with the agent in each of `places`. */
export function drawPlaces(
  floor: readonly Cell[],
  places: readonly Cell[],
  goals: readonly Cell[],
  fill?: string,
): string {
  return [
    drawFloor(floor, SIDE, fill),
    ...places.map((place) => drawAgent(...centreOf(place, SIDE))),
    ...goals.map((goal) => drawCross(...centreOf(goal, SIDE), 5)),
  ].join("");
}

/** The one thing that moves on a `gridBoard`. */
export function agentAt(cell: Cell): Thing {
  const [x, y] = centreOf(cell, SIDE);
  return { name: "the agent", where: `at ${describeCell(cell)}`, x, y, radius: SIDE / 2 };
}

const TILE = { width: SIDE, height: SIDE };

/** Of `drawPlaces`. */
export const placesLegend = {
  agent: picture({ ...TILE, description: "Agent" }, drawAgent(SIDE / 2, SIDE / 2)),
  goal: picture({ ...TILE, description: "Goal" }, drawCross(SIDE / 2, SIDE / 2, 5)),
  wall: picture({ ...TILE, description: "Wall" }, element("rect", { ...TILE, fill: WALL })),
};

/** The board of a game whose state is the index of the agent's cell. */
export function gridBoard(cells: readonly Cell[], goals: readonly number[]): Board<number> {
  const { columns, rows } = gridSize(cells);
  return {
    width: columns * SIDE,
    height: rows * SIDE,
    cell: (state) => cells[state],
    draw: (state, { highlight } = {}) =>
      drawPlaces(
        cells,
        [cells[state]],
        goals.map((goal) => cells[goal]),
        highlight ? PINK : undefined,
      ),
    describe: (state) =>
      `The agent is at ${describeCell(cells[state])}${goals.includes(state) ? ", on the goal" : ""}.`,
    legend: Object.values(placesLegend),
  };
}
