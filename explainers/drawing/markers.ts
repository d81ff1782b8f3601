import type { Picture } from "../core/picture.ts";
import { element } from "./svg.ts";
import { symbol } from "./tiles.ts";

/** Okabe and Ito's colour-blind-safe palette, without its yellow, which is faint on white. */
const COLOURS = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#3d4654"];

type Corner = [x: number, y: number];

/** Corners evenly around a circle from `turn` of the way round, at each of the `radii` in turn. */
function ring(corners: number, radii: number[], turn = 0): Corner[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / corners + turn);
    const radius = radii[corner % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

const SHAPES: { name: string; corners?: Corner[] }[] = [
  { name: "square", corners: ring(4, [1.2], 1 / 8) },
  { name: "circle" },
  { name: "diamond", corners: ring(4, [1.2]) },
  { name: "triangle", corners: ring(3, [1.35]).map(([x, y]) => [x, y + 0.25]) },
  { name: "star", corners: ring(10, [1.3, 0.62]) },
  { name: "plus", corners: ring(12, [1.15, 0.62, 1.15], 1 / 24) },
  { name: "downward triangle", corners: ring(3, [1.35], 1 / 2).map(([x, y]) => [x, y - 0.25]) },
  { name: "pentagon", corners: ring(5, [1.1]) },
  { name: "rightward triangle", corners: ring(3, [1.35], 1 / 4).map(([x, y]) => [x - 0.25, y]) },
  { name: "leftward triangle", corners: ring(3, [1.35], 3 / 4).map(([x, y]) => [x + 0.25, y]) },
];

export function markerName(group: number): string {
  return `${group < SHAPES.length ? "" : "hollow "}${SHAPES[group % SHAPES.length].name}`;
}

/** The mark of one of up to 20 groups. They differ in shape as well as colour. */
export function drawMarker(
  group: number,
  [x, y]: [number, number],
  radius: number,
  outline?: string,
): string {
  const { corners } = SHAPES[group % SHAPES.length];
  const colour = COLOURS[group % COLOURS.length];
  const paint = {
    ...(group < SHAPES.length ? { fill: colour, stroke: outline } : { fill: "#fff", stroke: colour }),
    "stroke-width": Math.min(2, radius / 3),
    "stroke-linejoin": "round",
  };
  if (!corners) return element("circle", { cx: x, cy: y, r: radius, ...paint });
  const points = corners.map(
    (corner) => `${(x + corner[0] * radius).toFixed(1)},${(y + corner[1] * radius).toFixed(1)}`,
  );
  return element("polygon", { points: points.join(" "), ...paint });
}

export function markerSymbol(group: number): Picture {
  return symbol(markerName(group), (x, y) => drawMarker(group, [x, y], 8));
}
