import { randomBytes } from "node:crypto";
import { failWrites } from "#tests/support/sql.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import {
  answerScreen,
  completionCode,
  currentStep,
  fillScreen,
  giveConsent,
  readScreen,
  takeScreens,
} from "./support/participant.ts";
import { latestAnswers } from "./support/studies.ts";

const ANSWER = "**/api/participation/answer";
const SCREENS = 26;
const ANSWERS = 29;
const FIRST_QUESTION = 3;

async function begin(page, screensDone = 0) {
  await page.goto("/s/pacman");
  await giveConsent(page);
  return takeScreens(page, { stopAfter: screensDone });
}

const notice = (page) => page.locator(".trouble").getByRole("alert");
const savedScreens = (site) =>
  site.sql("SELECT progress FROM Participant ORDER BY consentedAt DESC")[0].progress;

test("field faults 1 and 7: the code waits for the last commit, and Back then changes nothing", async ({
  page,
  site,
}) => {
  await begin(page, SCREENS - 1);
  let release = null;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await intercept(page, ANSWER, (route) => held.then(() => route.continue()));
  await answerScreen(page, ["My last word"]);
  await expect(page.getByRole("heading", { name: "Saving your answers…" })).toBeVisible();
  await expect(page.locator("#code")).toHaveCount(0);
  release();
  const code = await completionCode(page);
  const stored = latestAnswers(site);
  expect([stored.length, stored.at(-1).value]).toEqual([ANSWERS, "My last word"]);

  const participants = site.sql("SELECT * FROM Participant");
  await page.goto("/");
  await page.goBack();
  expect(await completionCode(page)).toBe(code);
  await page.reload();
  expect(await completionCode(page)).toBe(code);
  expect([latestAnswers(site), site.sql("SELECT * FROM Participant")]).toEqual([stored, participants]);
});

test("field fault 3: a failed write shows an error, keeps the answer in the browser, and gives no code", async ({
  page,
  site,
}) => {
  await begin(page, FIRST_QUESTION);
  const freeDisk = failWrites(site.databaseUrl, "Answer");
  try {
    await takeScreens(page);
    await expect(notice(page)).toContainText("could not save");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await expect(notice(page)).toContainText("could not save");
    await expect(page.locator("#code")).toHaveCount(0);
    expect(latestAnswers(site)).toEqual([]);
  } finally {
    freeDisk();
  }
  await completionCode(page);
  expect(latestAnswers(site)).toHaveLength(ANSWERS);
});

test("field fault 4: 20 parallel copies of a request leave one row and get one reply", async ({
  request,
  site,
}) => {
  const headers = { Authorization: `Bearer ${randomBytes(16).toString("hex")}` };
  const send = async (action, data) =>
    (await request.post(`/api/participation/${action}`, { headers, data })).text();
  const sendCopies = async (action, data) => {
    const replies = new Set(await Promise.all(Array.from({ length: 20 }, () => send(action, data))));
    expect(replies.size).toBe(1);
    return JSON.parse([...replies][0]);
  };
  const before = site.sql("SELECT id FROM Participant").length;
  const { version } = await sendCopies("arrive", { study: "pacman" });
  const { screens } = await sendCopies("enrol", { study: "pacman", version });
  for (const [position, { questions }] of screens.slice(0, FIRST_QUESTION + 1).entries()) {
    const reply = await sendCopies("answer", {
      position,
      answers: questions.map(() => 1),
      responseMs: 900,
      hiddenMs: 0,
    });
    expect(reply.progress).toBe(position + 1);
  }
  expect(site.sql("SELECT id FROM Participant")).toHaveLength(before + 1);
  expect(latestAnswers(site)).toMatchObject([{ value: "Eat" }]);
});

test("a double click does not skip a page", async ({ page }) => {
  await begin(page);
  await page.getByRole("button", { name: "Next" }).click();
  // The second click of the pair, as it lands on the next screen once that is ready.
  await expect(page.getByText("Step 2 of 26")).toBeVisible();
  await expect(page.getByRole("button", { name: "Next" })).toBeEnabled();
  await page.getByRole("button", { name: "Next" }).evaluate((button) => {
    button.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true, cancelable: true }));
  });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("An example of Type A");
});

test("field fault 5: a reload at every step keeps the order and gives one row a question", {
  tag: "@slow",
}, async ({ page, site }) => {
  await begin(page);
  for (let done = 0; done < SCREENS; done++) {
    const before = await readScreen(page);
    await page.reload();
    await expect(page.locator("progress")).toBeVisible();
    expect(await readScreen(page)).toEqual({ ...before, step: done + 1 });
    await answerScreen(page);
  }
  await completionCode(page);
  expect(latestAnswers(site)).toHaveLength(ANSWERS);
});

