import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expectAccessible } from "./support/axe.ts";
import { openFold } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import { publishStudy } from "./support/studies.ts";

const RUBRIC = [
  {
    id: "score",
    prompt: "How well does it describe the strategy?",
    levels: ["Not at all", "In part", "Fully"],
  },
];

async function expectToSuitAll(page) {
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.setViewportSize({ width: 1280, height: 720 });
}

test("written answers are coded blind, compared, settled and measured", { tag: "@slow" }, async ({
  site,
  admin: page,
}) => {
  const questions = [{ id: "why", type: "text", prompt: "What does the agent try to do?", rubric: RUBRIC }];
  await publishStudy(site, {
    id: "written",
    design: { type: "between" },
    conditions: [{ id: "zebra" }, { id: "okapi" }],
    steps: [{ id: "task", title: "Explain", perCondition: true, questions }],
  });
  await site.xrl(["simulate", "written", "--participants", "4"]);
  const own = () =>
    site.sql("SELECT level FROM Code WHERE coder LIKE '%@%' ORDER BY savedAt").map(({ level }) => level);
  const view = (name) =>
    page.getByRole("navigation", { name: "Coding" }).getByRole("link", { name, exact: true }).click();

  await test.step("the keyboard codes, and the page is told nothing else", async () => {
    const response = await page.goto("/admin/studies/written/coding");
    expect(await response.text()).not.toMatch(/zebra|okapi|Simulated coder|simulated-\w{6}-/);
    await expect(page.getByRole("heading", { name: "Answer 1 of 4" })).toBeFocused();
    for (const key of ["2", "Enter", "7", "1", "Backspace", "0", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByText("2 of 4 coded · saved")).toBeVisible();
    expect(own()).toEqual([1, 0]);
    await expectToSuitAll(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.reload();
    await expect(page.getByRole("heading", { name: "Answer 3 of 4" })).toBeFocused();
    for (const part of [page.locator("blockquote"), page.getByRole("radio", { name: "Fully" })])
      await expect(part).toBeInViewport();
  });

  await test.step("a code that was not saved does not show as if it were", async () => {
    await intercept(page, "**/coding/code", (route) => route.abort(), { times: 1 });
    await page.keyboard.press("0");
    await expect(page.getByText("Your code for answer 3 was not saved")).toBeVisible();
    await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
    for (const key of ["0", "Enter", "0", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByText("4 of 4 coded · saved")).toBeVisible();
  });

  await test.step("differences are settled", async () => {
    await page.getByRole("link", { name: "See the agreement" }).click();
    await expect(page.getByText("Krippendorff's α was")).toBeVisible();
    const lastColumn = page.getByRole("columnheader", { name: "Quadratic κ" });
    const { x, width } = await lastColumn.boundingBox();
    expect(x + width).toBeLessThan(360);
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.getByRole("link", { name: "Show the differences" }).click();
    await page.getByRole("article").first().waitFor();
    await expectToSuitAll(page);
    for (const each of await page.getByRole("article").all())
      await each.getByRole("radio", { name: "In part" }).check();
    await expect(page.getByRole("heading", { name: "all settled" })).toBeVisible();
  });

  await test.step("a criterion is added, and coded on a blind sheet", async () => {
    await view("Rubric");
    const form = page.locator("details", { hasText: "Add a criterion" });
    await form.getByText("Add a criterion").click();
    await form.getByLabel("Id in results").fill("tone");
    await form.getByLabel("What coders are asked").fill("Is it friendly?");
    await form.getByLabel("Levels").fill("No\nYes");
    await form.getByRole("button", { name: "Add" }).click();
    await expect(page.getByText("0 = No · 1 = Yes")).toBeVisible();
    await expectToSuitAll(page);
    await view("Files");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Blind sheet (CSV)").click(),
    ]);
    const { data } = Papa.parse(readFileSync(await file.path(), "utf8"), {
      header: true,
      skipEmptyLines: true,
    });
    const rows = data.filter(({ criterion }) => criterion === "tone").map((row) => ({ ...row, code: "Yes" }));
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles({ name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(Papa.unparse(rows)) });
    await page.getByLabel("Coder", { exact: true }).fill("Guest");
    await page.getByRole("button", { name: "Import" }).click();
    await expect(page.getByText("Imported 4 codes")).toBeVisible();
    await expectToSuitAll(page);
    await page.getByRole("link", { name: "Results" }).click();
    await expect(page.getByText(/^Tone/).first()).toBeAttached({ timeout: 30_000 });
  });

  await test.step("the editor's form has the rubric", async () => {
    await page.getByRole("link", { name: "Design" }).click();
    await openFold(page, "Explain");
    await page.getByRole("button", { name: "Add a criterion" }).click();
    await page.getByLabel("Level worth 2").last().fill("Splendid");
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await expect
      .poll(() => site.sql("SELECT draft FROM Study WHERE id = 'written'")[0].draft)
      .toMatch(/id: score-2.*Splendid/s);
    await expectToSuitAll(page);
  });
});
