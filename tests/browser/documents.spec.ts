import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readSheet } from "read-excel-file/node";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";

test("the Export tab gives documents, Excel and SPSS files, and logs each", { tag: "@slow" }, async ({
  admin: page,
}) => {
  const names = [];
  const download = async (name) => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    names.push(file.suggestedFilename());
    const path = test.info().outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return path;
  };
  await page.goto("/admin/studies/pacman/export");
  await expectAccessible(page);
  expect(readFileSync(await download("Download the preregistration"), "utf8")).toMatch(
    /SHA-256 is [0-9a-f]{64}/,
  );
  expect(readFileSync(await download("Download the methods paragraph"), "utf8")).toContain(
    "informed consent",
  );
  await page.getByLabel("Mark the right answers").check();
  const screens = await download("Download every screen");
  await page.getByLabel("Excel (.xlsx)").check();
  const [header] = await readSheet(await download("Download one row an answer"));
  expect(header).toEqual(expect.arrayContaining(["participant", "answer_number"]));
  await page.getByLabel("SPSS (.sav)").check();
  expect(readFileSync(await download("Download one row a participant"), "latin1")).toMatch(/^\$FL2/);

  await page.goto("/admin/studies/pacman/activity");
  for (const name of names) await expect(page.getByText(name)).toBeVisible();

  await page.goto(pathToFileURL(screens).href);
  await expect(page.getByText("Right answer:").first()).toBeVisible();
  const widths = await page
    .locator("img[src]")
    .evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth));
  expect(widths.length).toBeGreaterThan(0);
  expect(widths).not.toContain(0);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
