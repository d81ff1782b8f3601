import type { Picture } from "../core/picture.ts";
import { at, element, picture, text } from "./svg.ts";

const MARGIN = 12;
const SYMBOL = 22;
const ROW = 30;
const LETTER_WIDTH = 8;

/** For a figure that is shown where no legend stands under it. */
export function withLegend(figure: Picture, legend: readonly Picture[]): Picture {
  if (legend.length === 0) return figure;
  const spans = legend.map(({ description }) => SYMBOL + 2 * MARGIN + description.length * LETTER_WIDTH);
  const width = Math.max(figure.width, MARGIN + Math.max(...spans));
  let [x, y] = [MARGIN, figure.height + MARGIN];
  const entries = legend.map((entry, index) => {
    if (x + spans[index] > width) [x, y] = [MARGIN, y + ROW];
    const factor = SYMBOL / Math.max(entry.width, entry.height);
    const symbol = element("g", { transform: `scale(${factor.toFixed(4)})` }, entry.svg);
    const placed = at(x, y, symbol, text(entry.description, { x: SYMBOL + 6, y: 16, "font-size": 14 }));
    x += spans[index];
    return placed;
  });
  return picture({ width, height: y + ROW, description: figure.description }, figure.svg, ...entries);
}
