import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import sharp from "sharp";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import { completionCode, giveConsent } from "./support/participant.ts";
import { publishStudy } from "./support/studies.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const next = (page) => page.getByRole("button", { name: /^(Next|Finish)$/ });
const shown = (within) => within.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const exported = async (site, id, shape) =>
  parse(await site.xrl(["export", id, "--shape", shape]), { columns: true });
const rollout = (policy, more) => ({
  policy,
  method: "rollout",
  options: { animate: true, steps: 11, speed: 20 },
  ...more,
});
const publish = (site, id, item, questions = [], more = {}) =>
  publishStudy(site, {
    id,
    game: "minipacman",
    steps: [{ id: "watch", title: "Watch", questions, items: [item] }],
    ...more,
  });

test("an animation waits under reduced motion, steps, replays, and its events are stored", async ({
  page,
  site,
  admin,
}) => {
  const counts = ["step", "replay"].map((count) => ({ id: `${count}s`, type: "activity", count }));
  await publish(site, "moving", rollout("eat", { mustWatch: true }), counts, {
    strings: { replay: "Again" },
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await intercept(page, "**/api/stimuli/*", (route) => route.abort());
  await page.goto("/s/moving");
  await giveConsent(page);
  await expect(button(page, "Try again")).toBeVisible();
  await expect(button(page, "Play")).toBeDisabled();
  await page.unroute("**/api/stimuli/*");
  await button(page, "Try again").click();
  await expect(page.getByText("Frame 1 of 12")).toBeVisible();
  await expectAccessible(page);

  const first = await shown(page);
  await button(page, "Forward").click();
  const second = await shown(page);
  expect(second).not.toBe(first);
  await button(page, "Forward").dblclick();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("Frame 4 of 12")).toBeVisible();
  await button(page, "Back").press("Enter");
  await button(page, "Back").press("Space");
  expect(await shown(page)).toBe(second);
  await page.getByRole("slider").press("Home");
  expect(await shown(page)).toBe(first);
  await expect(next(page)).toHaveAttribute("data-waiting");
  await button(page, "Again").click();
  await expect(page.getByText("Watched to the end.")).toBeVisible();
  await next(page).click();
  await completionCode(page);

  const events = await exported(site, "moving", "events");
  expect(events.map(({ action, value }) => `${action} ${value}`.trim())).toEqual([
    ...["step 0.05", "step 0.1", "step 0.15", "step 0.1", "step 0.05", "seek 0"],
    ...["replay 0", "play 0", "end 0.55", "leave"],
  ]);
  expect((await exported(site, "moving", "long")).map(({ answer }) => answer)).toEqual(["5", "1"]);

  await admin.goto("/admin/studies/moving/stimuli");
  await admin.getByText("Play it").click();
  await button(admin, "Forward").click();
  expect(await shown(admin)).toBe(second);
  await expectAccessible(admin);
});

test("alone it starts by itself, and it stops in a hidden tab", async ({ page, site }) => {
  await publish(site, "alone", { policy: "hunt", method: "highlights", options: { animate: true } });
  await page.goto("/s/alone");
  await giveConsent(page);
  await expect(page.getByText("Clip 2 of 3")).toBeVisible({ timeout: 15_000 });
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    // Twice before a render, as when the tab is hidden just as a frame changes.
    for (const _ of [1, 2]) document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(button(page, "Play")).toBeVisible();
  await next(page).click();
  await completionCode(page);
  expect((await exported(site, "alone", "events")).map(({ action }) => action)).toEqual([
    "play",
    "pause",
    "leave",
  ]);
});

test("two side by side wait for a press, and one on request loads when opened", async ({ page, site }) => {
  await publish(site, "both", {
    sides: ["eat", "hunt"].map((name) => rollout(name, { name, mustWatch: true })),
    stimuli: [rollout("eat", { name: "more", start: 2, caption: "Another game", onRequest: "Show more" })],
  });
  await page.goto("/s/both");
  await giveConsent(page);
  const [one, two] = [1, 2].map((number) => page.getByRole("group", { name: `Option ${number}` }));
  await button(one, "Play").click();
  await expect(one.getByText("Watched to the end.")).toBeVisible();
  await expect(two.getByText("Frame 1 of 12")).toBeVisible();
  await expect(next(page)).toHaveAttribute("data-waiting");
  await button(two, "Play").click();
  await expect(next(page)).not.toHaveAttribute("data-waiting");
  await button(page, "Show more").click();
  await expect(page.getByRole("group", { name: "Another game" }).getByText("Frame 1 of 12")).toBeVisible();
});

test("the explorer plays an animation, and gives it as GIF and WebP", { tag: "@slow" }, async ({ admin }) => {
  await admin.goto("/admin/explorer");
  await admin.getByLabel("Game", { exact: true }).selectOption("minipacman");
  await admin.getByLabel("Method", { exact: true }).selectOption("rollout");
  await admin.getByText(/ options$/).click();
  await admin.getByLabel("Animate", { exact: true }).selectOption("on");
  await button(admin, "Explain").click();
  const player = admin.getByRole("group", { name: "Animation" });
  await button(player, "Play").click({ timeout: 90_000 });
  await expect(player.getByText("Frame 3 of 9")).toBeVisible();
  for (const format of ["gif", "webp"]) {
    const [file] = await Promise.all([
      admin.waitForEvent("download"),
      button(admin, `Download ${format.toUpperCase()}`).click(),
    ]);
    expect(await sharp(readFileSync(await file.path())).metadata()).toMatchObject({ format, pages: 9 });
  }
});