test("field fault 5: two tabs share one order, and the first answer stands", async ({
  page,
  context,
  site,
}) => {
  await begin(page, FIRST_QUESTION);
  const other = await context.newPage();
  await other.goto("/s/pacman");
  await expect(other.locator("progress")).toBeVisible();
  expect(await readScreen(other)).toEqual(await readScreen(page));
  await takeScreens(page, { stopAfter: 3, choose: () => ["Hunt"] });
  await expect.poll(() => savedScreens(site)).toBe(FIRST_QUESTION + 3);
  await answerScreen(other, ["Eat"]);
  await expect.poll(() => readScreen(other)).toEqual(await readScreen(page));
  expect(latestAnswers(site).map(({ value }) => value)).toEqual(["Hunt", "Hunt", "Hunt"]);
});

test("field fault 6: offline, the study goes on, a notice stays until all is saved, and the queue survives a reload", async ({
  page,
  context,
  site,
}) => {
  await begin(page, FIRST_QUESTION);
  await context.setOffline(true);
  await takeScreens(page, { stopAfter: 5, choose: () => ["Eat"] });
  await expect(notice(page)).toContainText("cannot reach the server");

  await intercept(page, ANSWER, (route) => route.abort());
  await context.setOffline(false);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(notice(page)).toBeVisible();
  expect((await currentStep(page)).step).toBe(FIRST_QUESTION + 6);
  expect(latestAnswers(site)).toEqual([]);

  await page.unroute(ANSWER);
  await expect(notice(page)).toHaveCount(0);
  expect(latestAnswers(site).map(({ value }) => value)).toEqual(Array(5).fill("Eat"));
});

test("answers given while the server is killed and restarted all arrive", async ({ page, site }) => {
  await begin(page, FIRST_QUESTION + 2);
  await site.stop("SIGKILL");
  await answerScreen(page, ["Unclear"]);
  await expect(notice(page)).toBeVisible();
  await site.start();
  await expect.poll(() => latestAnswers(site).map(({ value }) => value)).toEqual(["Hunt", "Hunt", "Unclear"]);
});

test("a response time leaves out the time in a hidden tab", async ({ page, site }) => {
  await page.clock.install();
  await begin(page, FIRST_QUESTION);
  await fillScreen(page);
  const spend = async (ms, hidden) => {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await page.clock.fastForward(ms);
  };
  const MINUTE = 60_000;
  await spend(2 * MINUTE, false);
  await spend(30 * MINUTE, true);
  await spend(MINUTE, false);
  await answerScreen(page);
  await expect.poll(() => latestAnswers(site)).toHaveLength(1);
  const [{ responseMs, hiddenMs }] = latestAnswers(site);
  expect([Math.floor(responseMs / MINUTE), Math.floor(hiddenMs / MINUTE)]).toEqual([3, 30]);
});

test("a picture that fails to load blocks the answer until it has been tried again", async ({ page }) => {
  await intercept(page, "**/api/stimuli/*", (route) => route.abort());
  await begin(page, 1);
  await expect(page.getByText("The picture could not be loaded")).toBeVisible();
  await expect(page.getByRole("button", { name: "Next" })).toBeDisabled();
  await page.unroute("**/api/stimuli/*");
  await page.getByRole("button", { name: "Try again" }).click();
  await answerScreen(page);
});

test("bad requests get a clear error and store nothing", async ({ page, request, site }) => {
  await begin(page, FIRST_QUESTION);
  await expect.poll(() => savedScreens(site)).toBe(FIRST_QUESTION);
  const token = await page.evaluate(() => localStorage.getItem("xrl/1/token/pacman/"));
  const good = { position: FIRST_QUESTION, answers: [0], responseMs: 1, hiddenMs: 0 };
  const cases = [
    [token, Buffer.from("{not json"), 400, /JSON/],
    [token, { ...good, responseMs: -1 }, 400, /responseMs/],
    [token, { ...good, answers: ["x".repeat(300_000)] }, 413, /256/],
    [token, { ...good, answers: [3] }, 400, /not one that its question offers/],
    [token, { ...good, answers: ["Hunt"] }, 400, /not one that its question offers/],
    [token, { ...good, answers: [4, 4, 4, 4] }, 400, /1 question/],
    [token, { ...good, position: 99 }, 400, /no screen 99/],
    [token, { ...good, position: 10 }, 409, /must be answered before/],
    ["0".repeat(32), good, 401, /not known/],
    ["nonsense", good, 401, /token/],
  ];
  for (const [bearer, data, status, message] of cases) {
    const headers = { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" };
    const response = await request.post("/api/participation/answer", { headers, data });
    expect([response.status(), (await response.json()).error.message]).toEqual([
      status,
      expect.stringMatching(message),
    ]);
  }
  expect(latestAnswers(site)).toEqual([]);
  expect((await page.goto("/s/nothing-here")).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "There is no study at this link" })).toBeVisible();
});
