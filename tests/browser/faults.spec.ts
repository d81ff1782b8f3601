import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { startCluster } from "#scripts/setup/postgresql.js";
import { CLUSTER_URL } from "#tests/support/postgresql.ts";
import { failWrites } from "#tests/support/sql.ts";
import { Crowd, publishCrowdStudy } from "./support/crowd.ts";
import { Site } from "./support/site.ts";

const test = base.extend({
  /** The other tests' PostgreSQL must not be restarted under them. */
  cluster: async ({}, use) => {
    const cluster = CLUSTER_URL && (await startCluster());
    await use(cluster);
    await cluster?.remove();
  },
  site: async ({ cluster }, use, testInfo) => {
    const site = new Site({ template: "", env: cluster ? { DATABASE_URL: cluster.url } : {} });
    await publishCrowdStudy(site);
    await use(await site.start());
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server", { body: site.output });
    await site.remove();
  },
  crowd: async ({ site }, use) => {
    const crowd = new Crowd([site]);
    await use(crowd);
    crowd.stop();
  },
});

/** Gives the function that ends the fault. */
function fillDisk(site) {
  if (CLUSTER_URL || process.platform !== "linux") return failWrites(site.databaseUrl, "Answer");
  // The system itself then refuses each of SQLite's writes.
  const limitFiles = (size) => execFileSync("prlimit", [`--pid=${site.pid}`, `--fsize=${size}:`]);
  limitFiles(0);
  return () => limitFiles("unlimited");
}

test("no answer is lost or doubled when the server is killed under load 20 times", { tag: "@slow" }, async ({
  site,
  crowd,
}) => {
  test.setTimeout(900_000);
  for (let kill = 0; kill < 20; kill++) {
    await crowd.waitFor(10 + ((kill * 37) % 60));
    await site.restart("SIGKILL");
    crowd.expectNoneLost();
  }
  await crowd.finishAndCompare();
});

test("no answer is lost or doubled through one of each fault", async ({ site, crowd, cluster }) => {
  test.setTimeout(300_000);
  const health = async () => (await fetch(`${site.url}/api/health`)).status;

  await test.step("replies are dropped after the commit", async () => {
    crowd.dropEvery = 3;
    await crowd.waitFor(200);
    crowd.dropEvery = Number.POSITIVE_INFINITY;
    expect(crowd.statuses.dropped).toBeGreaterThan(30);
  });

  await test.step("writes fail as on a full disk", async () => {
    const freeDisk = fillDisk(site);
    await crowd.waitFor(40, () => crowd.statuses[503] ?? 0);
    crowd.expectNoneLost();
    freeDisk();
    await crowd.waitFor(50);
  });

  for (const mode of cluster ? ["fast", "immediate", "fast", "immediate"] : []) {
    await test.step(`PostgreSQL restarts (${mode})`, async () => {
      const refused = crowd.statuses[503];
      await cluster.restart(mode);
      await crowd.waitFor(100);
      expect(crowd.statuses[503]).toBeGreaterThan(refused);
      crowd.expectNoneLost();
      expect(await health()).toBe(200);
    });
  }
  // The server stayed up, and knew each failure for the database's.
  expect(Object.keys(crowd.statuses).sort()).toEqual(["200", "503", "dropped"]);

  await test.step("SIGTERM answers every request that it has taken", async () => {
    await crowd.waitFor(100);
    expect(await site.stop("SIGTERM")).toBe(0);
    await expect.poll(() => crowd.expectNoneLost()).toEqual([]);
    await site.start();
  });

  await test.step("the server is killed", async () => {
    await crowd.waitFor(50);
    await site.restart("SIGKILL");
    crowd.expectNoneLost();
  });
  await crowd.finishAndCompare();
});
