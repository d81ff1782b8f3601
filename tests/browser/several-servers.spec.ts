import { expect, test } from "@playwright/test";
import { CLUSTER_URL } from "#tests/support/postgresql.ts";
import { createAccount, FIRST_RESEARCHER, joinPathIn } from "./support/accounts.ts";
import { Crowd, publishCrowdStudy } from "./support/crowd.ts";
import { Site } from "./support/site.ts";

let sites = [];

test.skip(!CLUSTER_URL, "Several servers need PostgreSQL.");
test.describe.configure({ timeout: 400_000 });

test.afterEach(async () => {
  for (const site of sites.toReversed()) await site.remove();
});

function startTwo(options) {
  const one = new Site(options);
  sites = [one, new Site({ env: { DATABASE_URL: one.databaseUrl } })];
  return Promise.all(sites.map((site) => site.start()));
}

test("two servers started at once migrate once and publish the first study once", {
  tag: "@slow",
}, async () => {
  const [one] = await startTwo({ template: "" });
  const applied = one.sql("SELECT migration_name FROM _prisma_migrations").map((row) => row.migration_name);
  expect(applied).toEqual([...new Set(applied)]);
  expect(one.sql("SELECT studyId, number FROM StudyVersion")).toEqual([{ studyId: "pacman", number: 1 }]);
  expect(one.sql("SELECT action FROM Activity")).toEqual([{ action: "published" }]);
});

test("two servers on one database are one site", async ({ page, request }) => {
  const [one, other] = await startTwo();

  await test.step("both serve the stimuli", async () => {
    const [{ hash, size }] = one.sql("SELECT hash, size FROM Asset LIMIT 1");
    for (const { url } of sites)
      expect(await (await request.get(`${url}/api/stimuli/${hash}`)).body()).toHaveLength(size);
  });

  await test.step("a link and a sign-in of one hold on the other, and there is one first account", async () => {
    await createAccount(page, other.url + joinPathIn(one.output), FIRST_RESEARCHER);
    await page.goto(`${one.url}/admin/account`);
    await expect(page.getByRole("main")).toContainText(FIRST_RESEARCHER.email);
    await page.goto(one.url + joinPathIn(other.output));
    await expect(page.getByRole("main")).toContainText(/used|expired/);
  });

  await test.step("each request sent to both at once is stored once, in balance, even as one dies", async () => {
    await publishCrowdStudy(one);
    const crowd = new Crowd(sites, { copies: 2 });
    try {
      await crowd.waitFor(600);
      expect(Object.keys(crowd.statuses)).toEqual(["200"]);
      await other.stop("SIGKILL");
      await crowd.waitFor(50);
      await crowd.finishAndCompare();
    } finally {
      crowd.stop();
    }
  });
});
