import type { Picture } from "../core/picture.ts";
import { element, INK, MUTED, picture } from "./svg.ts";

const TILE = 22;

/** A legend's entry: a piece that fits a cell of side 20, on its ground. */
export function tilePicture(
  description: string,
  fill: string,
  piece?: (x: number, y: number) => string,
): Picture {
  const ground = element("rect", { x: 0.5, y: 0.5, width: TILE - 1, height: TILE - 1, fill, stroke: MUTED });
  return picture({ width: TILE, height: TILE, description }, ground, piece?.(TILE / 2, TILE / 2) ?? "");
}

export function drawFlag(x: number, y: number): string {
  return element("path", {
    d: `M${x - 5} ${y + 8}v-16l12 4.5-12 4.5`,
    fill: "#009e73",
    stroke: INK,
    "stroke-width": 1.4,
    "stroke-linejoin": "round",
  });
}

/** A ring that marks a cell where the player may be. */
export function drawPlaceMark(cx: number, cy: number, side: number): string {
  const ring = { cx, cy, r: side * 0.42, fill: "none" };
  return (
    element("circle", { ...ring, stroke: "#fff", "stroke-width": side * 0.16 }) +
    element("circle", { ...ring, stroke: "#d55e00", "stroke-width": side * 0.13 })
  );
}

export function placeSymbol(ground = "#fff"): Picture {
  return tilePicture("Aim: the player is on a ring", ground, (x, y) => drawPlaceMark(x, y, 20));
}

export const ANY_FILL = "#dfe3e8";

/** A cell whose content does not matter. */
export function drawAnyCell(cx: number, cy: number, side: number): string {
  const square = { x: cx - side / 2, y: cy - side / 2, width: side, height: side };
  return (
    element("rect", { ...square, fill: ANY_FILL, stroke: "#eef0f3" }) +
    element("path", {
      d: "M-2.2-2.2C-2-5 2.4-4.8 2.2-2.2C2-.6 0-.8 0 1.2M0 3.6v.1",
      transform: `translate(${cx} ${cy}) scale(${side / 20})`,
      fill: "none",
      stroke: "#8c94a0",
      "stroke-width": 1.1,
      "stroke-linecap": "round",
    })
  );
}

export function anyCellSymbol(): Picture {
  return tilePicture("Aim: anything may be here", ANY_FILL, (x, y) => drawAnyCell(x, y, 20));
}

/** A five-pointed star, or with more `points` a burst. */
export function drawStar(
  cx: number,
  cy: number,
  radius: number,
  { fill = "#ffc933", points = 5 } = {},
): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const angle = (Math.PI * corner) / points;
    const reach = corner % 2 === 0 ? radius : radius * 0.48;
    return `${(cx + reach * Math.sin(angle)).toFixed(1)},${(cy - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return element("polygon", { points: corners.join(" "), fill, stroke: INK, "stroke-linejoin": "round" });
}
