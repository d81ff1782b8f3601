// Drives the participant's page of the study "within" by what a participant reads, which a kept page never changes.
import { expect } from "@playwright/test";

export const pagePathOf = (id) => `/s/within?PROLIFIC_PID=${id}&STUDY_ID=study-1&SESSION_ID=session-${id}`;

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const expectStep = (page, step) => expect(page.getByText(`Step ${step} of 16`)).toBeVisible();

export async function choose(page, option) {
  await page.locator("label").getByText(option, { exact: true }).click();
}

/** From consent to the first task, by way of a wrong try and a practice question. */
export async function begin(page) {
  await press(page, "I agree and want to take part");
  await press(page, "Next");
  await choose(page, "No");
  await press(page, "Check my answer");
  await expect(page.getByText("Tries left: 1")).toBeVisible();
  await choose(page, "Yes");
  await press(page, "Check my answer");
  await choose(page, "Right");
  await press(page, "Check my answer");
  await expect(page.getByText("It keeps to the wall.")).toBeVisible();
  await press(page, "Next");
}

/** Takes the first option of each question, and types 42 into each box. */
export async function answerSteps(page, first, last) {
  for (let step = first; step <= last; step++) {
    await expectStep(page, step);
    for (const question of await page.locator("fieldset").all()) {
      const box = question.getByRole("textbox");
      await ((await box.count()) > 0 ? box.fill("42") : question.locator("label").first().click());
    }
    await page.getByRole("button", { name: /^(Next|Finish)$/ }).click();
  }
}
