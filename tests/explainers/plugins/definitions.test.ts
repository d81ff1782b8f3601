import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "#explainers/math/random.ts";
import { agentsOf } from "#explainers/plugins/agents-of.ts";
import { methodOf } from "#explainers/plugins/method-of.ts";
import { evaluatePolicy } from "#explainers/policies/evaluate-policy.ts";
import { games, methods } from "#explainers/registry.ts";
import { defineGame, defineMethod, explain, picture } from "#lib/index.ts";
import { games as exampleGames } from "../../../examples/corridor.mjs";
import { methods as exampleMethods } from "../../../examples/likeliest-move.mjs";

const board = { width: 9, height: 9, draw: () => "<g/>", describe: ({ x }) => `At ${x}.` };
const walk = {
  name: "walk",
  actions: ["stay", "go"],
  start: () => ({ x: 0 }),
  step: ({ x }, action) => ({ x: x + action }),
  isTerminal: ({ x }) => x === 3,
  hasWon: ({ x }) => x === 3,
  board,
  policies: { p: () => "go" },
};
const blank = picture({ width: 9, height: 9, description: "Nothing." });
const show = { name: "show", explain: () => ({ picture: blank }) };
const withPolicy = (p) => ({ policies: { p } });
const run = (game, method = "rollout") => explain({ method, game: { ...walk, ...game }, policy: "p" });

test("counterfactual says so where the policy never acts otherwise", async () => {
  await expect(
    explain({ method: "counterfactual", game: exampleGames[0], policy: "expert" }),
  ).rejects.toThrow(/In none of the 8 other states/);
});

test.each(methods.map(({ name }) => name).filter((name) => name !== "counterfactual"))(
  "%s explains the example game",
  async (method) => {
    const { svg, data } = await explain({ method, game: exampleGames[0], policy: "expert" });
    expect(svg).toMatch(/^<svg/);
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    expect(data.method).toBe(method);
  },
);

test.each(["ssx", "action-groups", "episode"])(
  "%s explains a game that has only the needed fields",
  async (method) => {
    expect((await run({}, method)).svg).not.toMatch(/NaN|undefined|Infinity/);
  },
);

test("a method that needs action values says so of a policy that has none", async () => {
  await expect(run({}, "highlights")).rejects.toThrow("the policy in its plugin");
});

test.each(Object.keys(games))("the example method explains %s", async (game) => {
  const request = { method: exampleMethods[0], game, policy: games[game][0].name, options: { samples: 3 } };
  const { data, description } = await explain(request);
  expect(data.results).toHaveLength(3);
  expect(description.match(/May lead to/g)).toHaveLength(3);
});

test("an optimal policy has the values that the corridor has on paper", async () => {
  const { q } = await agentsOf(exampleGames[0])[0].loadPolicy();
  // V = 0.8 + 0.2 γ V beside the goal, and each cell further back is worth 0.8 γ / (1 − 0.2 γ) of the next.
  for (let cell = 0; cell < 8; cell++)
    expect(q(cell)[1]).toBeCloseTo((0.8 / 0.81) * (0.76 / 0.81) ** (7 - cell), 5);
});

test("without `step`, a game moves as its outcomes say", () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (chance) => {
      const outcomes = () => [
        { state: { x: 1 }, probability: chance },
        { state: { x: 2 }, probability: 1 - chance },
      ];
      const [{ game }] = agentsOf({ ...walk, step: undefined, outcomes });
      const random = seededRandom(chance);
      const hits = Array.from({ length: 2000 }, () => game.step({ x: 0 }, 0, random)).filter(
        ({ x }) => x === 1,
      );
      expect(Math.abs(hits.length / 2000 - chance)).toBeLessThan(0.06);
    }),
    { numRuns: 10 },
  );
});

test.each([
  ["a name", () => "go"],
  ["an index", () => 1],
  ["probabilities", () => Float32Array.of(0.3, 0.7)],
  ["values", { q: () => [0, 1] }],
  ["training", { train: async () => "go", fromWeights: (weights) => () => weights }],
  ["kept weights", { train: () => "stay", fromWeights: (weights) => () => weights, weights: "go" }],
])("a policy can be given by %s", async (_, definition) => {
  const [agent] = agentsOf({ ...walk, ...withPolicy(definition) });
  const played = evaluatePolicy({ agent, policy: await agent.loadPolicy(), episodes: 2, seed: 1 });
  expect(played).toMatchObject({ wins: 2, meanReturn: 1, meanSteps: 3 });
});

test("functions keep their `this`, and states that differ only in a set have different keys", () => {
  const [{ game }] = agentsOf({
    ...walk,
    isTerminal(state) {
      return this.hasWon(state);
    },
  });
  expect(game.isTerminal({ x: 3 })).toBe(true);
  expect(game.key({ held: new Set([1]) })).not.toBe(game.key({ held: new Set([2]) }));
});

