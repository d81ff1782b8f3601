import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";

/** Publishes from the command line, while the server runs. */
async function publish(site, id, changes) {
  const question = {
    id: "read",
    type: "choice",
    prompt: "Choose Yes",
    options: ["Yes", "No"],
    answer: "Yes",
  };
  const file = join(mkdtempSync(join(site.dataDir, "study-")), "study.json");
  const study = {
    format: "xrl-study/1",
    id,
    title: "Reading a robot's plan",
    conditions: [
      { id: "maps", name: "Saliency maps" },
      { id: "trees", name: "Decision trees" },
    ],
    design: { type: "between" },
    consent: "Do you agree?",
    steps: [{ id: "check", title: "A check", purpose: "attention", questions: [question] }],
    ...changes,
  };
  writeFileSync(file, JSON.stringify(study));
  await site.xrl(["study", "publish", file]);
  return `/admin/studies/${id}/recruit`;
}

async function takePart(page, link, answer) {
  await page.goto(link);
  await page.getByRole("button", { name: "I agree" }).click();
  await page.getByText("Choose Yes").waitFor();
  if (!answer) return;
  await page.getByText(answer, { exact: true }).click();
  await page.getByRole("button", { name: /Finish|Next/ }).click();
  await page.getByRole("heading", { name: /Thank you|has ended/ }).waitFor();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return Papa.parse(readFileSync(await file.path(), "utf8"), { header: true, skipEmptyLines: true }).data;
}

async function expectSoundLayout(page) {
  await expectAccessible(page);
  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}

test("a Prolific study's link, codes, progress and approvals", { tag: "@slow" }, async ({
  site,
  admin,
  newVisitor,
}) => {
  await admin.goto(
    await publish(site, "paid", {
      recruitment: { source: "prolific", targetPerCell: 2, attentionFailuresAllowed: 0 },
      endings: { completed: { code: "C0DONE" }, failedAttention: { code: "C0MISSED" } },
    }),
  );
  const link = await admin.getByLabel("Link to paste").inputValue();
  expect(link).toBe(
    `${site.url}/s/paid?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}`,
  );
  await expect(admin.getByRole("row", { name: "Completed C0DONE" })).toBeVisible();
  await expect(admin.getByText("works only on your own computer")).toBeVisible();

  for (const [id, answer] of [["ann1", "Yes"], ["bob2", "No"], ["cy3", "Yes"], ["di4"]])
    await takePart(await newVisitor(), link.replace(/\{\{%\w+%\}\}/g, id), answer);
  await admin.reload();
  await expect(admin.getByText("1 of 2 completed")).toHaveCount(2);
  expect(await admin.content()).not.toContain("ann1");
  const approve = admin.getByRole("region", { name: "Approve" });
  await approve.getByRole("button", { name: "Show ids" }).click();
  await expect(approve.getByRole("textbox")).toHaveValue("ann1,cy3");
  await expectSoundLayout(admin);

  const rows = await download(admin, "Download the list");
  expect(rows.map((row) => `${row.recruiter_id} ${row.advice}`)).toEqual([
    "ann1 approve",
    "cy3 approve",
    "bob2 review",
    "di4 wait",
  ]);
  expect(site.sql("SELECT * FROM Activity WHERE studyId = 'paid' AND action = 'exported'")).toHaveLength(2);
});

test("single-use links are made, downloaded, used and deleted", { tag: "@slow" }, async ({
  site,
  admin,
  page,
}) => {
  await admin.goto(await publish(site, "invited", { recruitment: { source: "single-use" } }));
  await admin.getByLabel("How many new links?").fill("3");
  await admin.getByRole("button", { name: "Make links" }).click();
  const links = await download(admin, "Download links");
  expect(links).toHaveLength(3);
  await takePart(page, links[0].link, "Yes");
  await admin.reload();
  await expect(admin.getByText("3 made, 1 used")).toBeVisible();
  await expectSoundLayout(admin);

  await admin.getByRole("button", { name: "Delete unused links" }).click();
  await admin.getByRole("dialog").getByRole("button", { name: "Delete unused links" }).click();
  await expect(admin.getByText("1 made, 1 used")).toBeVisible();
  await page.goto(links[1].link);
  await expect(page.getByRole("heading", { name: "This link is incomplete" })).toBeVisible();
});

test("an MTurk study is told that MTurk has closed, and a paused one that it admits nobody", async ({
  site,
  admin,
}) => {
  const path = await publish(site, "hits", { recruitment: { source: "mturk" } });
  await site.xrl(["study", "pause", "hits"]);
  await admin.goto(path);
  await expect(admin.getByRole("heading", { name: "MTurk has closed" })).toBeVisible();
  await expect(admin.getByText("admit no newcomer")).toBeVisible();
  await expectSoundLayout(admin);

  const recruitersOffered = async (id) => {
    await admin.goto(`/admin/studies/${id}/design`);
    await admin.getByRole("button", { name: /^Recruitment/ }).click();
    return admin.getByLabel("Recruiter", { exact: true });
  };
  await expect(await recruitersOffered("hits")).toHaveValue("mturk");
  await publish(site, "plain", {});
  await expect(await recruitersOffered("plain")).not.toContainText("MTurk");
});

