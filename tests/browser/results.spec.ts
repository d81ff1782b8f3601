import { readFileSync } from "node:fs";
import Papa from "papaparse";
import sharp from "sharp";
import { submitSignIn } from "./support/accounts.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { completionCode, giveConsent, takeScreens } from "./support/participant.ts";
import { storedScreens } from "./support/studies.ts";

const RESULTS = "/admin/studies/pacman";
const METHODS = { ssx: "SSX", "viper-d": "Viper-D" };

/** For each method: right answers and Unclear ones out of ten, and the rating given four times. */
const PEOPLE = [
  { ssx: [9, 0, 5], "viper-d": [5, 3, 2], says: '=SUM(A1), "quoted" <b>bold</b>' },
  { ssx: [8, 1, 4], "viper-d": [6, 2, 3], says: "" },
  { ssx: [10, 0, 4], "viper-d": [7, 0, 1], says: "" },
];

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const sd = (values) =>
  Math.sqrt(values.reduce((sum, value) => sum + (value - mean(values)) ** 2, 0) / (values.length - 1));
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const accuracies = (method) => PEOPLE.map((person) => person[method][0] / 10);

/** With 2 degrees of freedom, Student's distribution has a closed form. */
function pairedTest(differences) {
  const error = sd(differences) / Math.sqrt(3);
  const t = mean(differences) / error;
  const reach = error * 0.95 * Math.sqrt(2 / (1 - 0.95 ** 2));
  const interval = [mean(differences) - reach, mean(differences) + reach];
  return { t, p: 1 - Math.abs(t) / Math.sqrt(2 + t * t), dz: mean(differences) / sd(differences), interval };
}

function answerAs(person, screens) {
  const asked = { ssx: 0, "viper-d": 0 };
  return ({ pictures, prompts, title }) => {
    if (title === "One last thing") return [person.says];
    if (prompts.length === 0) return [];
    const { condition, questions } = screens.findLast(({ stimuli }) =>
      pictures[0].includes(stimuli[0]?.panels.sheet.hash),
    );
    const [right, unclear, rating] = person[condition];
    if (prompts.length === 4) return Array(4).fill(rating);
    const [{ expected }] = questions;
    const turn = asked[condition]++;
    return [
      turn < right ? expected : turn < right + unclear ? "Unclear" : { Eat: "Hunt", Hunt: "Eat" }[expected],
    ];
  };
}

function cellsOf(page, table, row) {
  const rows = page.getByRole("table", { name: table, exact: true }).locator("tbody tr");
  return rows.filter({ hasText: row }).locator("td");
}

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  const path = await file.path();
  return { name: file.suggestedFilename(), path, text: readFileSync(path, "utf8") };
}

const rowsOf = ({ text }) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
const unfold = (page) =>
  page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });

