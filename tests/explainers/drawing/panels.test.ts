import { describe, expect, test } from "vitest";
import { frameSymbol, highlightSymbol, shownWidthOf } from "#explainers/drawing/tiles.ts";
import { panelsOf } from "#explainers/drawing/with-panels.ts";
import { findAgents, games, methods } from "#explainers/registry.ts";
import { builtIn, explain } from "#tests/support/models.ts";

const CHEAP = { hxp: { length: 3 }, bhxp: { length: 5, window: 2, samples: 3 }, episode: { length: 3 } };

/** For each method, the games that it explains quickly. */
const GAMES = {
  ssx: ["four-rooms"],
  viper: ["frozen-lake"],
  importance: ["frozen-lake"],
  highlights: ["dynamic-obstacles"],
  "action-groups": ["frozen-lake"],
  rollout: ["connect4", "pong"],
  hxp: ["dynamic-obstacles", "frozen-lake", "four-rooms", "connect4", "minipacman", "door-key"],
  bhxp: ["dynamic-obstacles", "frozen-lake", "four-rooms", "connect4", "minipacman"],
  episode: Object.keys(games),
  saliency: ["dynamic-obstacles", "frozen-lake"],
  "reward-parts": ["dynamic-obstacles"],
  counterfactual: ["dynamic-obstacles", "frozen-lake"],
};

/** Bare ground, which needs no introduction. */
const GROUNDS = ["none", "#fff", "#eef0f3"];

const fillsOf = (svg) => [...svg.matchAll(/ fill="([^"]+)"/g)].map(([, fill]) => fill);

/** From two starts, for each of the game's policies. */
async function shownBy(method, game, options = CHEAP[method]) {
  const subjects = await Promise.all(findAgents(game).map(({ name }) => builtIn(game, name)));
  return subjects.flatMap((subject) =>
    [1, 2].map((start) => {
      const figure = explain(method, subject, options, { start }).draw();
      const { panels = [], legend = [] } = panelsOf(figure) ?? {};
      return { figure, panels, legend, tiles: panels.flatMap(({ tiles = [] }) => tiles) };
    }),
  );
}

test("every method is tried", () => {
  expect(Object.keys(GAMES).sort()).toEqual(methods.map(({ name }) => name).sort());
});

describe.each(Object.entries(GAMES))("%s", (method, names) => {
  test.each(names)(
    "on %s has wordless boards of one size, and one legend for all that they show",
    async (game) => {
      const shown = await shownBy(method, game);
      const { board } = findAgents(game)[0].game;
      const isMap = board.cell && ["ssx", "action-groups"].includes(method);
      for (const { panels, legend, tiles } of shown) {
        expect(legend).toEqual(shown[0].legend);
        const symbols = legend.map(({ svg }) => svg);
        const pictures = tiles.flatMap(({ picture }) => picture ?? []);
        expect(pictures.length).toBeGreaterThan(0);
        expect(pictures.filter(({ svg }) => svg.includes("<text")).length).toBe(0);
        // A map's marks are named by the badges under it.
        if (isMap) continue;
        expect(new Set(pictures.map(({ width }) => width))).toEqual(new Set([shownWidthOf(board)]));
        for (const { frame, badge } of tiles) {
          const frames = [
            frameSymbol("", frame).svg,
            ...(frame === "solid" ? [highlightSymbol("").svg] : []),
          ];
          if (frame)
            expect(
              frames.some((svg) => symbols.includes(svg)),
              `a ${frame} frame`,
            ).toBe(true);
          if (badge) expect(symbols).toContain(badge.svg);
        }
        const bars = [...panels, ...tiles].flatMap(({ bars = [] }) => bars);
        const barColours = bars.flatMap(({ label, parts, zero }) =>
          parts.length > 1 || (zero !== undefined && !label) ? parts.map(({ colour }) => colour) : [],
        );
        const known = new Set([...GROUNDS, ...symbols.flatMap(fillsOf)]);
        const used = new Set([...pictures.flatMap(({ svg }) => fillsOf(svg)), ...barColours]);
        expect([...used].filter((fill) => !known.has(fill))).toEqual([]);
      }
    },
  );
});

test.each(Object.keys(games))("a cell of %s is at least 20 px wide", (game) => {
  const { board } = findAgents(game)[0].game;
  const { width, trim = 0, cellSide = 20 } = board;
  expect((cellSide * shownWidthOf(board)) / (width - 2 * trim)).toBeGreaterThanOrEqual(20);
});

test("the figures of HXP, Backward HXP and the plain episode draw boards and aims at one scale", async () => {
  const scales = new Set();
  for (const [method, length] of [
    ["hxp", 5],
    ["bhxp", 12],
    ["episode", 3],
    ["episode", 11],
  ]) {
    for (const { figure } of await shownBy(method, "frozen-lake", { length }))
      for (const [, scale] of figure.svg.matchAll(/"scale\(([\d.]+)\)"/g)) scales.add(scale);
  }
  expect(scales.size).toBe(1);
});

test("an aim in the room is drawn where things stood, and its exact conditions are the text alternative", async () => {
  const subject = await builtIn("dynamic-obstacles", "expert");
  const { data, episode, draw } = explain("bhxp", subject, { predicate: "goal" }, { start: 102 });
  const [card] = panelsOf(draw()).panels.filter(({ isCard }) => isCard);
  const [{ picture }] = card.tiles;
  expect(card.lines).toEqual([
    "Its aim: a position like the one before move 3.",
    "What matters: the goal, a ball and free floor.",
  ]);
  expect(picture.description).toContain(data.windows.at(-1).predicate);
  const { board, patterns } = subject.game;
  const balls = (svg) => svg.match(/<circle[^>]*>/g).sort();
  expect(balls(picture.svg)).toEqual([expect.stringContaining('cx="40" cy="40"')]);
  // With nothing free, the aim has the board's own balls, whichever way the player faces.
  for (const state of [...episode.states, ...subject.game.states().filter((_, index) => index % 20 === 0)])
    expect(balls(patterns.draw(patterns.features.values(state), state))).toEqual(balls(board.draw(state)));
});
