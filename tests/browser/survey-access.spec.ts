import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { answerScreen, completionCode, fillScreen, giveConsent, readScreen } from "./support/participant.ts";
import { latestAnswers, publishStudy } from "./support/studies.ts";

const PHONE = { width: 320, height: 568 };

async function expectFits(page) {
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("main :is(label, button, textarea, img, .scale-ends span)")]
      .filter((element) => element.checkVisibility())
      .filter(
        (element) =>
          element.getBoundingClientRect().left < 0 || element.getBoundingClientRect().right > innerWidth,
      )
      .map((element) => element.outerHTML),
  );
  expect(overflowing).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

test("field fault 8: at 320 px every option of every screen is in view, and axe finds nothing", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("/s/pacman");
  await expect(page.getByRole("heading", { name: "Before you begin" })).toBeVisible();
  await expectAccessible(page);
  await giveConsent(page);
  const audited = new Set();
  while (await page.locator("progress").count()) {
    const { title, prompts } = await readScreen(page);
    await expectFits(page);
    // Screens with one title differ only in their picture.
    if (!audited.has(title)) {
      audited.add(title);
      if (prompts.length > 0 && !prompts[0].includes("optional")) {
        await page.getByRole("button", { name: "Next" }).click();
        await expect(page.getByText("Please answer this question.")).toHaveCount(prompts.length);
      }
      await expectAccessible(page);
    }
    await answerScreen(page);
  }
  await completionCode(page);
  await expectFits(page);
  await expectAccessible(page);
  expect(audited.size).toBe(8);
});

test("an explanation is enlarged where it stands, and covers nothing", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/s/pacman");
  await giveConsent(page);
  await answerScreen(page);
  const boardWidth = async () => (await page.locator(".tile > img").first().boundingBox()).width;
  expect(await boardWidth()).toBe(165);
  await page.getByRole("button", { name: "Enlarge" }).click();
  await expect.poll(boardWidth).toBe(PHONE.width - 24);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectFits(page);
  await page.keyboard.press("Enter");
  await expect.poll(boardWidth).toBe(165);
});

test("a picture can be enlarged on a phone, and the keyboard scrolls and closes it", async ({
  page,
  site,
}) => {
  copyFileSync("studies/pictures/route-1.png", join(site.dataDir, "route.png"));
  const items = [{ file: "route.png", alt: "A route" }];
  await publishStudy(site, { id: "one-picture", steps: [{ id: "look", title: "Look", items }] });
  await page.setViewportSize(PHONE);
  await page.goto("/s/one-picture");
  await giveConsent(page);
  await page.getByRole("button", { name: "Enlarge" }).click();
  expect((await page.getByRole("dialog").getByRole("img").boundingBox()).width).toBeGreaterThan(850);
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect
    .poll(() => page.locator(".enlarged section").evaluate((section) => section.scrollLeft))
    .toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Enlarge" })).toBeFocused();
});

test("the whole study can be taken by keyboard alone", { tag: "@slow" }, async ({ page, site }) => {
  const tabTo = async (selector) => {
    for (
      let presses = 0;
      !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
      presses++
    ) {
      expect(presses, `Tab reaches ${selector}`).toBeLessThan(8);
      await page.keyboard.press("Tab");
    }
  };
  await page.goto("/s/pacman");
  await expect(page.getByRole("heading", { name: "Before you begin" })).toBeFocused();
  await tabTo(".primary");
  await page.keyboard.press("Enter");
  for (let step = 1; step <= 26; step++) {
    await expect(page.getByText(`Step ${step} of 26`)).toBeVisible();
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    if (step === 2 || step === 4 || step === 24) await expectAccessible(page);
    for (const index of (await readScreen(page)).prompts.keys()) {
      await tabTo(`[name="question-${index}"]`);
      await page.keyboard.press(step === 26 ? "k" : "ArrowDown");
    }
    await tabTo("[type=submit]");
    await expect(page.locator("main [type=submit]")).toBeEnabled();
    await page.keyboard.press("Enter");
  }
  await completionCode(page);
  expect(latestAnswers(site).map(({ value }) => value)).toEqual([
    ...Array(20).fill("Eat"),
    ...Array(8).fill("2"),
    "k",
  ]);
});

test("every type of question works on a phone, right to left, in the study's own words, and runs no script", {
  tag: "@slow",
}, async ({ page, site }) => {
  const hostile = '<img src=x onerror="window.ran=1">';
  const questions = [
    { id: "a", type: "multiple-choice", prompt: hostile, options: [hostile, "Green", "Blue"] },
    { id: "b", type: "likert", prompt: "Eleven points", points: 11 },
    { id: "c", type: "likert", prompt: "Named points", labels: ["Never", "Sometimes", "Always"] },
    { id: "d", type: "number", prompt: "How many?", min: 0, max: 10, unit: "moves" },
    { id: "e", type: "text", prompt: "Why?", maxLength: 5 },
  ];
  await publishStudy(site, {
    id: "arabic",
    language: "ar",
    direction: "rtl",
    design: { labelNames: [hostile] },
    strings: { agree: "أوافق", finish: "إنهاء", numberTooHigh: "الحد {max}" },
    steps: [
      {
        id: "all",
        title: "{label}",
        perCondition: true,
        text: `{label} <script>window.ran=1</script> [link](javascript:window.ran=1)`,
        questions,
      },
    ],
  });
  await page.setViewportSize(PHONE);
  await page.goto("/s/arabic");
  await page.getByRole("button", { name: "أوافق" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(hostile);
  expect(await page.evaluate(() => [document.documentElement.lang, document.dir])).toEqual(["ar", "rtl"]);
  await expect(page.locator("main :is(img, script, a)")).toHaveCount(0);

  await fillScreen(page, [[hostile, "Blue"], 11, "Sometimes", "12", "too long"]);
  await page.getByRole("button", { name: "إنهاء" }).click();
  await expect(page.locator(".fault")).toHaveText([
    "الحد 10",
    "Please shorten this to 5 characters. It has 8.",
  ]);
  await expectFits(page);
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "How many?" }).fill("2,5");
  await page.getByRole("textbox", { name: "Why?" }).fill("لأن");
  await page.getByRole("button", { name: "إنهاء" }).click();
  await completionCode(page);
  expect(latestAnswers(site).map(({ value }) => value)).toEqual([
    `${hostile} | Blue`,
    "11",
    "2",
    "2.5",
    "لأن",
  ]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
