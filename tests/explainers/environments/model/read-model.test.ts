import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MODEL_FILE, parseModel } from "#explainers/environments/model/read-model.ts";
import { UserError } from "#explainers/user-error.ts";
import { readJsonFile } from "#lib/server/host/read-json-file.ts";
import { explain, subjectOf } from "#tests/support/models.ts";
import { scratchFolder } from "#tests/support/xrl.ts";

const sound = () => ({
  format: "xrl-model/1",
  name: "Café [a]",
  actions: ["wait", "go"],
  features: ["place"],
  states: [[0], [1], [2]],
  terminal: [false, false, true],
  transitions: [
    [
      [[0, 1]],
      [
        [1, 0.25],
        [1, 0.25],
        [2, 0.5],
      ],
    ],
    [[], [[2, 1]]],
    [[[0, 1]], []],
  ],
  policy: [[0.5, 0.5], 1, 0],
  predicates: { goal: [2] },
  q: [
    [0, 1],
    [null, 1],
    [0, 0],
  ],
});
const parse = (text) => parseModel(Buffer.from(text), "m.json");

function changed(path, value) {
  const file = sound();
  const keys = path.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], file)[keys.at(-1)] = value;
  return JSON.stringify(file);
}

test("a model becomes a game and a policy, with repeated outcomes kept apart and an absorbing end", () => {
  const { game, policy } = subjectOf(sound());
  expect(game.outcomes(0, 1).map(({ state }) => state)).toEqual([1, 1, 2]);
  expect(game.outcomes(2, 0)).toEqual([{ state: 2, probability: 1 }]);
  expect(game.legalActions(1)).toEqual([1]);
  expect([0, 1].map(policy.probabilities)).toEqual([
    [0.5, 0.5],
    [0, 1],
  ]);
  expect(policy.q(1)).toEqual([-Infinity, 1]);
  expect(game.states().filter((state) => game.predicates.goal.holds(state))).toEqual([2]);
});

test.each([
  ["format", "xrl-history/1", 'format is "xrl-history/1", but must be "xrl-model/1" or "xrl-model/2"'],
  ["format", "xrl-model/3", "It is xrl-model/3, from a newer xrl-study"],
  ["name", undefined, "name is missing"],
  ["actions", [], "actions is empty"],
  ["actions.1", "wait", 'actions[1] is "wait", but must be a name that is not yet used'],
  ["states", [], "states is empty"],
  ["states.1", [1, 2], "states[1] is a list of 2, but must be a list of 1, one for each feature"],
  ["states.1.0", "1", 'states[1][0] is "1", but must be a finite number'],
  ["terminal", [false], "terminal is a list of 1, but must be a list of 3, one for each state"],
  ["terminal.0", "false", 'terminal[0] is "false", but must be true or false'],
  [
    "transitions.1",
    [[[2, 1]]],
    "transitions[1] is a list of 1, but must be a list of 2, one for each action",
  ],
  ["transitions.1.1", [2, 1], "transitions[1][1][0] is 2, but must be a pair"],
  [
    "transitions.1.1.0",
    [3, 1],
    "transitions[1][1][0][0] is 3, but must be the index of a state, from 0 to 2",
  ],
  ["transitions.0.1.2", [0.5, 2], "transitions[0][1][2][0] is 0.5"],
  ["transitions.0.1.2", [2, -0.5], "transitions[0][1][2][1] is -0.5, but must be a probability"],
  ["transitions.0.1.2", [2, 0.499998], "transitions[0][1] sum to 0.999998"],
  ["transitions.1.1", [], "transitions[1] has no legal action"],
  ["policy.1", 2, "policy[1] is 2, but must be the index of an action, from 0 to 1"],
  ["policy.1", 0, 'policy[1] takes the action "wait", which is illegal'],
  ["policy.1", [0.1, 0.9], 'policy[1] takes the action "wait", which is illegal'],
  ["policy.0", [0.5, 0.6], "policy[0] sum to 1.1"],
  ["predicates", [2], "predicates is a list of 1, but must be an object"],
  ["predicates.goal", [-1], "predicates.goal[0] is -1"],
  ["q.0.1", null, "q[0][1] is null, but must be a finite number"],
])("refuses %s = %j, and names the place", (path, value, message) => {
  expect(() => parse(changed(path, value))).toThrow(message);
});

test.each([
  ["", "m.json: Line 1, column 1 is not valid JSON: value expected, but the file ends."],
  ['{\n  "q": [1, -Infinity]\n}', "Line 2, column 12"],
  ['{\n"a": [1,\n]}', "Line 3, column 1"],
  ["[]", "must be an object"],
  ["[".repeat(100_000), "Line 1 is nested deeper than the limit of 64"],
  [
    JSON.stringify(sound()).replace("predicates", "Predicate"),
    'no field "Predicate". Did you mean "predicates"?',
  ],
  [Buffer.from("\uFEFF{}", "utf16le"), "not UTF-8"],
  [Buffer.from("504b0304ff", "hex"), "give it as a recording"],
])("refuses broken text %#", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test.each([
  `\uFEFF${JSON.stringify(sound(), null, "\t").replaceAll("\n", "\r\n")}\r\n`,
  changed("terminal", [0, 0, 1]),
  changed("states", [[false], [true], [2]]),
  changed("policy.2", null),
  changed("q.1.0", -1e9),
  changed("notes", `\\"${"[".repeat(100)}`),
])("reads another spelling of the same model %#", (text) => {
  expect(parse(text)).toEqual(parse(JSON.stringify(sound())));
});

test("any value in any place is refused as the user's error, or gives a model that can be explained", () => {
  const places = (part, path) =>
    typeof part === "object" && part
      ? Object.entries(part).flatMap(([key, inner]) => [path + key, ...places(inner, `${path}${key}.`)])
      : [];
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(0, 1, 2, [], undefined, true));
  fc.assert(
    fc.property(fc.constantFrom(...places(sound(), "")), values, (path, value) => {
      const file = JSON.parse(changed(path, value));
      let subject: unknown;
      try {
        subject = subjectOf(file);
      } catch (error) {
        return void expect(error).toBeInstanceOf(UserError);
      }
      for (const method of ["ssx", "rollout"])
        expect(explain(method, subject).draw().svg).not.toMatch(/NaN|undefined/);
    }),
    { numRuns: 400 },
  );
});

test("refuses a file over 200 MB, a missing file and a folder", async () => {
  const folder = scratchFolder();
  const huge = join(folder, "huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 200_000_001);
  await expect(readJsonFile(huge, MODEL_FILE)).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringContaining("200 MB"),
  });
  await expect(readJsonFile(join(folder, "none.json"), MODEL_FILE)).rejects.toThrow(
    /Cannot read .*none\.json: no such file/,
  );
  await expect(readJsonFile(folder, MODEL_FILE)).rejects.toThrow("it is a folder");
});

test("a researcher's names stay text in the picture", () => {
  const { svg } = explain("ssx", subjectOf({ ...sound(), features: ["<script>&"] })).draw();
  expect(svg).toContain("&#60;script&#62;&#38;");
  expect(svg).not.toContain("<script");
});