test("an empty dashboard fills with simulated participants, whose charts say so", { tag: "@slow" }, async ({
  admin,
}) => {
  await admin.goto(RESULTS);
  await expect(admin.getByText("Nobody has started this version yet")).toBeVisible();
  await admin.getByLabel("% who drop out").fill("0");
  await admin.getByRole("button", { name: "Add simulated participants" }).click();
  await expect(admin.getByText("Simulated participants understood SSX better than Viper-D.")).toBeVisible();
  await expect(admin.getByRole("table", { name: "Mixed model" })).toBeVisible({
    timeout: 60_000,
  });

  const svg = await download(admin, "Download Accuracy as SVG");
  expect(svg.name).toBe("accuracy-simulated.svg");
  expect(svg.text).toContain(">Simulated participants<");
  expect(svg.text.match(/class="dots" d="([^"]*)"/)[1].match(/M/g)).toHaveLength(2 * 30);
  const png = sharp((await download(admin, "Download Accuracy as PNG")).path);
  expect((await png.metadata()).width).toBeGreaterThan(2000);
  expect((await png.stats()).channels[0].stdev).toBeGreaterThan(20);

  await admin.setViewportSize({ width: 360, height: 740 });
  await unfold(admin);
  await expect.poll(() => admin.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(admin);
});

test("the page, the CSV and xrl analyze give the figures that the answers imply", async ({
  site,
  admin,
  newVisitor,
  page,
}) => {
  test.slow();
  const screens = await storedScreens(site, "pacman");
  const codes = [];
  for (const person of PEOPLE) {
    const visitor = await newVisitor();
    await visitor.goto("/s/pacman");
    await giveConsent(visitor);
    await takeScreens(visitor, { choose: answerAs(person, screens) });
    codes.push(await completionCode(visitor));
    await visitor.close();
  }

  await admin.context().close();
  await page.goto(RESULTS);
  await submitSignIn(page, "first@example.org");
  await expect(page.getByText("People understood SSX better than Viper-D.")).toBeVisible();
  const unfinished = await newVisitor();
  await unfinished.goto("/s/pacman");
  await giveConsent(unfinished);
  await takeScreens(unfinished, { stopAfter: 4 });
  await expect(page.locator(".tallies dd")).toHaveText(["4", "3", "1"]);
  await expect(cellsOf(page, "From started to analysed", "still in progress")).toHaveText(["1"]);
  await unfold(page);

  for (const [id, name] of Object.entries(METHODS)) {
    const [own, ratings] = [accuracies(id), PEOPLE.map((person) => person[id][2])];
    const figures = [mean(own), sd(own), sd(own) / Math.sqrt(3)].map(percent);
    await expect(cellsOf(page, "Accuracy by condition", name)).toContainText(["3", ...figures]);
    const unclear = percent(mean(PEOPLE.map((person) => person[id][1] / 10)));
    await expect(cellsOf(page, "Share of “Unclear” by condition", name).nth(1)).toHaveText(unclear);
    const rating = cellsOf(page, "Ratings by condition", `Satisfaction: ${name}`).nth(1);
    await expect(rating).toHaveText(mean(ratings).toFixed(2));
  }
  const { t, p, dz, interval } = pairedTest(
    PEOPLE.map((person) => (person.ssx[0] - person["viper-d"][0]) / 10),
  );
  await expect(cellsOf(page, "Accuracy: tests", "SSX vs Viper-D")).toContainText([
    "3",
    "90.0%, 60.0%",
    `t(2) = ${t.toFixed(2)}`,
    p.toFixed(3).slice(1),
    `30.0 points [${interval.map((end) => (100 * end).toFixed(1)).join(", ")}]`,
    `dz = ${dz.toFixed(2)}`,
  ]);
  await expect(page.getByRole("region", { name: "Accuracy for each question" }).locator("img")).toHaveCount(
    20,
  );
  await expect(page.getByText(PEOPLE[0].says)).toBeVisible();

  await page.getByRole("link", { name: "Export", exact: true }).click();
  const long = await download(page, "Download one row an answer");
  const completed = rowsOf(long).filter(({ status }) => status === "completed");
  expect(completed).toHaveLength(3 * 29);
  expect(completed.find(({ measure }) => measure === "feedback").answer).toBe(`'${PEOPLE[0].says}`);
  const wide = rowsOf(await download(page, "Download one row a participant"));
  expect(wide.map(({ status }) => status)).toEqual(["completed", "completed", "completed", "in-progress"]);
  for (const [id, name] of Object.entries(METHODS)) {
    const right = completed.filter((row) => row.condition === name && row.answer === row.expected);
    const counts = wide.slice(0, 3).map((one) => right.filter((row) => row.participant === one.participant));
    expect(counts.map(({ length }) => length / 10)).toEqual(accuracies(id));
    expect(wide.slice(0, 3).map((row) => Number(row[`accuracy_${id}`]))).toEqual(accuracies(id));
  }
  const { flow, measures } = JSON.parse(await site.xrl(["analyze", long.path, "--json"]));
  const near = (value) => expect.closeTo(value, 8);
  expect(flow).toMatchObject({ started: 4, analysed: 3 });
  expect(measures[0].pairs[0].parametric).toMatchObject({
    confirmatory: true,
    statistic: near(t),
    p: near(p),
    difference: { ci95: interval.map(near) },
    effect: { value: near(dz) },
  });

  await test.step("exclusion shows both ways and can be undone; deletion cannot", async () => {
    const first = page.getByRole("row").filter({ hasText: codes[0] });
    const confirm = (name) => page.getByRole("dialog").getByRole("button", { name }).click();
    await page.goto(`${RESULTS}/participants`);
    await expectAccessible(page);
    await first.getByRole("button", { name: "Exclude" }).click();
    await first.getByLabel("Reason").fill("A colleague");
    await confirm("Exclude");
    await expect(first).toContainText("A colleague");
    await page.goto(RESULTS);
    await expect(cellsOf(page, "Accuracy: tests", "SSX vs")).toContainText(["2", "90.0%, 65.0%"]);
    await expect(cellsOf(page, "Accuracy without exclusions", "SSX vs")).toContainText(["3", "90.0%, 60.0%"]);
    await page.goto(`${RESULTS}/participants`);
    await first.getByRole("button", { name: "Include" }).click();
    await expect(first).toContainText("Completed");
    await first.getByRole("button", { name: "Delete" }).click();
    await confirm("Delete");
    await expect(page.getByRole("heading", { name: "3 participants" })).toBeVisible();
  });

  await test.step("every stimulus, and the survey, can be previewed", async () => {
    await page.goto(`${RESULTS}/stimuli`);
    await expect(page.locator("article .panels")).toHaveCount(24);
    await expectAccessible(page);
    const opened = page.context().waitForEvent("page");
    await page.getByRole("button", { name: "Preview the survey" }).click();
    await expect((await opened).getByText(/preview/i).first()).toBeVisible();
  });
});
