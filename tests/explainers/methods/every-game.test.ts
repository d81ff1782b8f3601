import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { games, methods } from "#explainers/registry.ts";
import { builtIn, explain } from "#tests/support/models.ts";

const QUICK = [
  ["ssx", { steps: 2, directions: true }],
  ["importance", { steps: 2, playouts: 1, horizon: 5 }],
  ["highlights", { moves: 12, playouts: 1, horizon: 5 }],
  ["action-groups", { moves: 40 }],
  ["saliency", {}],
  ["reward-parts", { playouts: 1, horizon: 5 }],
  ["counterfactual", { moves: 300 }],
];
const agents = Object.entries(games).flatMap(([game, some]) => some.map(({ name }) => [game, name]));
const secrets = [
  ...methods.flatMap(({ title, aliases }) => [title, ...aliases]),
  ...agents.map(([, name]) => name),
];
const GIVEAWAY = new RegExp(`\\b(${secrets.join("|")}|importan\\w+|NaN|undefined|Infinity)\\b`, "i");

describe.each(agents)("%s %s", (game, policy) => {
  test.each(QUICK)(
    "%s draws a picture that names no method or policy, the same each time",
    async (method, options) => {
      const subject = await builtIn(game, policy);
      const [first, again] = [1, 2].map(() => explain(method, subject, options, { start: 1 }).draw());
      new SaxesParser().write(first.svg).close();
      expect(first.svg + first.description).not.toMatch(GIVEAWAY);
      expect(first.description.split("\n").length).toBeGreaterThan(1);
      expect(again).toEqual(first);
    },
  );
});
