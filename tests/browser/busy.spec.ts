import pg from "pg";
import { TAKE_WRITE_LOCK } from "#lib/server/db/client.ts";
import { connectSqlite } from "#lib/server/db/sqlite-driver.ts";
import { newToken } from "#tests/support/study.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { answerScreen, currentStep, giveConsent } from "./support/participant.ts";
import { publishStudy } from "./support/studies.ts";

const CROWD = 320;

/** Gives the function that frees it. */
async function holdWriteLock(url) {
  if (url.startsWith("file:")) {
    const sqlite = connectSqlite(url.slice("file:".length));
    sqlite.exec("BEGIN IMMEDIATE");
    return () => sqlite.close();
  }
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`BEGIN; ${TAKE_WRITE_LOCK}`);
  return () => client.end();
}

/** A crowd consents while another process holds the lock, and keeps trying. Gives the function that lets it through. */
async function overload(site, study) {
  const call = (action, token, body) =>
    fetch(`${site.url}/api/participation/${action}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ study, ...body }),
    }).then((reply) => reply.json());
  const { version } = await call("arrive", newToken());
  const free = await holdWriteLock(site.databaseUrl);
  const consents = Array.from({ length: CROWD }, async () => {
    const token = newToken();
    while ((await call("enrol", token, { version })).stage !== "screens");
  });
  const pageStatus = async () => (await fetch(`${site.url}/s/${study}`, { method: "HEAD" })).status;
  await expect.poll(pageStatus, { timeout: 30_000 }).toBe(503);
  return async () => {
    await free();
    await Promise.all(consents);
  };
}

test("past capacity a newcomer waits in the study's words and is let in, while one under way passes", async ({
  page,
  site,
  newVisitor,
}) => {
  const strings = { busyTitle: "Volles <b>Haus</b>" };
  const questions = [{ id: "side", type: "choice", prompt: "Which way?", options: ["Left", "Right"] }];
  const steps = ["first", "second"].map((id) => ({ id, title: id, questions }));
  await publishStudy(site, { id: "crowded", conditions: [{ id: "one" }], strings, steps });
  await page.goto("/s/crowded");
  await giveConsent(page);
  await answerScreen(page);
  await expect.poll(() => site.sql("SELECT value FROM Answer")).toHaveLength(1);
  const relieve = await overload(site, "crowded");

  const newcomer = await newVisitor({ viewport: { width: 360, height: 640 } });
  const requests = [];
  newcomer.on("request", (request) => request.method() === "GET" && requests.push(request.url()));
  const reply = await newcomer.goto("/s/crowded?from=a%26b");
  expect([reply.status(), reply.headers()["retry-after"], requests.length]).toEqual([503, "2", 1]);
  await expect(newcomer.getByRole("heading")).toHaveText(strings.busyTitle);
  await expectAccessible(newcomer);
  const placed = newcomer.url();
  await newcomer.reload();
  await expect(newcomer.getByRole("status")).toContainText("You have a place in the queue");
  expect(newcomer.url()).toBe(placed);

  await page.reload();
  await expect(page.locator(".masthead")).toBeVisible();
  await expect(newcomer.getByRole("heading")).toHaveText(strings.busyTitle);

  await relieve();
  await expect(page.locator("progress")).toBeVisible();
  expect(await currentStep(page)).toEqual({ step: 2, steps: 2 });
  await expect(newcomer.getByRole("heading", { name: "Before you begin" })).toBeVisible({ timeout: 30_000 });
  expect(new URL(newcomer.url()).searchParams.get("from")).toBe("a&b");
  await giveConsent(newcomer);
  expect(site.sql("SELECT id FROM Participant")).toHaveLength(CROWD + 2);
  expect(site.output).toContain("the server is full");
});
