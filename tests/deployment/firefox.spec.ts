// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import puppeteer from "puppeteer-core";
import { findProgram } from "#scripts/setup/programs.js";
import { Site } from "../browser/support/site.ts";
import { publishStudy } from "../browser/support/studies.ts";

const COMMENT = "Grüße aus Firefox";

/** Chooses a different option on each screen, and gives their wording. */
async function fillScreen(page, step) {
  const chosen = [];
  for (const question of await page.$$("fieldset")) {
    const box = await question.$("textarea");
    const options = await question.$$("label");
    if (box) await box.type(COMMENT);
    else {
      const option = options[step % options.length];
      await option.click();
      chosen.push(await option.evaluate((label) => label.textContent.trim()));
    }
  }
  return chosen;
}

/** Lets an animation play to its end, and gives the number of colours in its last frame. */
async function watchAnimation(page, site) {
  const options = { animate: true, steps: 3, speed: 10 };
  const items = [{ policy: "eat", method: "rollout", options, mustWatch: true }];
  await publishStudy(site, {
    id: "moving",
    game: "minipacman",
    steps: [{ id: "watch", title: "Watch", items }],
  });
  await page.goto(`${site.url}/s/moving`);
  await page.locator('button:not([aria-disabled="true"])::-p-text(I agree and want to take part)').click();
  await (await page.waitForSelector("canvas")).scrollIntoView();
  await page.waitForSelector("::-p-text(Watched to the end.)");
  return page.$eval("canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

test("in Firefox, a participant takes the paper's study, through a reload, and every answer is stored; and an animation plays", async () => {
  const site = await new Site().start();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("Firefox") });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const failures = [];
    page.on("pageerror", (error) => failures.push(error.message));
    await page.goto(`${site.url}/s/pacman`);
    await page.locator('button:not([aria-disabled="true"])::-p-text(I agree and want to take part)').click();
    const steps = await (await page.waitForSelector("progress")).evaluate((progress) => progress.max);

    const chosen = [];
    for (let step = 0; step < steps; step++) {
      await page.waitForSelector(`progress[value="${step}"]`);
      if (step === 10) {
        await page.reload();
        await page.waitForSelector(`progress[value="${step}"]`);
      }
      await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
      chosen.push(...(await fillScreen(page, step)));
      await page.locator('.response button[type=submit]:not([aria-disabled="true"])').click();
    }
    const code = await (await page.waitForSelector("#code")).evaluate((element) => element.textContent);

    const rows = parse(await site.xrl(["export", "pacman", "--identify"]), { columns: true });
    expect(chosen.length).toBeGreaterThan(20);
    expect(rows.map(({ answer }) => answer).filter((answer) => answer !== COMMENT)).toEqual(chosen);
    expect(rows.at(-1)).toMatchObject({ answer: COMMENT, status: "completed", completion_code: code });
    expect(await watchAnimation(page, site)).toBeGreaterThan(4);
    expect(failures).toEqual([]);
  } finally {
    await browser.close();
    await site.remove();
  }
});
