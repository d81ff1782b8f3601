import { once } from "node:events";
import { createServer } from "node:http";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import {
  answerScreen,
  completionCode,
  currentStep,
  fillScreen,
  giveConsent,
  takeScreens,
} from "./support/participant.ts";
import { latestAnswers, publishStudy } from "./support/studies.ts";

/** A recruiter's stand-in on another origin: /frame frames `to`, /redirect leads there, anything else thanks. */
const recruiter = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (pathname === "/redirect") return response.writeHead(302, { Location: searchParams.get("to") }).end();
  const frame = `<iframe title="Task" width="900" height="700" src="${searchParams.get("to")}"></iframe>`;
  response
    .writeHead(200, { "Content-Type": "text/html" })
    .end(pathname === "/frame" ? frame : "<h1>Back at the recruiter</h1>");
});
const recruiterUrl = (path, to = "") =>
  `http://localhost:${recruiter.address().port}${path}${to && `?to=${encodeURIComponent(to)}`}`;

test.beforeAll(() => once(recruiter.listen(0, "127.0.0.1"), "listening"));
test.afterAll(() => recruiter.close().closeAllConnections());

function blockStorage() {
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get: refuse });
}

test("field faults 12 and 18: Prolific's parameters survive redirects, resume in a fresh browser, and lead back with the code", async ({
  page,
  newVisitor,
  site,
}) => {
  const recruitment = { source: "prolific", returnUrl: recruiterUrl("/complete?cc={code}") };
  await publishStudy(site, { id: "paid", recruitment, endings: { completed: { code: "C1A2B3" } } });
  const parameters = { PROLIFIC_PID: "5f1e2d3c4b5a69788796a5b4", STUDY_ID: "study7", SESSION_ID: "session9" };
  // The trailing slash adds a redirect of our own.
  const link = recruiterUrl("/redirect", `${site.url}/s/paid/?${new URLSearchParams(parameters)}`);
  await page.goto(link);
  await giveConsent(page);
  await answerScreen(page, ["Right"]);
  await expect.poll(() => latestAnswers(site)).toHaveLength(1);

  const fresh = await newVisitor();
  await fresh.goto(link);
  await expect(fresh.getByText("Step 2 of 3")).toBeVisible();
  await expect(fresh.getByRole("radio", { checked: true })).toHaveCount(0);
  await takeScreens(fresh);
  expect(await completionCode(fresh)).toBe("C1A2B3");
  await fresh.getByRole("link", { name: "Return to Prolific" }).click();
  await expect(fresh).toHaveURL(recruiterUrl("/complete?cc=C1A2B3"));
  expect(
    site
      .sql("SELECT parameters FROM Recruitment WHERE studyId = 'paid'")
      .map((row) => JSON.parse(row.parameters)),
  ).toEqual([parameters]);

  await test.step("another id in the same browser is another person, and a placeholder is nobody", async () => {
    await fresh.goto("/s/paid?PROLIFIC_PID=someoneelse");
    await expect(fresh.getByRole("heading", { name: "Before you begin" })).toBeVisible();
    for (const placeholder of ["{{%PROLIFIC_PID%}}", "%SURVEY_CODE%"]) {
      await fresh.goto(`/s/paid?PROLIFIC_PID=${placeholder}`);
      await expect(fresh.getByRole("heading", { name: "This link is incomplete" })).toBeVisible();
    }
    await expectAccessible(fresh);
  });
});

test("field fault 16: with storage blocked, a reload resumes and the study completes", {
  tag: "@slow",
}, async ({ page, site }) => {
  await publishStudy(site, { id: "blocked" });
  await page.addInitScript(blockStorage);
  await page.goto("/s/blocked");
  await giveConsent(page);
  await answerScreen(page);
  await expect.poll(() => latestAnswers(site)).toHaveLength(1);
  await page.reload();
  await expect(page.getByText("Step 2 of 3")).toBeVisible();
  await takeScreens(page);
  await completionCode(page);
  expect(latestAnswers(site)).toHaveLength(3);
});

