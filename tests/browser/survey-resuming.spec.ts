import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import {
  beginLesson,
  checkAnswer,
  goOnTo,
  heading,
  newLink,
  publishLesson,
  submitButton,
  withdraw,
} from "./support/lesson.ts";
import { answerScreen, completionCode, fillScreen } from "./support/participant.ts";
import { latestAnswers } from "./support/studies.ts";

test.beforeEach(({ site }) => publishLesson(site));

const storedValues = (site) => latestAnswers(site).map(({ value }) => value);
const onDevice = (page) => page.evaluate(() => JSON.stringify(localStorage));

test("a reload keeps the tries left, the feedback and what was typed", async ({ page, site }) => {
  await beginLesson(page, "Check");
  await checkAnswer(page, "Left");
  await expect(page.getByText("Tries left: 1")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Tries left: 1")).toBeVisible();
  await checkAnswer(page, "Right");
  await expect(heading(page)).toHaveText("Practice");

  await checkAnswer(page, "Left");
  await expect(page.getByText("As we said.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("That is not right. The answer is: Right")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Left" })).toBeChecked();
  await submitButton(page).click();
  await expect(heading(page)).toHaveText("Task");
  await page.reload();
  await expect(heading(page)).toHaveText("Task");

  await goOnTo(page, "Typing");
  await fillScreen(page, ["2,5", "A long\nthought"]);
  await page.reload();
  await expect(page.getByRole("textbox", { name: "How many?" })).toHaveValue("2,5");
  await submitButton(page).click();
  await completionCode(page);
  expect(storedValues(site)).toEqual(["Right", "Left", "Right", "2.5", "A long\nthought"]);
  expect(await onDevice(page)).not.toContain("thought");
});

test("typed text is not shown to the next participant, and withdrawing erases it from every tab", async ({
  page,
  context,
}) => {
  await beginLesson(page, "Typing");
  await fillScreen(page, ["1", "A private matter"]);
  const other = await context.newPage();
  await beginLesson(other, "Typing");
  await expect(other.getByRole("textbox", { name: "Why?" })).toHaveValue("");
  expect(await onDevice(other)).toContain("private");

  await other.goto(page.url());
  await withdraw(other);
  await expect(heading(page)).toHaveText("You have withdrawn");
  expect(await onDevice(page)).not.toContain("private");
});

test("a stale tab that declines, or changes an answer, is told what stands", async ({
  page,
  context,
  site,
}) => {
  const link = newLink();
  const stale = await context.newPage();
  await stale.goto(link);
  await expect(heading(stale)).toHaveText("Before you begin");
  await beginLesson(page, "Task", link);
  await stale.getByRole("button", { name: "I do not want to take part" }).click();
  await expect(stale.locator(".notice")).toContainText(
    /already agreed .* are stored\. To erase them, choose “Withdraw from the study”/,
  );
  await expectAccessible(stale);

  await goOnTo(page, "Typing");
  await expect.poll(() => storedValues(site)).toHaveLength(3);
  await stale.getByRole("radio", { name: "Left" }).check();
  await submitButton(stale).click();
  await expect(stale.locator(".notice")).toContainText("Your answer to step 5 was not saved");

  await goOnTo(page);
  await completionCode(page);
  await answerScreen(stale, ["4", "Second thoughts"]);
  await completionCode(stale);
  await expect(stale.locator(".notice")).toContainText("Your answer to step 6 was not saved");
  expect(storedValues(site)).toEqual(["Right", "Right", "Right", "3", "Because"]);
});

test("offline, practice can be left without its feedback, or waited for", async ({ page, context, site }) => {
  const practiseOffline = async () => {
    await beginLesson(page, "Practice");
    await context.setOffline(true);
    await checkAnswer(page, "Left");
    await expect(page.getByText("We cannot check this answer just now")).toBeVisible();
    expect((await page.content()) + (await onDevice(page))).not.toMatch(/As we|The answer is: Right/);
  };
  await practiseOffline();
  await page.getByRole("button", { name: "Next" }).click();
  await goOnTo(page);
  await context.setOffline(false);
  await completionCode(page);
  expect(storedValues(site)).toEqual(["Right", "Left", "Right", "3", "Because"]);

  await practiseOffline();
  await context.setOffline(false);
  await expect(page.getByText("The answer is: Right")).toBeVisible();
});

test.describe("a study that leads back by itself", () => {
  const BACK = "https://app.prolific.com/submissions/complete?cc=DONE";
  const MINUTE = 60_000;

  test.beforeEach(async ({ page, site }) => {
    const recruitment = { source: "prolific", idParameter: "id", returnAfterSeconds: 60 };
    await publishLesson(site, { id: "brisk", recruitment });
    // Answered inside the browser: nothing leaves the machine.
    await intercept(page, BACK, (route) =>
      route.fulfill({ contentType: "text/html", body: "<h1>Recruiter</h1>" }),
    );
    await page.clock.install();
    await beginLesson(page, "Typing", newLink("brisk"));
  });

  test("does so only once all is saved, and not again after Back", async ({ page, context, site }) => {
    await context.setOffline(true);
    await goOnTo(page);
    await page.clock.fastForward(2 * MINUTE);
    await expect(heading(page)).toHaveText("Saving your answers…");
    await context.setOffline(false);
    await expect(page.getByRole("timer")).toContainText("We will take you back to Prolific in");
    await expectAccessible(page);
    await page.clock.fastForward(MINUTE);
    await expect(page).toHaveURL(BACK);
    expect(storedValues(site)).toHaveLength(5);
    await page.goBack();
    expect(await completionCode(page)).toBe("DONE");
    await expect(page.getByRole("timer")).toHaveCount(0);
  });

  test("waits for someone who thinks of withdrawing, who then keeps the code and the way back", async ({
    page,
  }) => {
    await goOnTo(page);
    await expect(page.getByRole("timer")).toBeVisible();
    await page.getByRole("button", { name: "Withdraw from the study" }).click();
    await page.clock.fastForward(2 * MINUTE);
    await page.getByRole("button", { name: "Withdraw and erase my answers" }).click();
    await expect(heading(page)).toHaveText("You have withdrawn");
    expect(await completionCode(page)).toBe("DONE");
    await page.getByRole("link", { name: "Return to Prolific" }).click();
    await expect(page).toHaveURL(BACK);
  });
});
