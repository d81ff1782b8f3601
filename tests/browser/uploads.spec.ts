import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createStudy } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";

test("a participant can seek in a cleaned video, and sees a cleaned SVG", { tag: "@slow" }, async ({
  site,
  page,
}) => {
  // Playwright's own Chromium has no H.264.
  const playsMp4 = await page.evaluate(() => MediaSource.isTypeSupported('video/mp4; codecs="avc1.64000a"'));
  const widths = { "tagged-streamed.webm": 64, ...(playsMp4 && { "tagged-rotated.mp4": 48 }) };
  const names = [...Object.keys(widths), "matplotlib.svg"];
  const items = names.map((name) => ({ file: resolve("tests/fixtures/uploads", name), alt: "A test card" }));
  const study = {
    format: "xrl-study/1",
    id: "clips",
    title: "Clips",
    conditions: [{ id: "one" }],
    consent: "Agree?",
  };
  const file = join(site.dataDir, "clips.json");
  writeFileSync(file, JSON.stringify({ ...study, steps: [{ id: "watch", title: "Watch", items }] }));
  await site.xrl(["study", "publish", file]);
  await intercept(page, "**/api/stimuli/*", (route) => route.abort());
  await page.goto("/s/clips");
  await page.getByRole("button", { name: "I agree" }).click();

  await test.step("a video that has not loaded cannot be passed", async () => {
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Next" })).toBeDisabled();
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
  });

  for (const [index, width] of Object.values(widths).entries()) {
    await page.getByText(`Step ${index + 1} of ${names.length}`).waitFor();
    const video = page.locator("video");
    await expect(video).toHaveJSProperty("videoWidth", width);
    const landedAt = await video.evaluate((element) => {
      element.currentTime = 2.2;
      return new Promise((done) => element.addEventListener("seeked", () => done(element.currentTime)));
    });
    expect(landedAt).toBeCloseTo(2.2);
    await page.getByRole("button", { name: "Next" }).click();
  }
  await expect(page.getByAltText("A test card").first()).toHaveJSProperty("naturalWidth", 192);

  await test.step("clearing the browser's storage on the way does not cost the code", async () => {
    await page.evaluate(() => localStorage.clear());
    await page.getByRole("button", { name: "Finish" }).click();
    await expect(page.locator("#code")).toBeVisible();
  });
});

test("a video that some browsers cannot play is flagged when it is uploaded, and after a reload", async ({
  admin,
}) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Videos" });
  await admin.getByRole("button", { name: "Uploads", exact: true }).click();
  const files = ["h264-444.mp4", "tagged-rotated.mp4"].map((name) => `tests/fixtures/uploads/${name}`);
  await admin.getByLabel("Upload files").setInputFiles(files);
  await expect(admin.getByText("Replace tagged-rotated.mp4")).toBeVisible({ timeout: 60_000 });
  const warning = admin.getByRole("status").filter({ hasText: "cannot play" });
  await expect(warning).toHaveText([/h264-444.mp4: its picture is H.264 in 4:4:4.*ffmpeg -i h264-444.mp4/]);
  await admin.reload();
  await admin.getByRole("button", { name: "Uploads", exact: true }).click();
  await expect(warning).toHaveCount(1);
});
