import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import { answerScreen, completionCode, fillScreen, giveConsent } from "./support/participant.ts";
import { publishStudy } from "./support/studies.ts";

const choice = (id, more) => ({ id, type: "choice", prompt: `${id}?`, options: ["Yes", "No"], ...more });
const step = (id, questions, more) => ({ id, title: `Title ${id}`, questions, ...more });
const next = (page) => page.getByRole("button", { name: /^(Next|Finish)$/ });
const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
const exported = async (site, id, shape = "long") =>
  parse(await site.xrl(["export", id, "--shape", shape]), { columns: true });
const answersOf = async (site, id) =>
  (await exported(site, id)).map((row) => `${row.measure} ${row.outcome} ${row.answer}`.trim());

async function begin(page, site, id, steps, more) {
  for (const [name, file] of [
    ["a.png", "studies/pictures/route-1.png"],
    ["b.png", "studies/pictures/route-2.png"],
    ["clip.webm", "tests/fixtures/uploads/three-seconds.webm"],
  ])
    copyFileSync(file, join(site.dataDir, name));
  await publishStudy(site, { id, steps, ...more });
  await page.goto(`/s/${id}`);
  await giveConsent(page);
}

test("a stage comes only once the one before is saved, through a cut network, a reload and a second tab", async ({
  page,
  context,
  site,
}) => {
  const stages = [
    { id: "first", ask: ["pick"] },
    { id: "then", title: "Advised", show: ["tip"], ask: ["pick", "sure"] },
  ];
  const questions = [choice("pick", { credit: 2 }), { id: "sure", type: "slider", prompt: "How sure?" }];
  const items = [{ answer: "No", stimuli: [{ name: "tip", passage: "The tip is No." }] }];
  const bodies = [];
  context.on(
    "response",
    (reply) => reply.url().includes("/api/") && bodies.push(reply.text().catch(() => "")),
  );
  await begin(
    page,
    site,
    "staged",
    [step("task", questions, { stages, items, showPoints: true }), step("end", [])],
    {
      recruitment: { bonus: { perCredit: 0.25, currency: "GBP" } },
    },
  );
  const other = await context.newPage();
  await other.goto(page.url());
  await heading(other, "Title task");

  await intercept(context, "**/answer", (route) => route.abort());
  await answerScreen(page, ["Yes"]);
  await expect(page.getByText("We cannot reach the server.")).toBeVisible();
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await heading(page, "Saving your answers…");
  expect((await Promise.all(bodies)).join()).not.toMatch(/The tip|How sure|Advised/);
  await context.unroute("**/answer");
  await expect(page.getByText("The tip is No.")).toBeVisible();

  await answerScreen(other, ["No"]);
  await expect(other.getByText("Your answer to step 1 was not saved.")).toBeVisible();
  await heading(other, "Advised");
  await other.close();

  await page.getByText("No", { exact: true }).click();
  await page.getByRole("slider").press("End");
  await page.getByRole("button", { name: "Check my answer" }).click();
  await expect(page.getByText("Points for this answer: 2.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Points for this answer: 2.")).toBeVisible();
  await next(page).click();
  await heading(page, "Title end");
  await next(page).click();
  await completionCode(page);
  await expect(page.getByText("Your bonus: £0.50")).toBeVisible();
  expect(await answersOf(site, "staged")).toEqual([
    "pick-first answered Yes",
    "pick answered No",
    "sure answered 100",
  ]);
});

test("branches are followed offline, and a tab that took another is led back", async ({
  page,
  context,
  site,
}) => {
  const only = (is) => ({ when: { question: "played", is } });
  await begin(page, site, "branched", [
    step("about", [choice("played"), { id: "years", type: "number", prompt: "Years?", ...only("Yes") }]),
    step("rules", [], { instructions: true, text: "Rules for beginners.", ...only("No") }),
    step("expert", [choice("won")], only("Yes")),
    step("last", [choice("liked"), choice("again", only("Yes"))]),
  ]);
  const other = await context.browser().newPage();
  const token = await page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.includes("/token/")),
  );
  await other.addInitScript(([key, value]) => localStorage.setItem(key, value), token);
  await other.goto(page.url());
  await heading(other, "Title about");

  await fillScreen(page, ["Yes"]);
  await expect(page.getByRole("textbox", { name: "Years?" })).toBeVisible();
  await answerScreen(page, ["Yes", "4"]);
  await heading(page, "Title expert");

  await other.context().setOffline(true);
  await answerScreen(other, ["No"]);
  await heading(other, "Title rules");
  await answerScreen(other);
  await heading(other, "Title last");
  await expect(other.locator("fieldset")).toHaveCount(1);
  await expect(other.getByText("Read the instructions again")).toBeVisible();
  await other.context().setOffline(false);
  await heading(other, "Title expert");
  await answerScreen(other, ["No"]);
  await expect(other.locator("fieldset")).toHaveCount(2);
  await expect(other.getByText("Read the instructions again")).toHaveCount(0);
  await answerScreen(other, ["Yes", "No"]);
  await completionCode(other);
  await other.close();
  expect(await answersOf(site, "branched")).toEqual([
    "played answered Yes",
    "years answered 4",
    "won answered No",
    "liked answered Yes",
    "again answered No",
  ]);
});

