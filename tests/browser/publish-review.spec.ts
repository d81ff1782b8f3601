import { parse } from "yaml";
import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";

const LONG = { timeout: 60_000 };
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const dot = (name, radius) => ({
  name,
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="${radius}"/></svg>`,
  ),
});

test("a replaced picture is asked about, ends the preview, and is named before publishing", {
  tag: "@slow",
}, async ({ admin, page, site }) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Review" });
  await admin.getByRole("button", { name: "Build a preview" }).click();
  await expect(admin.getByRole("link", { name: "Open it" })).toBeVisible(LONG);
  await publish(admin, 1);
  await page.goto("/s/review");
  await page.getByRole("button", { name: "I agree" }).click();

  const dialog = admin.getByRole("dialog");
  await press(admin, "Uploads");
  await admin
    .getByLabel("Upload files")
    .setInputFiles([1, 2, 3].map((number) => dot(`route-${number}.png`, number)));
  await expect(dialog).toContainText("Replace route-1.png?", LONG);
  await press(dialog, "Replace");
  await expect(dialog).toContainText("Replace route-2.png?");
  await press(dialog, "Keep both");
  await expect(dialog).toContainText("Replace route-3.png?");
  await press(dialog, "Skip");
  await expect(admin.getByText("Replaced pictures/route-1.png.")).toBeVisible();
  await expect(admin.getByRole("link", { name: "Open pictures/route-2-2.png" })).toBeVisible();
  await expect(admin.getByRole("link", { name: "Open it" })).toBeHidden();
  await expect(admin.getByText("this draft differs from it")).toBeVisible();

  await press(admin, "Review and publish");
  await expect(dialog.getByText(/was replaced/)).toHaveText(["The file pictures/route-1.png was replaced."]);
  await expect(dialog).toContainText("1 person is under way");
  await expect(dialog).toContainText("Results will be kept apart from those of version 1", LONG);
  await expectAccessible(admin);
  await dialog.getByRole("button", { name: /^Publish/ }).click();
  await expect(admin.getByText("Version 2 is published.")).toBeVisible(LONG);
  const hashes = site.sql("SELECT contentHash FROM StudyVersion WHERE studyId = 'review' ORDER BY number");
  expect(hashes[2]).toEqual(hashes[0]);
  expect(hashes[2]).not.toEqual(hashes[1]);
});

test("an upload follows its step, which is moved and left meanwhile", { tag: "@slow" }, async ({
  admin,
  site,
}) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Moving" });
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await intercept(admin, "**/uploads?name=*", (route) => held.then(() => route.continue()));
  const step = await openFold(admin, "A practice question");
  const items = await openFold(step, "Only in route");
  await items.getByLabel("Upload pictures or videos").setInputFiles(dot("late.svg", 1));
  await step
    .getByRole("button", { name: /^Move .* up$/ })
    .first()
    .click();
  await openFold(admin, "Title and consent");
  await press(admin, "Save");
  await expect(admin.getByText("Draft saved")).toBeVisible();
  release();
  await expect(admin.getByText("Unsaved edits")).toBeVisible(LONG);
  await press(admin, "Save");
  await expect(admin.getByText("Draft saved")).toBeVisible();
  const { steps } = parse(site.sql("SELECT draft FROM Study WHERE id = 'moving'")[0].draft);
  expect(steps[1].id).toBe("practice");
  expect(steps[1].items.at(-1)).toMatchObject({ condition: "route", file: "practice/route/late.svg" });
});

test("the explorer keeps its choices and result over a reload", { tag: "@slow" }, async ({ admin }) => {
  await admin.goto("/admin/explorer");
  await admin.getByLabel("Game", { exact: true }).selectOption("Your own model file");
  await admin.getByLabel("Model file").setInputFiles("examples/bobs-day.model.json");
  await admin.getByLabel("Method", { exact: true }).selectOption("bhxp");
  await admin.getByText(/ options$/).click();
  const samples = admin.getByLabel("Samples", { exact: true });
  await samples.fill("2.5");
  await press(admin, "Explain");
  await expect(
    admin.getByText("The option “Samples” cannot be “2.5”. It must be a whole number."),
  ).toBeVisible(LONG);
  await admin.reload();
  await expect(samples).toHaveValue("2.5");
  await expect(admin.getByText("bobs-day.model.json, as uploaded earlier")).toBeVisible();
  await samples.fill("3");
  await press(admin, "Explain");
  const command = admin.getByLabel("The same from the command line");
  await expect(command).toHaveValue(/--model bobs-day.model.json .*--samples 3/, LONG);
  await admin.reload();
  await expect(command).toHaveValue(/--samples 3/);
});
