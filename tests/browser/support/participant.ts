import { expect } from "@playwright/test";
import { sha256 } from "#lib/core/common/sha256.ts";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";

// `page` may be a page or a frame locator throughout.

export async function giveConsent(page) {
  await page.getByRole("button", { name: "I agree and want to take part" }).click();
  await expect(page.locator(".progress")).toBeVisible();
}

/** The number of the screen in view, from 1, and how many there are. */
export async function currentStep(page) {
  const progress = page.locator("progress");
  return {
    step: Number(await progress.getAttribute("value")) + 1,
    steps: Number(await progress.getAttribute("max")),
  };
}

/** What a participant can see of the screen. */
export async function readScreen(page) {
  const screen = await page.locator("main").evaluate(async (main) => ({
    title: main.querySelector("h1").textContent,
    prompts: [...main.querySelectorAll("legend")].map((legend) => legend.textContent.trim()),
    pictures: await Promise.all(
      [...main.querySelectorAll(".stimulus > :is(img, video), .panels")].map(async (picture) => {
        const address = (picture.querySelector("img") ?? picture).getAttribute("src");
        return { address, copy: await window.copiedPictures?.get(address)?.text() };
      }),
    ),
  }));
  const pictures = screen.pictures.map(({ address, copy }) => (copy ? assetUrl(sha256(copy)) : address));
  return { ...screen, pictures, ...(await currentStep(page)) };
}

/** Fills in the screen: for each question an option's wording, a scale's point or typed text; by default the first option. */
export async function fillScreen(page, answers = []) {
  for (const [index, question] of (await page.locator("fieldset").all()).entries()) {
    const box = question.getByRole("textbox");
    if ((await box.count()) > 0) await box.fill(String(answers[index] ?? "1"));
    else if (answers[index] === undefined) await question.locator("label").first().click();
    else
      for (const answer of [answers[index]].flat())
        await question.locator("label").getByText(String(answer), { exact: true }).first().click();
  }
}

/** Fills in the screen and leaves it, past any feedback. */
export async function answerScreen(page, answers = []) {
  const { step } = await currentStep(page);
  const thisScreen = page.locator(`progress[value="${step - 1}"]`);
  const button = page.locator(".response button[type=submit]");
  await fillScreen(page, answers);
  const isJudged = (await button.textContent()) === "Check my answer";
  await button.click();
  const leaveFeedback = page
    .locator("main", { has: thisScreen })
    .getByRole("button", { name: /^(Next|Finish)$/ });
  if (isJudged) {
    await expect
      .poll(async () => (await thisScreen.count()) === 0 || (await leaveFeedback.count()) > 0)
      .toBe(true);
    if ((await leaveFeedback.count()) > 0) await leaveFeedback.click();
  }
  await expect(thisScreen).toHaveCount(0);
}

/** Answers screens with what `choose(screen)` returns, until the last or until `stopAfter` are done. Returns the screens. */
export async function takeScreens(page, { choose = () => [], stopAfter = Number.POSITIVE_INFINITY } = {}) {
  const seen = [];
  while (seen.length < stopAfter && (await page.locator("progress").count()) > 0) {
    const screen = await readScreen(page);
    seen.push(screen);
    await answerScreen(page, await choose(screen));
  }
  return seen;
}

export async function completionCode(page) {
  await expect(page.locator("#code")).toBeVisible();
  return page.locator("#code").textContent();
}
