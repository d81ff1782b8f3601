import type { Panels } from "../core/panels.ts";
import type { Picture } from "../core/picture.ts";
import { type Cell, centreOf, drawCross, drawFloor, gridSize } from "./grid-board.ts";
import { drawMarker, markerSymbol } from "./markers.ts";
import { at, element, INK, MUTED, picture, shorten, text, wrap } from "./svg.ts";
import { symbol } from "./tiles.ts";
import { withPanels } from "./with-panels.ts";

/** `targets` are among `cells`, and get larger marks, the first the largest. */
export type MapGroup = { title: string; cells: readonly Cell[]; targets?: readonly Cell[] };

export type MarkerMap = {
  groups: readonly MapGroup[];
  floor: readonly Cell[];
  /** Drawn as crosses, in place of their group's mark. */
  goals: readonly Cell[];
  /** A way across the map, and the same in words. */
  route?: { cells: readonly Cell[]; words: string };
  description: string;
};

const MARGIN = 12;
/** On a page, a map fits a phone unless its cells would be too small. */
const SHOWN = { side: 336, leastCell: 20, mostCell: 44 };
const KEY_COLUMNS = 2;
const KEY_WIDTH = 264;
const KEY_LINE = 30;
const KEY_LETTERS = 24;
const NOTE_LINE = 22;
const NOTE_LETTER_WIDTH = 8.5;
/** Marker radii, as shares of a cell's side. */
const RADIUS = { member: 0.14, target: 0.26, firstTarget: 0.38, start: 0.36 };

function placeIn(cells: readonly Cell[], { x, y }: Cell): number {
  return cells.findIndex((cell) => cell.x === x && cell.y === y);
}

function drawStart([cx, cy]: [number, number], r: number): string {
  return element("circle", { cx, cy, r, fill: "#fff", stroke: INK, "stroke-width": 2.5 });
}

function drawKey({ groups, goals, route }: MarkerMap): string[] {
  const line = (mark: string, label: string, fill = MUTED): string =>
    mark + text(shorten(label, KEY_LETTERS), { x: 40, y: 5, "font-size": 16, fill });
  const having = (count: number): number => groups.findIndex(({ targets = [] }) => targets.length >= count);
  const notes = [
    having(1) >= 0 && line(drawMarker(having(1), [16, 0], 13, INK), "A group's first target"),
    having(2) >= 0 && line(drawMarker(having(1), [16, 0], 9, INK), "A further target"),
    goals.length > 0 && line(drawCross(16, 0, 8), "Goal"),
    route !== undefined && line(drawStart([16, 0], 10), "Start"),
  ];
  return [
    ...groups.map(({ title }, group) => line(drawMarker(group, [16, 0], 7), title, INK)),
    ...(groups.length % KEY_COLUMNS === 0 ? [] : [""]),
    ...notes.filter((note) => note !== false),
  ];
}

function drawRoute(cells: readonly Cell[], side: number): string {
  const centres = cells.map((cell) => centreOf(cell, side));
  const stroke = { fill: "none", stroke: INK, "stroke-width": 2.5, "stroke-linejoin": "round" };
  return (
    element("path", { d: `M${centres.join("L")}`, ...stroke }) + drawStart(centres[0], RADIUS.start * side)
  );
}

function drawCells({ groups, floor, goals, route }: MarkerMap, side: number): string[] {
  const marks = groups.flatMap(({ cells, targets = [] }, group) =>
    cells
      .filter((cell) => placeIn(goals, cell) < 0)
      .map((cell) => {
        const centre = centreOf(cell, side);
        const rank = placeIn(targets, cell);
        if (rank < 0) return drawMarker(group, centre, RADIUS.member * side);
        return drawMarker(group, centre, (rank === 0 ? RADIUS.firstTarget : RADIUS.target) * side, INK);
      }),
  );
  const crosses = goals.map((goal) => drawCross(...centreOf(goal, side), RADIUS.target * side));
  return [drawFloor(floor, side), route ? drawRoute(route.cells, side) : "", ...marks, ...crosses];
}

function mapPanels(map: MarkerMap): Panels {
  const { groups, floor, goals, route, description } = map;
  const { columns, rows } = gridSize(floor);
  const fitting = Math.floor(SHOWN.side / Math.max(columns, rows));
  const side = Math.max(SHOWN.leastCell, Math.min(SHOWN.mostCell, fitting));
  const drawn = picture({ width: columns * side, height: rows * side, description }, ...drawCells(map, side));
  return {
    panels: [
      { tiles: [{ picture: drawn }] },
      { tiles: groups.map(({ title }, group) => ({ caption: title, badge: markerSymbol(group) })) },
      ...(route ? [{ lines: [route.words] }] : []),
    ],
    legend: [
      groups.some(({ targets }) => targets) &&
        symbol("A large mark of any shape is a target of its group. The largest comes first.", (x, y) =>
          drawMarker(0, [x, y], 9, INK),
        ),
      goals.length > 0 && symbol("Goal", (x, y) => drawCross(x, y, 7)),
      route && symbol("Start", (x, y) => drawStart([x, y], 8)),
      route &&
        symbol("The way from the start", () =>
          element("path", { d: "M2 16H11V6H20", fill: "none", stroke: INK, "stroke-width": 2.5 }),
        ),
    ].flatMap((entry) => entry || []),
  };
}

/** A grid on which each cell bears the mark of its group, above a key. */
export function drawMarkerMap(map: MarkerMap): Picture {
  const { floor, route, description } = map;
  const { columns, rows } = gridSize(floor);
  const side = Math.max(16, Math.min(44, Math.floor(640 / Math.max(columns, rows))));
  const key = drawKey(map);
  const width = Math.max(columns * side, KEY_COLUMNS * KEY_WIDTH) + 2 * MARGIN;
  const keyTop = rows * side + 2 * MARGIN;
  const mapHeight = keyTop + Math.ceil(key.length / KEY_COLUMNS) * KEY_LINE + MARGIN / 2;
  const note = route ? wrap(route.words, Math.floor((width - 2 * MARGIN) / NOTE_LETTER_WIDTH)) : [];
  const figure = picture(
    { width, height: mapHeight + note.length * NOTE_LINE + (route ? MARGIN / 2 : 0), description },
    at(MARGIN, MARGIN, ...drawCells(map, side)),
    ...key.map((line, index) =>
      at(
        MARGIN + (index % KEY_COLUMNS) * KEY_WIDTH,
        keyTop + (Math.floor(index / KEY_COLUMNS) + 0.5) * KEY_LINE,
        line,
      ),
    ),
    ...note.map((line, index) =>
      text(line, { x: MARGIN, y: mapHeight + 14 + index * NOTE_LINE, "font-size": 15 }),
    ),
  );
  return withPanels(figure, () => mapPanels(map));
}
