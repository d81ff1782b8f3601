import { expect, test } from "vitest";
import { play } from "#explainers/core/play.ts";
import { shownWidthOf } from "#explainers/drawing/tiles.ts";
import { panelsOf } from "#explainers/drawing/with-panels.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { drawRules } from "#explainers/methods/viper/draw-rules.ts";
import { findAgents } from "#explainers/registry.ts";

const OPEN = { above: -Infinity, atMost: Infinity };
const STYLED = ["minipacman", "door-key", "pong", "frozen-lake", "connect4"];

/** The colours and named marks of a drawing. */
const inksOf = (svg) => new Set(svg.match(/(?<=(fill|href)=")#[\w-]+/g));

/** For each feature that varies in random play, the two rules that test it alone. */
function cutsOf(game) {
  const random = seededRandom("cuts");
  const choose = (state) => random.shuffled(game.legalActions(state))[0];
  const rows = Array.from({ length: 30 }, () => play({ game, choose, random, maxSteps: 60 }).states)
    .flat()
    .map((state) => game.features.values(state));
  return game.features.names.flatMap((_, feature) => {
    const taken = [...new Set(rows.map((row) => row[feature]))].sort((a, b) => a - b);
    if (taken.length < 2) return [];
    const cut = taken[(taken.length - 1) >> 1];
    const only = (end) => rows[0].map((_, at) => (at === feature ? { ...OPEN, ...end } : OPEN));
    return [[only({ atMost: cut }), only({ above: cut })]];
  });
}

test.each(STYLED)("in %s, leaving a feature untested brings no symbol of its own", (name) => {
  const [{ game }] = findAgents(name);
  const { sketch } = game.features.ruleStyle;
  const free = sketch(game.features.names.map(() => OPEN)).boards;
  const cuts = cutsOf(game);
  expect(cuts.length).toBeGreaterThan(1);
  for (const sides of cuts)
    for (const [index, { svg }] of free.entries()) {
      const tested = inksOf(sides.map((ranges) => sketch(ranges).boards[index].svg).join(""));
      expect([...inksOf(svg)].filter((ink) => !tested.has(ink))).toEqual([]);
    }
});

test.each(STYLED)("in %s, a rule is a panel with boards of the game's size, under one legend", (name) => {
  const [{ game }] = findAgents(name);
  const shown = cutsOf(game)
    .flat()
    .map((ranges) => panelsOf(drawRules(game, [{ leaf: { action: 0, votes: [1] }, ranges }])));
  for (const { panels, legend } of shown) {
    expect(legend).toEqual(shown[0].legend);
    expect(panels[1].title).toMatch(/^Rule 1\. Move: /);
    for (const { picture } of panels[1].tiles) {
      expect(picture.width).toBe(shownWidthOf(game.board));
      expect(picture.svg).not.toMatch(/<text[^>]*>[^<]*[a-z]/i);
      for (const [, id] of picture.svg.matchAll(/href="#([\w-]+)"/g))
        expect(picture.svg).toContain(`id="${id}"`);
    }
  }
});