test.each([
  [{ name: "My Walk" }, "`name` must be up to 60 small letters"],
  [{ name: "constructor" }, "`name` is reserved"],
  [{ start: undefined, hasWon: true }, "`start` is missing; `hasWon` must be a function"],
  [{ isterminal: () => true }, 'it has no field "isterminal" (choose from: name,'],
  [{ step: undefined }, "it needs `step` or `outcomes`"],
  [{ actions: ["go", "go"] }, "`actions` must all differ"],
  [{ board: { ...board, describe: undefined } }, "`board.describe` is missing"],
  [{ policies: {} }, "at least one policy"],
  [{ policies: { Expert: () => 0 } }, "`policies.Expert` must be up to 60 small letters"],
  [withPolicy("best"), "`policies.p` must be a function of the state"],
  [withPolicy("optimal"), "needs `states`, `outcomes`"],
])("defineGame refuses %o", (change, message) => {
  expect(() => defineGame({ ...walk, ...change })).toThrow(message);
});

test.each([
  [{ explain: undefined }, 'The method "show": `explain` is missing.'],
  [{ name: "none" }, "`name` is reserved"],
  [{ options: { seed: { type: "integer" } } }, "`options.seed` is reserved"],
  [{ options: { "max-depth": { type: "integer" } } }, "camel case"],
  [{ options: { noTitle: { type: "boolean" } } }, "must not start with the word no"],
  [{ options: { depth: 3 } }, 'must be as in { type: "integer", default: 2 }'],
  [{ options: { depth: { type: "integer", max: 2, default: 3 } } }, "a default that it would itself refuse"],
])("defineMethod refuses %o", (change, message) => {
  expect(() => defineMethod({ ...show, ...change })).toThrow(message);
});

test.each([
  [{ step() {} }, "`step` must give a state, but gave undefined"],
  [{ step: async () => Promise.reject(new Error("late")) }, "it must not be async"],
  [
    { step: (state) => Object.assign(state, { x: 3 }) },
    "failed in `step`: Cannot assign to read only property 'x'",
  ],
  [{ step: undefined, outcomes: (state) => [{ state, probability: 0.9 }] }, "probabilities sum to 1"],
  [{ isTerminal: () => {} }, "`isTerminal` must give true or false"],
  [{ legalActions: () => ["go"] }, "indices into `actions`"],
  [{ legalActions: () => [0] }, "`policies.p` must give a legal action"],
  [withPolicy(() => "run"), "but gave 'run'"],
  [withPolicy(() => [0.5, 0.6]), "2 probabilities that sum to 1"],
  [withPolicy({ q: () => [0, Number.NaN] }), "`policies.p.q` must give 2 numbers"],
  [
    withPolicy({ train: () => Promise.reject(new Error("No GPU")), fromWeights() {} }),
    "`policies.p.train`: No GPU",
  ],
  [{ board: { ...board, draw: () => "<text>R&D</text>" } }, "`board.draw`: Its SVG is not well formed"],
])("a game's wrong result is reported where it arises: %o", async (change, message) => {
  await expect(run(change)).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringContaining(message),
  });
});

test.each([
  [() => blank, "`explain` must give { picture, data }"],
  [() => ({ picture: { ...blank, description: "" } }), "a picture with a description"],
  [() => ({ picture: blank, data: { seed: 9 } }), "no key named format, method, seed, start"],
  [() => ({ picture: blank, data: { count: 1n } }), "BigInt"],
  [() => ({ picture: picture(blank, "<g>") }), "not well formed"],
])("a method's wrong result is refused: %s", async (result, message) => {
  await expect(run({}, { ...show, explain: result })).rejects.toThrow(message);
});

test("a method gets its options with their defaults, and what it prepared", async () => {
  const method = defineMethod({
    name: "echo",
    options: {
      side: { type: "choice", choices: ["left", "right"], default: "left" },
      wide: { type: "boolean" },
    },
    prepare: ({ game }) => game.title,
    explain: ({ options, prepared }) => ({ picture: blank, data: { options, prepared } }),
  });
  const { data } = await explain({ method, game: walk, policy: "p", options: { wide: true } });
  expect(data).toMatchObject({ options: { side: "left", wide: true }, prepared: "walk" });
});

test("an obstacle that throws is an obstacle, so that the explorer still opens", () => {
  const method = methodOf({ ...show, obstacle: (game) => game.features.names[0] }, "lab.mjs");
  expect(method.obstacle(agentsOf(walk)[0].game)).toContain("of the plugin lab.mjs failed in `obstacle`");
});