test("field fault 16: inside MTurk's frame, with storage blocked, the study completes and posts the assignment", {
  tag: "@slow",
}, async ({ page, site }) => {
  await publishStudy(site, { id: "framed", recruitment: { source: "mturk" } });
  const turkSubmitTo = "https://workersandbox.mturk.com";
  // Answered inside the browser: nothing leaves the machine.
  let posted = null;
  await intercept(page, `${turkSubmitTo}/**`, (route) => {
    posted = {
      url: route.request().url(),
      method: route.request().method(),
      fields: route.request().postDataJSON(),
    };
    return route.fulfill({ contentType: "text/html", body: "<h1>Submitted</h1>" });
  });
  await page.addInitScript(blockStorage);
  const frame = page.frameLocator("iframe");
  await page.goto(
    recruiterUrl("/frame", `${site.url}/s/framed?assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE&hitId=H`),
  );
  await expect(frame.getByRole("heading", { name: "Accept the task to begin" })).toBeVisible();

  await page.goto(
    recruiterUrl(
      "/frame",
      `${site.url}/s/framed?${new URLSearchParams({ assignmentId: "A1", hitId: "H", workerId: "W", turkSubmitTo })}`,
    ),
  );
  await giveConsent(frame);
  await takeScreens(frame);
  const code = await completionCode(frame);
  await frame.getByRole("button", { name: "Return to MTurk" }).click();
  await expect
    .poll(() => posted)
    .toEqual({
      url: `${turkSubmitTo}/mturk/externalSubmit`,
      method: "POST",
      fields: { assignmentId: "A1", code },
    });
});

test("field fault 17: two studies in one browser stay apart", { tag: "@slow" }, async ({
  page,
  context,
  site,
}) => {
  await Promise.all(
    ["first", "second"].map((id) =>
      publishStudy(site, { id, endings: { completed: { code: `code-${id}` } } }),
    ),
  );
  const other = await context.newPage();
  await page.goto("/s/first");
  await giveConsent(page);
  await answerScreen(page);
  await other.goto("/s/second");
  await giveConsent(other);
  expect((await currentStep(other)).step).toBe(1);
  await takeScreens(other);
  await takeScreens(page);
  expect([await completionCode(page), await completionCode(other)]).toEqual(["code-first", "code-second"]);
});

test("a participant gets feedback in training, a second try at a check with the instructions at hand, and can withdraw", {
  tag: "@slow",
}, async ({ page, site }) => {
  const questions = [
    { id: "side", type: "choice", prompt: "Which way?", options: ["Left", "Right"], answer: "Right" },
  ];
  const steps = [
    { id: "intro", title: "Instructions", instructions: true, text: "It always turns right." },
    { id: "check", title: "A check", purpose: "comprehension", questions },
    { id: "practice", title: "Practice", purpose: "training", questions, feedback: "As we **said**." },
    { id: "task", title: "The task", questions },
  ];
  await publishStudy(site, { id: "checked", steps });
  const check = async (answer) => {
    await fillScreen(page, [answer]);
    await page.getByRole("button", { name: "Check my answer" }).click();
  };
  await page.goto("/s/checked");
  await giveConsent(page);
  await answerScreen(page);
  await check("Left");
  await expect(page.getByText("Tries left: 1")).toBeVisible();
  await page.reload();
  await page.getByText("Read the instructions again", { exact: true }).click();
  await expect(page.getByText("It always turns right.")).toBeVisible();
  await check("Right");
  await expect(page.getByRole("heading", { name: "Practice" })).toBeVisible();
  await check("Left");
  await expect(page.getByText("That is not right. The answer is: Right")).toBeVisible();
  await expect(page.getByText("As we said.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Next" }).click();
  await answerScreen(page);
  await completionCode(page);
  expect(latestAnswers(site).map(({ value }) => value)).toEqual(["Right", "Left", "Left"]);

  await page.getByRole("button", { name: "Withdraw from the study" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Withdraw and erase my answers" }).click();
  await expect(page.getByRole("heading", { name: "You have withdrawn" })).toBeVisible();
  expect([latestAnswers(site), site.sql("SELECT * FROM FailedTry")]).toEqual([[], []]);
});
