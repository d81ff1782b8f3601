import type { Features, ShownBoard } from "../core/game.ts";
import { element, MUTED, PINK, shorten, text } from "./svg.ts";

const CARD_WIDTH = 156;
const LINE_HEIGHT = 15;
const MOST_LINES = 6;
const LINE_LENGTH = 22;
/** On a page. */
export const MOST_LISTED = 12;

export function formatValue(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
}

export function listFeatures<State>({ names, values }: Features<State>, state: State): string[] {
  const lines = values(state)
    .slice(0, MOST_LISTED)
    .map((value, index) => `${names[index]}: ${formatValue(value)}`);
  return names.length > MOST_LISTED ? [...lines, `and ${names.length - MOST_LISTED} more`] : lines;
}

/** For states that have no picture: a card with a name and the features. */
export function cardBoard<State>(
  { names, values }: Features<State>,
  nameOf: (state: State) => string,
): ShownBoard<State> {
  const shown = names.length > MOST_LINES ? names.slice(0, MOST_LINES - 1) : names;
  const height = 34 + LINE_HEIGHT * Math.min(names.length, MOST_LINES);
  return {
    width: CARD_WIDTH,
    height,
    // In an animation, this makes its smallest words 14 px.
    shownWidth: 200,
    legend: [],
    draw(state, { highlight } = {}) {
      const own = values(state);
      const lines = shown.map((name, index) => {
        const value = formatValue(own[index]);
        return `${shorten(name, Math.max(4, LINE_LENGTH - 2 - value.length))}: ${value}`;
      });
      if (shown.length < names.length) lines.push(`and ${names.length - shown.length} more`);
      const card = { x: 0.5, y: 0.5, width: CARD_WIDTH - 1, height: height - 1, rx: 3, stroke: MUTED };
      return [
        element("rect", { ...card, fill: highlight ? PINK : "#f4f6f8" }),
        text(nameOf(state), { x: 9, y: 21, "font-size": 13, "font-weight": "bold" }),
        ...lines.map((line, index) => text(line, { x: 9, y: 38 + LINE_HEIGHT * index, "font-size": 11 })),
      ].join("");
    },
    tile: (state) => ({ lines: [nameOf(state), ...listFeatures({ names, values }, state)] }),
    describe(state) {
      const said = values(state).map((value, index) => `${names[index]} ${formatValue(value)}`);
      return `${nameOf(state)}${said.length > 0 ? ": " : ""}${said.join(", ")}.`;
    },
  };
}
