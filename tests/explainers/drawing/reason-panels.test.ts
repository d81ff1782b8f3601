import { expect, test } from "vitest";
import { shownWidthOf } from "#explainers/drawing/tiles.ts";
import { panelsOf } from "#explainers/drawing/with-panels.ts";
import { barTiles, stackedBars } from "#explainers/methods/reward-parts/draw-bars.ts";
import { builtIn, explain } from "#tests/support/models.ts";

const picturesIn = ({ panels }) =>
  panels.flatMap(({ tiles = [] }) => tiles.flatMap(({ picture }) => picture ?? []));

test.each([
  ["minipacman", "eat", "saliency", {}],
  ["minipacman", "eat", "reward-parts", { playouts: 2, saliency: true }],
  ["minipacman", "eat", "counterfactual", { moves: 100, saliency: true }],
  ["minipacman", "eat", "action-groups", { moves: 50 }],
  ["dynamic-obstacles", "expert", "rollout", { steps: 2, saliency: true, rewardParts: true }],
])(
  "%s, %s, %s: boards have the game's size and no words, under one legend",
  async (game, policy, method, options) => {
    const subject = await builtIn(game, policy);
    const shown = [1, 2].map((start) => panelsOf(explain(method, subject, options, { start }).draw()));
    const pictures = shown.flatMap(picturesIn);
    expect(new Set(pictures.map(({ width }) => width))).toEqual(new Set([shownWidthOf(subject.game.board)]));
    for (const { svg } of pictures) expect(svg).not.toContain("<text");
    expect(shown[0].legend).toEqual(shown[1].legend);
  },
);

test("a map fits a phone, and its key is text", async () => {
  const shown = panelsOf(
    explain("action-groups", await builtIn("four-rooms", "expert"), {}, { start: 1 }).draw(),
  );
  const [map] = picturesIn(shown);
  expect(map.width).toBe(336);
  expect(map.svg).not.toContain("<text");
  expect(shown.panels[1].tiles[0].caption).toMatch(/\d+%/);
});

test("an overlaid animation brings its key", async () => {
  const options = { saliency: true, animate: true, steps: 1 };
  const { key } = explain("rollout", await builtIn("minipacman", "eat"), options, { start: 1 }).animate();
  expect(key.panels[0].lines[0]).toContain("Orange rings");
  expect(key.legend.map(({ description }) => description)).toContain("Mattered a lot");
});

test("bars share one scale, and stacked gains and losses do not overlap", async () => {
  const { game } = await builtIn("four-rooms", "expert");
  const rows = [
    { action: 0, parts: [1, -2, 1], total: 0 },
    { action: 1, parts: [2, 0, 4], total: 6 },
  ];
  const chart = { names: ["a", "b", "c"], rows, chosen: 1 };
  const spans = ({ parts }, steps) => parts.flatMap(({ from, to }) => [from * steps, to * steps]);
  expect(stackedBars(game, chart).map((bar) => spans(bar, 8))).toEqual([
    [2, 3, 2, 0, 3, 4],
    [2, 4, 2, 2, 4, 8],
  ]);
  expect(barTiles(game, chart).map(({ bars }) => bars.flatMap((bar) => spans(bar, 6)))).toEqual([
    [2, 3, 2, 0, 2, 3],
    [2, 4, 2, 2, 2, 6],
  ]);
});

test("the sketch of an aim is as tall as the boards, whatever lies under them", async () => {
  const subject = await builtIn("dynamic-obstacles", "expert");
  const shown = panelsOf(explain("bhxp", subject, { rewardParts: true }, { start: 1 }).draw());
  const pictures = picturesIn(shown);
  expect(pictures.some(({ description }) => description.startsWith("The aim"))).toBe(true);
  expect(new Set(pictures.map(({ height }) => height)).size).toBe(1);
});
