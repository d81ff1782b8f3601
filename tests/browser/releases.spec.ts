// Today's server and commands, on what each release stored. What needs no site is in tests/releases/.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { askCommand, askServer, clockAt, pack, settingsOf, unpack } from "#tests/releases/ask.ts";
import { brokenPromises } from "#tests/releases/differences.ts";
import { answerSteps, begin, choose, pagePathOf, press } from "#tests/releases/released-page.ts";
import { RELEASES, writeFiles } from "#tests/releases/samples.ts";
import { CLUSTER_URL, psql } from "#tests/support/postgresql.ts";
import { createAccount, submitSignIn } from "./support/accounts.ts";
import { intercept } from "./support/intercept.ts";
import { completionCode, currentStep, takeScreens } from "./support/participant.ts";
import { Site } from "./support/site.ts";

for (const { version, read, unzip } of RELEASES) {
  const { keptAt, cookies, password, invitation, commands, requests } = read("site");
  const backup = gzipSync(unzip("site.backup"));

  /** Gives a site with no tables yet, at the time of the samples. */
  function emptySite() {
    const clock = clockAt(keptAt);
    const site = new Site({ template: null, env: clock });
    writeFiles(site.dataDir, read("files"));
    const ask = (question) =>
      question.args
        ? askCommand(question, { cwd: site.dataDir, env: { ...clock, ...settingsOf(site) } })
        : askServer(question, { url: site.url, cookies, cwd: site.dataDir });
    return Object.assign(site, { ask });
  }

  function releasedSite() {
    const site = emptySite();
    if (CLUSTER_URL) psql(site.databaseUrl, unzip("site.postgresql.sql"));
    else writeFileSync(join(site.dataDir, "xrl.db"), unzip("site.db"));
    return site;
  }

  async function expectKept(site, list) {
    const broken = [];
    for (const kept of list) broken.push(...brokenPromises(version, kept, await site.ask(kept.question)));
    expect.soft(broken).toEqual([]);
  }

  const everyRow = {
    question: { args: ["backup", "-"], holds: "backup" },
    answer: { status: 0, body: pack(backup) },
  };

  test.describe(`what ${version} stored`, () => {
    let site: Site;
    // Each starts a dozen commands or makes a hundred requests, which a busy machine draws out.
    test.describe.configure({ timeout: 300_000 });
    test.afterEach(() => site.remove());

    test("its backup restores with every row", async () => {
      site = emptySite();
      writeFileSync(join(site.dataDir, "released.gz"), backup);
      await site.xrl(["restore", "released.gz"]);
      await expectKept(site, [everyRow]);
    });

    test("its database opens with every row, and commands print what they did", async () => {
      site = releasedSite();
      // A backup migrates nothing, so another command opens the database first.
      await expectKept(site, [commands[0], everyRow, ...commands.slice(1)]);
    });

    test("every route answers as it did", async () => {
      site = releasedSite();
      await expectKept(await site.start(), requests);
    });
  });

  test.describe(`after an upgrade from ${version}`, () => {
    const { files, storage } = read("page");
    let site: Site;
    test.beforeAll(async () => {
      site = releasedSite();
      await site.start();
    });
    test.afterAll(() => site.remove());

    /** The page and its scripts are the release's, and all else is today's. */
    async function openReleasedPage(page, id) {
      await intercept(
        page,
        ({ pathname }) => Object.hasOwn(files, pathname),
        (route) => {
          const { contentType, body } = files[new URL(route.request().url()).pathname];
          return route.fulfill({ contentType, body: unpack(body) });
        },
      );
      await page.goto(site.url + pagePathOf(id));
    }

    async function exportedRows(id) {
      const path = "/admin/studies/within/export/download?version=all&identify=true";
      const { body } = await site.ask({ path, as: "admin" });
      return parse(body, { columns: true }).filter((row) => id === undefined || row.recruiter_id === id);
    }

    test("its open page enrols, passes a check at the second try, finishes and withdraws", async ({
      page,
    }) => {
      await openReleasedPage(page, "old-page");
      await begin(page);
      await expect(page.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);
      await answerSteps(page, 4, 16);
      await expect(page.getByRole("link", { name: "Return to Prolific" })).toHaveAttribute(
        "href",
        /cc=DONE1234$/,
      );
      const rows = await exportedRows("old-page");
      expect(rows).toHaveLength(29);
      expect(rows.at(-1)).toMatchObject({ status: "completed", measure: "comment", answer: "42" });

      await press(page, "Withdraw from the study");
      await press(page, "Withdraw and erase my answers");
      await expect(page.getByRole("heading", { name: "You have withdrawn" })).toBeVisible();
      const left = (await exportedRows()).filter(({ participant }) => participant === rows[0].participant);
      expect(left).toMatchObject([{ status: "withdrawn", answer: "" }]);
    });

    test("its open page declines", async ({ page }) => {
      await openReleasedPage(page, "declines");
      await press(page, "I do not want to take part");
      await expect(page.getByText("NOTHANKS")).toBeVisible();
      expect(await exportedRows("declines")).toEqual([]);
    });

    test("its open page fails a comprehension check", async ({ page }) => {
      await openReleasedPage(page, "fails");
      await press(page, "I agree and want to take part");
      await press(page, "Next");
      await choose(page, "No");
      await press(page, "Check my answer");
      await expect(page.getByText("Tries left: 1")).toBeVisible();
      await choose(page, "No");
      await press(page, "Check my answer");
      await expect(page.getByText("RETURNED")).toBeVisible();
    });

    test("today's page sends the answers that its page left in the browser, and goes on", async ({
      page,
    }) => {
      const positions = async () => [...new Set((await exportedRows("offline")).map((row) => row.position))];
      const saved = await positions();
      await page.goto(`${site.url}/api/alive`);
      await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
      await page.goto(site.url + pagePathOf("offline"));
      await expect.poll(async () => (await currentStep(page)).step).toBe(6);
      await expect.poll(positions).toHaveLength(saved.length + 2);
      const times = (await exportedRows("offline")).map((row) => Number(row.response_ms));
      const unsent = Object.keys(storage).filter((key) => key.includes("/answer/"));
      expect(unsent).toHaveLength(2);
      for (const key of unsent) expect(times).toContain(JSON.parse(storage[key]).responseMs);

      await takeScreens(page, { choose: ({ step }) => (step === 16 ? ["Go", "42", "Back again"] : []) });
      expect(await completionCode(page)).toBe("DONE1234");
    });

    test("a researcher's password and an unused invitation still work", async ({ page }) => {
      await page.goto(`${site.url}/sign-in`);
      await submitSignIn(page, "viewer@example.org", password);
      await expect(page.getByRole("link", { name: /A study called within/ })).toBeVisible();
      await page.context().clearCookies();
      await createAccount(page, site.url + invitation, { name: "Invited", email: "invited@example.org" });
      expect(await site.xrl(["user", "list"])).toContain("Invited\towner of within");
    });
  });
}
