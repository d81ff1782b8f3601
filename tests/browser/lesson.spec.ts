// Follows docs/lesson.md. With XRL_DRAW_LESSON=1 it also takes the lesson's pictures.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { completionCode, giveConsent, takeScreens } from "./support/participant.ts";

const ITEMS = [
  ["The charger", "A line from the robot goes up, right, up."],
  ["The parcel", "A line from the robot goes down, left, down."],
];

/** Of the window, with `top` at its head. */
async function picture(page, name, top) {
  if (!process.env.XRL_DRAW_LESSON) return;
  await top?.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 80));
  await page.mouse.move(0, 0);
  // The participant's screen follows an edit after a pause, and a chart grows into place.
  await page.waitForTimeout(2000);
  await sharp(await page.screenshot())
    .webp({ quality: 80 })
    .toFile(`docs/images/lesson-${name}.webp`);
}

const openTab = (page, name) =>
  page.getByRole("navigation", { name: "Study" }).getByRole("link", { name }).click();

test("the lesson leads to a report on one's own pictures", { tag: "@slow" }, async ({ admin, page }) => {
  test.slow();
  await admin.setViewportSize({ width: 1280, height: 800 });
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Robot hints" });
  const consent = (await openFold(admin, "Title and consent")).getByLabel("Consent");
  await consent.fill(`This study is run by Ada Example, ada@example.org.\n\n${await consent.inputValue()}`);
  const design = await openFold(admin, "Design and conditions");
  await design.getByLabel("Name in results").first().fill("My method");
  await picture(admin, "editor");

  const own = await openFold(await openFold(admin, "4. Read the robot's plan"), "Only in route");
  await own.getByRole("button", { name: "Remove all" }).click();
  await own
    .getByLabel("Upload pictures or videos")
    .setInputFiles(["studies/pictures/route-1.png", "studies/pictures/route-2.png"]);
  for (const [index, [answer, alt]] of ITEMS.entries()) {
    const item = own.getByRole("group", { name: `Item ${index + 1}` });
    await item.getByLabel("Right answer").selectOption(answer);
    await item.getByLabel("Text alternative").fill(alt);
  }
  await expect(
    admin.getByText("Conditions have different numbers of items: route 2,").first(),
  ).toBeAttached();
  await picture(admin, "pictures", own);

  await admin.getByRole("button", { name: "Review and publish" }).click();
  await admin.getByRole("button", { name: "Publish despite the warnings" }).click();
  await expect(admin.getByText("Version 1 is published.")).toBeVisible({ timeout: 60_000 });
  await admin.getByRole("link", { name: "Get its link" }).click();
  await page.goto(await admin.getByLabel("Link to paste").inputValue());
  await expect(page.getByText("run by Ada Example")).toBeVisible();
  await giveConsent(page);
  const passing = { "asked about": ["Where the robot is going"], "The door": ["The door"], "choose 2": [2] };
  await takeScreens(page, {
    choose: ({ prompts }) => Object.entries(passing).find(([words]) => prompts[0]?.includes(words))?.[1],
  });
  await completionCode(page);
  await openTab(admin, "Participants");
  await admin.getByRole("button", { name: "Mark as test" }).click();
  await admin.getByRole("dialog").getByRole("button", { name: "Mark as test" }).click();
  await expect(admin.getByRole("dialog")).toBeHidden();

  await openTab(admin, "Results");
  await admin.getByRole("spinbutton", { name: "Participants" }).fill("90");
  await admin.getByRole("button", { name: "Add simulated participants" }).click();
  await expect(admin.getByText(/Simulated participants.*My method/).first()).toBeVisible({ timeout: 30_000 });
  await expect(admin.locator(".recharts-surface").first()).toBeVisible();
  await picture(admin, "results", admin.getByText(/Simulated participants.*My method/).first());

  await openTab(admin, "Export");
  const download = admin.waitForEvent("download");
  await admin.getByRole("link", { name: "Download the report" }).click();
  const report = readFileSync(await (await download).path(), "utf8");
  expect(report).toContain("My method");
  expect(report).toContain("Simulated participants");
});

test("pages, parts and fields lead to the manual, which only researchers get", { tag: "@slow" }, async ({
  admin,
  page,
}) => {
  for (const path of ["/manual/templates", "/manual/images/question.png", "/manual/key/title"])
    expect((await page.request.get(path, { maxRedirects: 0 })).headers().location).toMatch(/^\/sign-in/);
  for (const path of ["/manual/none", "/manual/..%2FREADME", "/manual/images/..%2F..%2Fapp%2Ficon.svg"])
    expect((await admin.request.get(path)).status(), path).toBe(404);

  await admin.goto("/admin/studies/pacman/design");
  const opened = admin.context().waitForEvent("page");
  await admin.locator(".site-header").getByRole("link", { name: "Help" }).click();
  const manual = await opened;
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("The editor");
  const recruitment = await openFold(admin, "Recruitment");
  await recruitment.getByRole("link", { name: "Help", exact: true }).first().click();
  await expect(manual).toHaveURL("/manual/recruiting");
  await recruitment.getByLabel("Target n for each cell", { exact: true }).press("F1");
  await expect(manual).toHaveURL("/manual/study-keys#recruitment.targetPerCell");
  await expect(manual.getByRole("row", { name: /^targetPerCell/ })).toBeInViewport();

  for (const [width, title] of [
    [1280, "Your first study"],
    [360, "Gallery"],
    [360, "Study files"],
  ]) {
    await manual.setViewportSize({ width, height: 800 });
    const link = manual.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: title });
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    await manual.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    expect(await manual.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(manual);
  }
});
