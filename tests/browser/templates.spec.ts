import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { parse } from "yaml";
import { seededRandom } from "#explainers/math/random.ts";
import { expectAccessible } from "./support/axe.ts";
import { createStudy, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { completionCode, giveConsent } from "./support/participant.ts";

/** The cells of each, and the actions that its stimuli must log in some cell. */
const TEMPLATES = {
  "summaries-and-saliency": { cells: 4, actions: ["end"] },
  counterfactuals: { cells: 3, actions: ["slide"] },
  "pick-an-agent": { cells: 1, actions: ["end", "play"] },
  "predict-then-see": { cells: 4, actions: [] },
  "ask-why": { cells: 4, actions: ["open"] },
  "before-and-after": { cells: 5, actions: [] },
  team: { cells: 5, actions: [] },
  "think-first": { cells: 4, actions: ["open"] },
};
const MADE_ON_PURPOSE = ["end", "open", "play", "slide"];
/** A press that follows another sooner than this is dropped. */
const REPEAT_MS = 700;
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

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

async function takePart(page, { random, checks, inspect }) {
  const [answers, actions] = [[], []];
  const progress = page.locator("progress");
  for (;;) {
    await expect(page.locator("main:has(progress) .screen h1, #code")).toBeVisible();
    if ((await progress.count()) === 0) return { answers, actions, code: await completionCode(page) };
    const position = Number(await progress.getAttribute("value"));
    actions.push(...(await useStimuli(page)).map((action) => [position, action]));
    answers.push(...(await answerQuestions(page, { random, checks })).map((answer) => [position, answer]));
    await inspect(page);
    await goOn(page, position);
  }
}

/** Every screen must fit, and the first of each kind is checked by axe. */
function inspector() {
  const kinds = new Set();
  return async (page) => {
    const { kind, overflow } = await page.evaluate(() => ({
      kind: [
        innerWidth,
        ...new Set(
          [...document.querySelectorAll(".screen *")].map(
            (part) => `${part.localName}.${part.getAttribute("class")}`,
          ),
        ),
      ]
        .sort()
        .join(),
      overflow: document.documentElement.scrollWidth - innerWidth,
    }));
    expect(overflow).toBeLessThanOrEqual(0);
    if (kinds.has(kind)) return;
    kinds.add(kind);
    if (page.viewportSize().width === PHONE.width) await expectAccessible(page);
  };
}

for (const [template, { cells, actions }] of Object.entries(TEMPLATES)) {
  test(`${template} is completed in every cell, and every answer and event is exported`, {
    tag: "@slow",
  }, async ({ newVisitor, site }) => {
    test.slow();
    await site.xrl(["study", "init", `${template}.yaml`, "--template", template]);
    await site.xrl(["study", "publish", `${template}.yaml`]);
    const { steps, recruitment } = parse(readFileSync(join(site.dataDir, `${template}.yaml`), "utf8"));
    const checks = new Map(
      steps
        .filter(({ purpose }) => purpose === "comprehension" || purpose === "attention")
        .flatMap(({ questions }) => questions.map(({ prompt, answer }) => [prompt, String(answer)])),
    );

    // A study of one cell is taken twice, so that it too is seen at both widths.
    const pages = [];
    for (let visitor = 0; visitor < Math.max(cells, 2); visitor++) {
      const page = await newVisitor({ viewport: visitor === 0 ? PHONE : DESKTOP });
      await page.clock.install();
      // Or an animation that is alone would start unasked.
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(`/s/${template}`);
      await giveConsent(page);
      pages.push(page);
    }
    const inspect = inspector();
    const people = await Promise.all(
      pages.map((page, visitor) =>
        takePart(page, { random: seededRandom(template, visitor), checks, inspect }),
      ),
    );
    for (const page of pages)
      await expect(page.getByText(/^Your bonus: £\d\.\d\d$/)).toHaveCount(recruitment.bonus ? 1 : 0);

    const [long, events] = await Promise.all(
      ["long", "events"].map(async (shape) =>
        parseCsv(await site.xrl(["export", template, "--shape", shape, "--identify"]), { columns: true }),
      ),
    );
    expect(new Set(long.map(({ cell }) => cell)).size).toBe(cells);
    expect(new Set(long.map(({ status }) => status))).toEqual(new Set(["completed"]));
    for (const person of people) {
      const isTheirs = (row) => row.completion_code === person.code;
      const stored = long
        .filter((row) => isTheirs(row) && row.outcome !== "not-asked" && row.type !== "activity")
        .map(({ position, type, answer, sides }) => [
          Number(position),
          type === "stimulus-choice"
            ? sides.split(" | ").indexOf(answer)
            : answer.split(" | ").sort().join(" | "),
        ]);
      expect(stored).toEqual(person.answers);
      const logged = events.filter((row) => isTheirs(row) && MADE_ON_PURPOSE.includes(row.action));
      expect(logged.map(({ position, action }) => [Number(position), action])).toEqual(person.actions);
    }
    expect(MADE_ON_PURPOSE.filter((action) => events.some((row) => row.action === action))).toEqual(actions);
  });
}

test("the editor offers every template, and publishes one with its files", { tag: "@slow" }, async ({
  admin,
}) => {
  await admin.goto("/admin/new");
  await expect(admin.getByRole("radio", { name: /\bAfter .*, 20\d\d\.$/ })).toHaveCount(
    Object.keys(TEMPLATES).length,
  );
  await admin.setViewportSize(PHONE);
  expect(await admin.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await admin.setViewportSize(DESKTOP);
  await createStudy(admin, { from: "Ask why, and why not", title: "From the editor" });
  await expect(admin.getByText("No mistakes, and no warnings.")).toBeVisible();
  await publish(admin, 1);
});
