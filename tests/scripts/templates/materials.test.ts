import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { seededRandom } from "#explainers/math/random.ts";
import { writeBeforeAndAfter, writeTeam, writeThinkFirst } from "#scripts/templates/loan-cases.ts";
import { expectsRepaying, makeUpLoan } from "#scripts/templates/loan-model.ts";
import { comparisons } from "#scripts/templates/summaries.ts";
import { builtIn, explain } from "#tests/support/models.ts";

const rowsOf = (path) => parse(readFileSync(`studies/${path}.csv`), { columns: true });

test.each([
  ["team", writeTeam],
  ["think-first", writeThinkFirst],
  ["before-and-after", writeBeforeAndAfter],
])("the cases of %s are today's model's: if not, run `npm run draw:templates`", (template, write) => {
  const tables = {};
  write({ csv: (name, rows) => Object.assign(tables, { [name]: rows }) });
  expect(Object.keys(tables)).toContain("cases");
  for (const [name, rows] of Object.entries(tables)) expect(rowsOf(`${template}/${name}`)).toEqual(rows);
});

/** The boards of a table, as its study draws them. */
async function explained(template, table, method, options) {
  const { seed } = parseYaml(readFileSync(`studies/${template}.yaml`, "utf8"));
  const subject = await builtIn("minipacman", "eat");
  return rowsOf(`${template}/${table}`).map((row) => ({
    row,
    ...explain(method, subject, options, { seed, start: Number(row.start) }),
  }));
}

test.each([
  ["predict-then-see", "boards", "move", 8],
  ["ask-why", "boards", "move", 8],
  ["ask-why", "lessons", "why", 4],
])("each move of %s/%s is the agent's own on that board", async (template, table, column, count) => {
  const boards = await explained(template, table, "rollout", { steps: 1 });
  expect(boards).toHaveLength(count);
  for (const { row, data } of boards) expect([row[column].toLowerCase()]).toEqual(data.actions);
});

test("the bars of predict-then-see never speak against the move", async () => {
  const { conditions } = parseYaml(readFileSync("studies/predict-then-see.yaml", "utf8"));
  const { method, options } = conditions.find(({ id }) => id === "rewards-only");
  for (const { data } of await explained("predict-then-see", "boards", method, options))
    expect(data.values.toSorted((a, b) => b.total - a.total)[0].action).toBe(data.action);
});

test("every video of summaries-and-saliency is as long, whoever plays", async () => {
  const { seed, conditions } = parseYaml(readFileSync("studies/summaries-and-saliency.yaml", "utf8"));
  const { method, options } = conditions.find(({ id }) => id === "random-off");
  const starts = [1, ...rowsOf("summaries-and-saliency/comparisons").map(({ start }) => Number(start))];
  for (const policy of ["eat", "hunt"]) {
    const subject = await builtIn("minipacman", policy);
    for (const start of starts) {
      const { clips } = explain(method, subject, options, { seed, start }).data;
      expect(
        clips.map(({ states }) => states.length),
        `${policy} ${start}`,
      ).toEqual([5, 5, 5]);
    }
  }
});

test("the better player of each comparison is the one that does better in play", () => {
  const played = comparisons().map(({ id, better }) => ({ id, better }));
  for (const template of ["summaries-and-saliency", "counterfactuals"])
    expect(rowsOf(`${template}/comparisons`)).toMatchObject(played);
});

test("the model is right about three times in four on new loans, as participants are told", () => {
  const random = seededRandom("new loans");
  const loans = Array.from({ length: 5000 }, () => makeUpLoan(random));
  const right = loans.filter(({ values, repaid }) => expectsRepaying(values) === repaid);
  expect(Math.abs(right.length / loans.length - 0.75)).toBeLessThan(0.03);
});

test("food is salient only to the agent that can see it", async () => {
  const thingsFor = async (policy) => {
    const subject = await builtIn("minipacman", policy);
    const found = [1, 2, 3, 4].map((start) => explain("saliency", subject, {}, { start }).data);
    return new Set(
      found.flatMap(({ things, weights }) =>
        things.filter((_, at) => weights[at] > 0).map(({ name }) => name),
      ),
    );
  };
  expect(await thingsFor("hunt")).toEqual(new Set(["the ghost", "the pill"]));
  expect(await thingsFor("eat")).toContain("food");
});