test("Next waits for the least time, and a time limit outlasts a reload and keeps what was entered", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await begin(page, site, "timed", [
    step("wait", [], { leastTime: 60 }),
    step("hurry", [choice("one"), choice("two")], { timeLimit: 120 }),
    step("end", []),
  ]);
  await expect(page.getByRole("timer")).toHaveText(/You can go on in \d+\ss\./);
  await next(page).click({ force: true });
  await heading(page, "Title wait");
  await page.clock.fastForward(61_000);
  await next(page).click();
  await heading(page, "Title hurry");
  await page.locator("fieldset").first().getByText("No").click();
  await page.clock.fastForward(80_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/Time left: 0:[0-4]\d/);
  await expectAccessible(page);
  await page.clock.fastForward(41_000);
  await heading(page, "Title end");
  await expect(page.getByText("The time for the last step ran out.")).toBeVisible();
  await next(page).click();
  await completionCode(page);
  expect(await answersOf(site, "timed")).toEqual(["one timed-out No", "two timed-out"]);
});

test("the new questions work on a phone and by keyboard", async ({ newVisitor, site }) => {
  const page = await newVisitor({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const rows = ["easy", "hard"].map((id) => ({ id, prompt: `It was ${id}.` }));
  const picture = [{ file: "a.png", alt: "A warehouse" }];
  const click = (id) => ({ id, type: "click", prompt: "Where?", answer: [20, 70, 30, 80] });
  await begin(page, site, "asked", [
    step("ask", [
      {
        id: "pick",
        type: "multiple-choice",
        prompt: "Which?",
        options: ["Ant", "Bee", "Cat"],
        atLeast: 2,
        atMost: 2,
        other: "Else",
        pictures: { Ant: "a.png", Bee: "b.png" },
      },
      { id: "grid", type: "matrix", prompt: "Do you agree?", rows, points: 7 },
      { id: "pace", type: "differential", prompt: "It was…", ends: ["Slow", "Quick"] },
    ]),
    step("tap", [click("tapped")], { items: picture }),
    step("keys", [click("keyed")], { items: picture }),
  ]);
  for (const option of ["Ant", "Cat", "Else"]) await page.getByRole("checkbox", { name: option }).tap();
  await next(page).click();
  await expect(page.getByRole("alert").filter({ hasText: "Choose 2." })).toBeVisible();
  await page.getByRole("checkbox", { name: "Cat" }).tap();
  await page.getByRole("textbox", { name: "Please say what." }).fill("Dog");
  await page
    .getByRole("group", { name: "It was easy." })
    .getByRole("radio", { name: "7: Strongly agree" })
    .tap();
  await page.getByRole("group", { name: "It was hard." }).getByRole("radio", { name: "2" }).tap();
  await page.getByRole("radio", { name: "1: Slow" }).press("ArrowRight");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await next(page).click();

  const surface = page.getByRole("button", { name: "Where?" });
  await expect(page.getByRole("img", { name: "A warehouse" })).toHaveCount(1);
  // Until then, a tap may count as a repeat of the last.
  await expect(next(page)).toBeEnabled();
  const { width, height } = await surface.boundingBox();
  await surface.tap({ position: { x: width / 4, y: 0.75 * height } });
  await expect(page.getByText("Marked: 25% from the left, 75% from the top.")).toBeVisible();
  await expectAccessible(page);
  await next(page).click();
  await heading(page, "Title keys");
  for (const key of ["ArrowLeft", "Shift+ArrowUp"]) await surface.press(key);
  await next(page).click();
  await completionCode(page);
  const rowsOut = await exported(site, "asked");
  expect(rowsOut.map(({ measure, answer, correct }) => [measure, correct || answer].join(" "))).toEqual([
    ...["pick Ant | Else", "pick-other Dog", "easy 7", "hard 2", "pace 2"],
    ...["tapped true", "keyed false"],
  ]);
  expect(rowsOut.at(-1).answer).toBe("48 | 40");
});

test("a video must be played through, a budget holds, and all that is done outlasts a reload", async ({
  page,
  site,
}) => {
  const stimuli = [
    { name: "slides", frames: ["a.png", "b.png"], frameLabels: ["Real", "Changed"], alt: "Two boards" },
    { name: "why", onRequest: "Why?", file: "b.png", alt: "The reason" },
    { name: "why-not", onRequest: "Why not?", passage: "Never seen." },
  ];
  const counts = [{ id: "plays", type: "activity", count: "end" }];
  await begin(page, site, "active", [
    step("task", counts, {
      budget: 1,
      items: [{ file: "clip.webm", alt: "A clip", mustWatch: true, stimuli }],
    }),
  ]);
  const video = page.locator("video");
  await expect.poll(() => video.evaluate((own) => own.readyState)).toBeGreaterThan(2);
  await video.evaluate((own) => Object.assign(own, { currentTime: own.duration }).seeking);
  await expect.poll(() => video.evaluate((own) => !own.seeking && own.currentTime)).toBe(0);
  await expect(next(page)).toHaveAttribute("data-waiting");
  await video.evaluate((own) => Object.assign(own, { muted: true, playbackRate: 4 }).play());
  await expect(page.getByText("Watched to the end.")).toBeVisible();
  await page.getByRole("slider", { name: "Real – Changed" }).press("End");
  await page.getByRole("button", { name: "Why?" }).click();
  await page.reload();

  await expect(page.getByText("You can open 0 more.")).toBeVisible();
  await page.getByRole("button", { name: "Why not?" }).click({ force: true });
  await expect(page.getByText("Never seen.")).toHaveCount(0);
  await page.getByRole("button", { name: "Enlarge" }).click();
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await next(page).click();
  await completionCode(page);
  const events = await exported(site, "active", "events");
  expect(
    events
      .filter(({ action }) => action !== "seek")
      .map(({ stimulus, action }) => `${stimulus} ${action}`.trim()),
  ).toEqual([
    ...["main play", "main end", "slides slide", "why open", "leave"],
    ...["why enlarge", "why close", "leave"],
  ]);
  const times = events.map((event) => Number(event.at_ms));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(await answersOf(site, "active")).toEqual(["plays answered 1"]);
});

test("a researcher simulates a design, and reads its cells, clicks and bonuses", { tag: "@slow" }, async ({
  admin,
  page,
  site,
}) => {
  const conditions = ["dim", "lit"].map((glow) => ({ id: `group-${glow}`, factors: { glow } }));
  const spot = { id: "spot", type: "click", prompt: "Where?", answer: [0, 0, 50, 50], credit: 3 };
  const items = [
    {
      id: "one",
      file: "a.png",
      alt: "A warehouse",
      stimuli: [{ name: "facts", table: { Shelves: "<b>4" } }],
    },
  ];
  await begin(page, site, "read", [step("task", [spot], { items })], {
    conditions,
    design: { type: "between" },
    recruitment: { bonus: { perCredit: 0.1, currency: "EUR" } },
  });
  await page.getByRole("button", { name: "Where?" }).press("ArrowUp");
  await next(page).click();
  const code = await completionCode(page);

  await admin.goto("/admin/studies/read/recruit");
  await heading(admin, "Bonuses: 0.30 EUR to 1 participant");
  expect(await (await admin.request.get("/admin/studies/read/recruit/bonuses?currency=EUR")).text()).toBe(
    `${code},0.30\n`,
  );
  await admin.goto("/admin/studies/read/stimuli");
  await expect(admin.getByText("The factor glow (dim, lit) varies between participants.")).toBeVisible();
  await expect(admin.getByRole("cell", { name: "<b>4" })).toHaveCount(2);
  await expectAccessible(admin);

  await admin.goto("/admin/studies/read");
  await admin.getByText("Choose how many, and how accurate").click();
  await admin.getByLabel("glow lit: % more right").fill("-60");
  await admin.getByRole("button", { name: "Add simulated participants" }).click();
  await heading(admin, "Where simulated participants clicked");
  const inside = await admin
    .locator(".click-map")
    .evaluateAll((maps) =>
      maps.map(
        (map) =>
          [...map.querySelectorAll("circle")].filter((dot) =>
            ["cx", "cy"].every((axis) => Number.parseFloat(dot.getAttribute(axis)) <= 50),
          ).length,
      ),
    );
  expect([inside[0] > 2, inside[1]]).toEqual([true, 0]);
  await expectAccessible(admin);
});
