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
} from "./support/lesson.ts";
import { completionCode, fillScreen } from "./support/participant.ts";
import { latestAnswers } from "./support/studies.ts";

test.use({ hasTouch: true });
test.beforeEach(async ({ page, site }) => {
  await publishLesson(site);
  await page.clock.install();
});

/** Stops the page's clock, so that the presses in `act` come close together however slow the machine is. */
async function inOneMoment(page, act) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await act();
  await page.clock.resume();
}

/** Each makes the first press or a repeat of it, at one spot or on what has the focus. */
const PRESSES = {
  "a double click": async (page, { x, y }, clickCount) => {
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  },
  "two single clicks": (page, { x, y }) => page.mouse.click(x, y),
  "a double tap": (page, { x, y }) => page.touchscreen.tap(x, y),
};

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The worst layout, which some window size or wording gives: the next thing appears right under the pointer. */
function placeUnder(locator, { x, y }) {
  return locator.evaluate(
    (element, spot) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const moved = element.closest("dialog") ?? element;
      moved.style.translate = `${spot.x - left - width / 2}px ${spot.y - top - height / 2}px`;
    },
    { x, y },
  );
}

for (const [name, press] of Object.entries(PRESSES)) {
  test(`${name} neither leaves for the recruiter, skips a page or feedback, nor erases a study`, async ({
    page,
    site,
  }) => {
    const button = (label) => page.getByRole("button", { name: label });
    const pressTwice = (first, second) =>
      inOneMoment(page, async () => {
        const spot = await centreOf(first);
        await press(page, spot, 1);
        await placeUnder(second, spot);
        await press(page, spot, 2);
        await press(page, spot, 3);
        await page.locator("[style*=translate]").evaluateAll((moved) => {
          for (const element of moved) element.style.translate = "";
        });
      });
    // Answered inside the browser: nothing leaves the machine.
    await intercept(page, "https://app.prolific.com/**", (route) => route.fulfill({ body: "Left" }));
    await page.goto(newLink());
    await pressTwice(
      button("I do not want to take part"),
      page.getByRole("link", { name: "Return to Prolific" }),
    );
    await expect(page.getByRole("link", { name: "Return to Prolific" })).toBeEnabled();

    await beginLesson(page, "Welcome");
    await pressTwice(button("Next"), page.locator("main", { hasText: "Rules" }).getByRole("button"));
    await expect(submitButton(page)).toBeEnabled();
    await expect(heading(page)).toHaveText("Rules");

    await goOnTo(page, "Practice");
    await fillScreen(page, ["Left"]);
    await pressTwice(button("Check my answer"), button("Next"));
    await expect(submitButton(page)).toBeEnabled();
    await expect(page.getByText("The answer is: Right")).toBeVisible();
    if (name === "two single clicks") await submitButton(page).click();
    else
      await pressTwice(
        button("Next"),
        page.locator("main", { hasText: "Task" }).locator(".options label").first(),
      );
    await expect(heading(page)).toHaveText("Task");
    await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);

    await goOnTo(page);
    await completionCode(page);
    await pressTwice(button("Withdraw from the study"), button("Withdraw and erase my answers"));
    await expect(button("Withdraw and erase my answers")).toBeEnabled();
    expect(latestAnswers(site)).toHaveLength(5);
  });
}

for (const key of ["Enter", "Space"]) {
  test(`${key}, repeated quickly or slowly, spends one comprehension try, and the same answer can still be given anew`, async ({
    page,
  }) => {
    await beginLesson(page, "Check");
    await fillScreen(page, ["Left"]);
    await submitButton(page).focus();
    await inOneMoment(page, async () => {
      await page.keyboard.press(key);
      await expect(page.getByText("Tries left: 1")).toBeVisible();
      await page.keyboard.press(key);
    });
    await expect(submitButton(page)).toBeEnabled();
    await page.keyboard.press(key);
    await expect(page.getByText("You have just tried this answer")).toBeVisible();
    await page.reload();
    await submitButton(page).click();
    await expect(page.getByText("You have just tried this answer")).toBeVisible();
    await checkAnswer(page, "Left");
    await expect(heading(page)).toHaveText("The study ends here");
  });
}

test("a held Enter does not pass over feedback, however long it is held", async ({ page }) => {
  await beginLesson(page, "Practice");
  await fillScreen(page, ["Left"]);
  await submitButton(page).focus();
  await page.keyboard.down("Enter");
  await expect(page.getByRole("button", { name: "Next" })).toBeEnabled();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByRole("button", { name: "Next" })).toBeEnabled();
  await expect(heading(page)).toHaveText("Practice");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Task");
});
