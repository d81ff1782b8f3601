import { expect } from "vitest";
import { CELLS, NOWHERE, PLACES } from "#explainers/environments/minipacman/maze.ts";

const SIDES = { left: [-1, 0], right: [1, 0], above: [0, -1], below: [0, 1] };
const cellAt = (x, y) => PLACES.findIndex((place) => place.x === x && place.y === y);
export const hasFood = (state, cell) => cell >= 0 && Boolean((state.food >> cell) & 1);

function readCondition(words) {
  const [, exactly, least, kind, most] =
    words.match(/^Food remaining: (exactly )?(\d+)(?: (or more|or fewer|to (\d+)))?$/) ?? [];
  if (least) {
    const [low, high] = exactly ? [least, least] : kind === "or fewer" ? [0, least] : [least, most ?? 99];
    return (state) => {
      const count = CELLS.filter((cell) => hasFood(state, cell)).length;
      return count >= Number(low) && count <= Number(high);
    };
  }
  expect(words).toMatch(/^(No f|F)ood just .* Pacman$/);
  const sides = words.match(/left|right|above|below/g).map((side) => SIDES[side]);
  return (state) => {
    const { x, y } = PLACES[state.pacman];
    return sides.every(([dx, dy]) => hasFood(state, cellAt(x + dx, y + dy)) !== words.startsWith("No"));
  };
}

/** What a participant can read in each row of the picture, as a test of states. */
export function readRules(svg) {
  return svg
    .split(">Move: ")
    .slice(1)
    .map((row) => {
      const texts = [...row.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]);
      const conditions = texts
        .slice(0, texts.lastIndexOf("Pacman"))
        .join(" ")
        .split(/ (?=Food|No food)/)
        .filter(Boolean)
        .map(readCondition);
      const marked = (id) =>
        [...row.matchAll(new RegExp(`<use href="#${id}" x="(\\d+)" y="(\\d+)"`, "g"))].map(([, x, y]) =>
          cellAt((x - 17) / 18, (y - 17) / 18),
        );
      const colours = ["red", "yellow"].filter(
        (colour) => texts.includes("Ghost") || texts.includes(`Ghost: ${colour}`),
      );
      const ghosts = marked("ghost");
      const pacmen = marked("pacman");
      const pills = [
        ...marked("pill"),
        ...(texts.some((words) => /^Pill(: gone)?$/.test(words)) ? [NOWHERE] : []),
      ];
      return {
        move: row.slice(0, row.indexOf("<")),
        marks: pacmen.length + ghosts.length,
        lines: conditions.length,
        holds: (state) =>
          pacmen.includes(state.pacman) &&
          ghosts.includes(state.ghost) &&
          pills.includes(state.pill) &&
          colours.includes(state.edibleFor > 0 ? "yellow" : "red") &&
          conditions.every((condition) => condition(state)),
      };
    });
}
