// The paper's study, as a first start publishes it. Reading it from there saves building it again.
import { expect, test } from "@playwright/test";
import { Site } from "./support/site.ts";
import { storedScreens } from "./support/studies.ts";

let screens = [];
test.beforeAll(async () => {
  const site = new Site();
  screens = storedScreens(site, "pacman");
  await site.remove();
});

const screensOf = (step) => screens.filter((screen) => screen.step === step);
const exampleOf = (condition) => screensOf("example").find((screen) => screen.condition === condition);

/** The cells in a text alternative's "row 2 columns 3, 6; row 3 columns 3 to 5". */
function cellsIn(words) {
  return [...words.matchAll(/row (\d) columns? ([\d, to]+)/g)].flatMap(([, row, columns]) =>
    columns.split(",").flatMap((run) => {
      const [first, last = first] = run.match(/\d/g) ?? [];
      return Array.from({ length: last - first + 1 }, (_, offset) => ({
        row: Number(row),
        column: Number(first) + offset,
      }));
    }),
  );
}

test("each method has five questions on each policy, from the same starts, with 20 different pictures", () => {
  const questions = screensOf("task").map(
    ({ stimuli: [{ origin }], questions: [{ expected }] }) =>
      `${origin.method} ${origin.policy} ${origin.start} ${expected}`,
  );
  const wanted = ["ssx", "viper"].flatMap((method) =>
    [1, 2, 3, 4, 5].flatMap((start) => [`${method} eat ${start} Eat`, `${method} hunt ${start} Hunt`]),
  );
  expect(questions.sort()).toEqual(wanted.sort());
  expect(new Set(screensOf("task").map(({ stimuli }) => stimuli[0].hash)).size).toBe(20);
});

test("each rating shows its type's worked example", () => {
  expect(screensOf("ratings")).toHaveLength(2);
  for (const { condition, stimuli } of screensOf("ratings"))
    expect(stimuli).toEqual(exampleOf(condition).stimuli);
});

test("the reasoning of the SSX example is true of its picture", () => {
  const { html, stimuli } = exampleOf("ssx");
  const [, first, second] = stimuli[0].alt
    .split("\n")
    .map((row) => row.split(/(?=Step \d\.|Target: )/).slice(1));
  expect(html).toContain(
    "On the way to target 1, Pacman goes to the pill. The ghost turns yellow, and at the target he catches it.",
  );
  expect(first[0]).toMatch(/ghost is red.*The pill is at/);
  expect(first.at(-2)).toMatch(/ghost is yellow.*The pill is gone/);
  expect(first.at(-1)).toMatch(/Pacman has caught the/);

  expect(html).toContain(
    "On the way to target 2, he takes no food. He waits, then moves next to the pill as the ghost comes near it.",
  );
  const distinct = (boards, fact) => new Set(boards.map((board) => board.match(fact)[0])).size;
  expect(distinct(second, /Food remains in \d+/)).toBe(1);
  expect(distinct(second.slice(0, 3), /Pacman is at [^.]+/)).toBe(1);
  expect(second.at(-1)).toMatch(/ghost is red, [^.]+ 3 steps away\. The pill is [^.]+ 1 step away/);
});

test("the reasoning of the Viper-D example is true of its picture", () => {
  const { html, stimuli } = exampleOf("viper-d");
  const rules = stimuli[0].alt.split("\n");
  const placesOf = (rule, piece) => cellsIn(rules[rule].match(new RegExp(`${piece} is [^.]+`))[0]);
  const isAbove = (upper, lower) =>
    upper.length > 0 && lower.length > 0 && upper.every((one) => lower.every((other) => one.row < other.row));

  expect(html).toContain(
    "In rule 4, Pacman moves up, towards where the pill may be, though there is no food above him.",
  );
  expect(rules[4]).toMatch(/^Rule 4\. Move: up\..*No food just above.*pill is still there/);
  expect(isAbove(placesOf(4, "pill"), placesOf(4, "Pacman"))).toBe(true);

  expect(html).toContain(
    "In rule 5, the pill is gone and the ghost is yellow. He moves down after it, away from the food above him.",
  );
  expect(rules[5]).toMatch(/^Rule 5\. Move: down\. Food just above.*ghost is yellow.*The pill is gone\.$/);
  expect(isAbove(placesOf(5, "Pacman"), placesOf(5, "ghost"))).toBe(true);
});
