import { Resvg } from "@resvg/resvg-js";
import { beforeAll, describe, expect, it } from "vitest";
import { play } from "#explainers/core/play.ts";
import { greedyAction } from "#explainers/core/policy.ts";
import { eat, hunt } from "#explainers/environments/minipacman/agents.ts";
import { CELLS, NOWHERE, PILL_CELLS } from "#explainers/environments/minipacman/maze.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { chooseRules } from "#explainers/methods/viper/choose-rules.ts";
import { drawRules } from "#explainers/methods/viper/draw-rules.ts";
import { extractTree } from "#explainers/methods/viper/extract-tree.ts";
import { leafOf } from "#explainers/methods/viper/tree.ts";
import { viper } from "#explainers/methods/viper/viper.ts";
import { numberedStart } from "#explainers/prepare-explainer.ts";
import { hasFood, readRules } from "./read-rules.ts";

/** States that differ from `state` in one respect, which find every edge of a rule. */
function variations(state, random) {
  const foods = CELLS.flatMap((cell) => [
    state.food ^ (1 << cell),
    ...[1, 2, 3].map(() =>
      random
        .shuffled(CELLS)
        .slice(0, cell)
        .reduce((food, bit) => food | (1 << bit), 0),
    ),
  ]);
  return [
    ...CELLS.flatMap((cell) => [{ pacman: cell }, { ghost: cell }]),
    ...PILL_CELLS.map((pill) => ({ pill, edibleFor: 0 })),
    ...[0, 5].map((edibleFor) => ({ pill: NOWHERE, edibleFor })),
    ...foods.map((food) => ({ food })),
  ]
    .map((change) => ({ ...state, ...change }))
    .filter((other) => other.food !== 0 && CELLS.filter((cell) => hasFood(other, cell)).length <= 28);
}

describe("VIPER on minipacman hunt", () => testViper(hunt));
describe("VIPER on minipacman eat", { tags: "slow" }, () => testViper(eat));

function testViper(agent) {
  const { game } = agent;
  let subject = null;
  let extraction = null;
  let seen = [];
  const leafAt = (state) => leafOf(extraction.tree, game.features.values(state));
  const playFrom = (random, start) =>
    play({ game, choose: (state) => greedyAction(subject.policy, state), random, start }).states.slice(0, -1);
  const rulesFrom = (start, seed = 1) =>
    chooseRules(subject, { tree: extraction.tree, start, count: 5, steps: 8, random: seededRandom(seed) });

  beforeAll(async () => {
    subject = { game, agent, policy: await agent.loadPolicy() };
    extraction = extractTree(subject, { ...viper.options.parse({}), random: seededRandom(1, "prepare") });
    seen = Array.from({ length: 150 }, (_, episode) => playFrom(seededRandom("fresh", episode))).flat();
  });

  it("agrees with the policy on at least 85% of fresh states, as it reports", () => {
    const agreed =
      seen.filter((state) => leafAt(state).action === greedyAction(subject.policy, state)).length /
      seen.length;
    expect(agreed).toBeGreaterThanOrEqual(0.85);
    expect(Math.abs(extraction.fidelity - agreed)).toBeLessThan(0.025);
  });

  it("draws rules that describe exactly the states of their leaves", () => {
    const random = seededRandom("variations");
    const starts = [
      ...Array.from({ length: 20 }, (_, index) => numberedStart(game, 1, index + 1)),
      ...seen.slice(0, 40),
    ];
    for (const start of starts) {
      const rules = rulesFrom(start);
      const drawn = readRules(drawRules(game, rules).svg);
      expect(drawn.map((rule) => rule.move)).toEqual(rules.map((rule) => game.actions[rule.leaf.action]));
      for (const [index, { leaf, state }] of rules.entries()) {
        const states = [state, ...variations(state, random), ...seen.slice(0, 1000)];
        expect(states.filter((other) => drawn[index].holds(other) !== (leafAt(other) === leaf))).toEqual([]);
      }
    }
  });

  it("shows five distinct leaves of the play from the start, within 900 by 700, and gives no name away", () => {
    for (let number = 1; number <= 40; number++) {
      const start = numberedStart(game, 1, number);
      const rules = rulesFrom(start, number);
      const random = seededRandom(number);
      const unreached = new Set(rules.map((rule) => rule.leaf));
      expect(unreached.size).toBe(5);
      for (let episode = 0; episode < 50 && unreached.size > 0; episode++) {
        for (const state of playFrom(random, start)) unreached.delete(leafAt(state));
      }
      expect(unreached.size).toBe(0);
      const { svg, width, height, description } = drawRules(game, rules);
      expect([width, height]).toEqual([900, 700]);
      expect(svg + description).not.toMatch(/eat|hunt|viper/i);
      expect(description.split("\n")).toHaveLength(6);
    }
  });

  it("marks pieces that a renderer finds", () => {
    const { svg } = drawRules(game, rulesFrom(numberedStart(game, 1, 1)));
    const pixels = (markup) => new Resvg(markup, { font: { loadSystemFonts: false } }).render().pixels;
    for (const piece of ["pacman", "ghost"]) {
      expect(
        pixels(svg.replace(new RegExp(`<use href="#${piece}"[^>]*>`, "g"), "")).equals(pixels(svg)),
      ).toBe(false);
    }
  });
}
