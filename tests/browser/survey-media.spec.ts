import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import { heading, submitButton } from "./support/lesson.ts";
import { answerScreen, completionCode, giveConsent } from "./support/participant.ts";
import { latestAnswers, publishStudy, storedScreens } from "./support/studies.ts";

const STIMULI = "**/api/stimuli/*";
const questions = [{ id: "side", type: "choice", prompt: "Which way?", options: ["Left", "Right"] }];

const brokenPictures = (page) =>
  page.evaluate(
    () => [...document.images].filter((picture) => !picture.complete || picture.naturalWidth === 0).length,
  );

test("one Try again reloads the picture, the legend and the pictures in the text", async ({ page, site }) => {
  for (const name of ["route-1.png", "route-2.png"])
    copyFileSync(`studies/pictures/${name}`, join(site.dataDir, name));
  const items = [{ file: "route-1.png", alt: "A route" }];
  await publishStudy(site, {
    id: "pictures",
    game: "minipacman",
    steps: [{ id: "task", title: "Look", text: "![A key](route-2.png)", legend: true, questions, items }],
  });
  await intercept(page, STIMULI, (route) => route.abort());
  await page.goto("/s/pictures");
  await giveConsent(page);
  const retry = page.getByRole("button", { name: "Try again" });
  await expect(retry).toBeVisible();
  await expect.poll(() => page.locator("img:not([data-failed])").count()).toBe(0);
  expect(await page.locator(".legend img").count()).toBeGreaterThan(2);

  await page.unroute(STIMULI);
  const legendPicture = `**${await page.locator(".legend img").first().getAttribute("src")}`;
  await intercept(page, legendPicture, (route) => route.abort());
  await retry.click();
  await expect.poll(() => brokenPictures(page)).toBe(1);
  await page.unroute(legendPicture);
  await retry.click();
  await expect.poll(() => brokenPictures(page)).toBe(0);
  await expect(retry).toHaveCount(0);
});

test.describe("a video", () => {
  const notice = (page) => page.getByText("The video could not be played");

  test.beforeEach(async ({ site }) => {
    if (site.sql("SELECT id FROM Study WHERE id = 'video'").length > 0) return;
    copyFileSync("tests/fixtures/uploads/tagged-streamed.webm", join(site.dataDir, "clip.webm"));
    const steps = [
      { id: "watch", title: "Watch", questions, items: [{ id: "clip", file: "clip.webm", alt: "A clip" }] },
      { id: "after", title: "Afterwards", questions },
    ];
    await publishStudy(site, { id: "video", steps });
  });

  test("that cannot be played is skipped with no answer, and the researcher is told", async ({
    page,
    site,
    admin,
  }) => {
    await intercept(page, STIMULI, (route) =>
      route.fulfill({ contentType: "video/webm", body: "Not a video" }),
    );
    await page.goto("/s/video");
    await giveConsent(page);
    await expect(notice(page)).toBeVisible();
    await expect(submitButton(page)).toBeDisabled();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Skip this step" }).click();
    await expect(heading(page)).toHaveText("Afterwards");
    await answerScreen(page);
    await completionCode(page);
    expect(latestAnswers(site)).toMatchObject([{ position: 1 }]);

    const [{ item }] = storedScreens(site, "video");
    await admin.goto("/admin/studies/video");
    await expect(admin.getByText(`${item} (1 participant)`)).toBeVisible();
    await admin.goto("/admin/studies/video/participants");
    await expect(admin.getByText(`Could not play ${item}`)).toBeVisible();
  });

  test("that never arrives is owned up to, and can be tried again", async ({ page, site }) => {
    await page.clock.install();
    let isHanging = true;
    await intercept(page, STIMULI, async (route) => (isHanging ? undefined : route.continue()));
    await page.goto("/s/video");
    await giveConsent(page);
    await page.clock.fastForward(30_000);
    await expect(notice(page)).toBeVisible();
    isHanging = false;
    await page.getByRole("button", { name: "Try again" }).click();
    await answerScreen(page, ["Right"]);
    await expect.poll(() => latestAnswers(site)).toMatchObject([{ position: 0, value: "Right" }]);
  });
});
