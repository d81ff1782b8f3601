import { expect } from "@playwright/test";
import { completionCode } from "./participant.ts";

/** A press that follows another sooner than this is dropped. */
const REPEAT_MS = 700;

/** Plays every video, steps through every animation, slides every slider and asks all that may be asked. Gives the actions, in order. */
async function useStimuli(page) {
  const actions = [];
  for (const video of await page.locator("main video").all()) {
    await video.evaluate(async (player) => {
      const ended = new Promise((resolve) => player.addEventListener("ended", resolve));
      Object.assign(player, { muted: true, playbackRate: 16 });
      await player.play();
      await ended;
    });
    actions.push("play", "end");
  }
  for (const clips of await page.locator(".clips").all()) {
    const steps = Number(await clips.getByRole("slider").getAttribute("max"));
    const forward = clips.getByRole("button", { name: "Forward", exact: true });
    await expect(forward).toBeEnabled();
    for (let step = 0; step < steps; step++) await forward.press("Enter");
    actions.push("end");
  }
  for (const slider of await page.locator(".stimuli input[type=range]:not(.clips *)").all()) {
    await slider.press("End");
    actions.push("slide");
  }
  const request = page.locator(".on-request > button:not([data-waiting])");
  while ((await request.count()) > 0) {
    await page.clock.fastForward(REPEAT_MS);
    await request.last().click();
    actions.push("open");
  }
  return actions;
}

/** Answers at random, except for the checks. A choice between sides is given as its place. */
async function answerQuestions(page, { random, checks }) {
  const given = [];
  const questions = page.locator(".response fieldset");
  // An answer may bring up another question.
  for (let index = 0; index < (await questions.count()); index++) {
    const question = questions.nth(index);
    const { prompt, type, labels } = await question.evaluate((fieldset) => ({
      prompt: fieldset.querySelector("legend").textContent.trim(),
      type: fieldset.querySelector("input, textarea").type,
      labels: [...fieldset.querySelectorAll("label")].map((label) => label.textContent.trim()),
    }));
    if (type === "radio" || type === "checkbox") {
      const values = labels.map((label) => label.match(/^\d/)?.[0] ?? label);
      const places = checks.has(prompt)
        ? [values.indexOf(checks.get(prompt))]
        : random.shuffled([...labels.keys()]).slice(0, type === "radio" ? 1 : 2);
      for (const place of places) await question.locator("label").nth(place).click();
      const isSide = /^(Player|Video) \d$/.test(labels[0]);
      given.push(
        isSide
          ? places[0]
          : places
              .map((place) => values[place])
              .sort()
              .join(" | "),
      );
    } else {
      const number = String(18 + random.below(60));
      const typed = type === "textarea" ? `Reason ${number}, in "my" words` : number;
      await question.locator("input, textarea").fill(typed);
      given.push(typed);
    }
  }
  return given;
}

/** Leaves the screen, through any wait and any feedback. */
async function goOn(page, position) {
  const press = (at) => {
    if (!document.querySelector(`progress[value="${at}"]`)) return "left";
    const wait = document.querySelector("[role=timer]")?.textContent.match(/go on in (\d+)/);
    if (wait) return Number(wait[1]);
    document.querySelector(".response button[type=submit]")?.click();
    return 0;
  };
  const tryToLeave = async () => {
    await page.clock.fastForward(REPEAT_MS);
    const seconds = await page.evaluate(press, position);
    if (seconds > 0) await page.clock.fastForward(seconds * 1000);
    return page.locator(`progress[value="${position}"]`).count();
  };
  await expect.poll(tryToLeave, { intervals: [20, 50, 100], timeout: 60_000 }).toBe(0);
}

/** For a page whose clock is installed. `checks` holds the right answer to each check, by its prompt. */
export async function takePart(page, { random, checks, inspect }) {
  const [answers, actions] = [[], []];
  const progress = page.locator("progress");
  for (;;) {
    await expect(page.locator("main:has(progress) .screen h1, #code")).toBeVisible();
    if ((await progress.count()) === 0) return { answers, actions, code: await completionCode(page) };
    const position = Number(await progress.getAttribute("value"));
    actions.push(...(await useStimuli(page)).map((action) => [position, action]));
    answers.push(...(await answerQuestions(page, { random, checks })).map((answer) => [position, answer]));
    await inspect(page, position);
    await goOn(page, position);
  }
}

export function checksOf({ steps }) {
  return new Map(
    steps
      .filter(({ purpose }) => purpose === "comprehension" || purpose === "attention")
      .flatMap(({ questions, items }) =>
        questions.map(({ prompt, answer }) => [prompt, String(answer ?? items[0].answer)]),
      ),
  );
}