test("only a study that asks for it, or is from MTurk, may be framed", async ({ site, request }) => {
  for (const [id, recruitment, isFramed] of [
    ["unframed", {}, false],
    ["asks", { allowFraming: true }, true],
    ["turk", { source: "mturk" }, true],
  ]) {
    await publish(site, id, { recruitment });
    const headers = (await request.get(`/s/${id}`)).headers();
    expect(headers["x-frame-options"], id).toBe(isFramed ? undefined : "DENY");
    expect(headers["content-security-policy"].includes("frame-ancestors"), id).toBe(!isFramed);
  }
});

test("a comprehension check has the instructions' pictures at hand", async ({ site, page }) => {
  const question = { id: "who", type: "choice", prompt: "Choose Yes", options: ["Yes", "No"], answer: "Yes" };
  const items = [{ policy: "eat", method: "rollout", alt: "The maze" }];
  await publish(site, "shown", {
    game: "minipacman",
    steps: [
      { id: "rules", title: "The rules", instructions: true, perCondition: false, items },
      { id: "check", title: "A check", purpose: "comprehension", questions: [question] },
    ],
  });
  await page.goto("/s/shown");
  await page.getByRole("button", { name: "I agree" }).click();
  await page.getByRole("button", { name: /Next|Continue/ }).click();
  await page.getByText("Choose Yes").waitFor();
  await page.locator("summary").click();
  await expect(page.getByRole("img", { name: "The maze" })).toBeVisible();
  await expectSoundLayout(page);
});

test("mangled links admit each person under their own id, even in one browser", async ({ site, page }) => {
  await publish(site, "own", { recruitment: { idParameter: "pid", keepParameters: ["wave"] } });
  const links = [
    "/s/own?wave=1&amp;pid=A0",
    "/s/own?wave=1&amp;pid=A1",
    "/S/OWN?PID=A2&WAVE=1).",
    "/s/own.?wave=1&pid=A3?utm_source=mail",
  ];
  for (const link of links) await takePart(page, link);
  const stored = site.sql("SELECT parameters FROM Recruitment WHERE studyId = 'own' ORDER BY externalId");
  expect(stored.map(({ parameters }) => JSON.parse(parameters))).toEqual(
    links.map((_, index) => ({ pid: `A${index}`, wave: "1" })),
  );
});

test("shown ids follow the list, and Copy takes those who finished a moment ago", async ({
  site,
  admin,
  newVisitor,
}) => {
  const path = await publish(site, "fresh", { recruitment: { idParameter: "pid" } });
  await takePart(await newVisitor(), "/s/fresh?pid=ann", "Yes");
  await admin.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await admin.goto(path);
  const pay = admin.getByRole("region", { name: "Pay" });
  await pay.getByRole("button", { name: "Show ids" }).click();
  await takePart(await newVisitor(), "/s/fresh?pid=bob", "Yes");
  await expect(pay.getByRole("textbox")).toHaveValue("ann,bob", { timeout: 20_000 });

  await intercept(admin, "**/results/counts*", (route) => route.abort());
  await takePart(await newVisitor(), "/s/fresh?pid=cy", "Yes");
  await pay.getByRole("button", { name: "Copy" }).click();
  await expect(pay.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await admin.evaluate(() => navigator.clipboard.readText())).toBe("ann,bob,cy");
});

test("a run is found by its recruiter id, marked as a test, and deleted", async ({
  site,
  admin,
  newVisitor,
}) => {
  const settings = (targetPerCell) => ({ recruitment: { idParameter: "pid", targetPerCell } });
  const path = await publish(site, "found", settings(2));
  await admin.goto("/admin/studies/found");
  await expect(admin.getByRole("link", { name: "Recruit tab" })).toHaveAttribute("href", path);
  for (const id of ["myself", "paula"]) await takePart(await newVisitor(), `/s/found?pid=${id}`, "Yes");
  await publish(site, "found", settings(3));
  await admin.reload();
  await expect(admin.locator(".tallies")).toContainText("Started2");

  await admin.goto("/admin/studies/found/participants");
  await admin.getByRole("searchbox").fill("myself");
  await admin.getByRole("searchbox").press("Enter");
  await expect(admin.getByRole("heading", { name: "1 matching participant" })).toBeVisible();
  expect(await admin.content()).not.toContain("paula");
  expect(site.sql("SELECT * FROM Activity WHERE studyId = 'found' AND action = 'looked up'")).toHaveLength(1);
  await admin.getByRole("button", { name: "Mark as test" }).click();
  await admin.getByRole("dialog").getByRole("button", { name: "Mark as test" }).click();
  await expect(admin.getByRole("button", { name: "Count as real" })).toBeVisible();

  await admin.goto("/admin/studies/found/participants");
  await expectSoundLayout(admin);
  await admin.getByRole("button", { name: "Delete" }).first().click();
  await admin.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(admin.getByRole("heading", { name: "0 participants" })).toBeVisible();
  await admin.goto(path);
  await admin.getByRole("button", { name: "Show ids" }).click();
  await expect(admin.getByLabel("1 to paste")).toHaveValue("paula");
});
