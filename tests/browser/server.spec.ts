import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { createAccount, FIRST_RESEARCHER, joinPathIn } from "./support/accounts.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { Site } from "./support/site.ts";

test("only participants' pages may be framed, and each reply has a nonce of its own", async ({
  request,
  site,
}) => {
  const paths = ["/", "/sign-in", "/api/health", "/no/such/page", "/s/pacman", "/s/pacman"];
  const nonces = new Set();
  for (const path of paths) {
    const headers = (await request.get(path)).headers();
    const policy = headers["content-security-policy"];
    expect(headers).toMatchObject({
      "referrer-policy": "strict-origin",
      "x-content-type-options": "nosniff",
    });
    expect(headers["x-frame-options"]).toBe("DENY");
    expect(policy).toContain("frame-ancestors 'none'");
    nonces.add(/script-src 'self' 'nonce-([\w-]+)';/.exec(policy)[1]);
  }
  expect(nonces.size).toBe(paths.length);
  const [{ hash }] = await site.sql('SELECT hash FROM "Asset" LIMIT 1');
  expect((await request.get(`/api/stimuli/${hash}`)).headers()["content-security-policy"]).toMatch(
    /sandbox$/,
  );
});

test("markup that got into a page could run no script and reach no other origin", async ({
  page,
  violations,
}) => {
  await page.goto("/s/pacman");
  await page.getByRole("button").first().waitFor();
  await page.evaluate(() => {
    const markup = `<img src="http://localhost:${location.port}/icon.svg" onerror="window.ran = true">`;
    document.body.insertAdjacentHTML("beforeend", markup);
  });
  await expect
    .poll(() => violations.map((text) => text.split(" ")[0]).sort())
    .toEqual(["img-src", "script-src-attr"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  violations.length = 0;
});

test("another origin's page can change nothing, whichever route or action it names", async ({
  admin,
  site,
}) => {
  const foreign = [{ origin: "http://127.0.0.1:1" }, { origin: "null" }, { "sec-fetch-site": "same-site" }];
  const paths = ["/sign-in", "/admin/new", "/admin/studies/pacman/design/draft", "/api/participation/enrol"];
  for (const path of paths) {
    for (const method of ["POST", "PUT", "DELETE"]) {
      for (const headers of foreign)
        expect((await admin.request.fetch(path, { method, headers })).status(), path).toBe(403);
    }
  }
  const own = await admin.request.put(paths[2], { headers: { origin: site.url } });
  expect(own.status()).toBe(400);
});

test("an unknown address leads home", async ({ page }) => {
  expect((await page.goto("/no/such/page")).status()).toBe(404);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page.getByRole("heading")).toHaveText("Research studies");
  await expectAccessible(page);
});

test("the server names its database, and does not call a used one new", async ({ site }) => {
  const { pathname, password } = new URL(site.databaseUrl);
  expect(site.output).toMatch(new RegExp(`^Database: .*${pathname.split("/").at(-1)}`, "m"));
  expect(site.output).not.toContain("new database");
  if (password) expect(site.output).not.toContain(password);
});

test("the health route answers 200 only while the database does", async ({ site, request }) => {
  site.sql("ALTER TABLE Study RENAME TO Away");
  expect((await request.get("/api/health")).status()).toBe(503);
  site.sql("ALTER TABLE Away RENAME TO Study");
  expect((await request.get("/api/health")).status()).toBe(200);
});

test("a port in use and an unwritable data folder are named, with no stack trace", { tag: "@slow" }, async ({
  site,
}) => {
  const complaint = (...flags) => site.xrl(["serve", ...flags]).catch(({ stderr }) => stderr);
  expect(await complaint("--port", new URL(site.url).port)).toMatch(
    /^error: Port \d+ is already in use.*\n$/,
  );
  const file = join(site.dataDir, "a-file");
  writeFileSync(file, "");
  expect(await complaint("--data-dir", join(file, "data"))).toMatch(
    /^error: Cannot write to the data folder.*\n$/,
  );
});

test("SIGTERM lets a request under way finish", { tag: "@slow" }, async ({ site }) => {
  const headers = { expect: "100-continue", "content-type": "application/x-www-form-urlencoded" };
  const slow = httpRequest(`${site.url}/sign-in`, { method: "POST", headers });
  const answered = once(slow, "response");
  await once(slow, "continue");
  const stopped = site.stop("SIGTERM");
  await expect(() => expect(fetch(`${site.url}/api/health`)).rejects.toThrow()).toPass();
  slow.end("late=1");
  const [response] = await answered;
  await once(response.resume(), "end");
  expect(await stopped).toBe(0);
  await site.start();
});

test("with an HTTPS public address, links use it and the cookie is secure", { tag: "@slow" }, async ({
  page,
}) => {
  const site = await new Site({
    env: { XRL_PUBLIC_URL: "https://study.example", XRL_TRUST_PROXY: "1" },
  }).start();
  await page.setExtraHTTPHeaders({ "x-forwarded-proto": "https" });
  try {
    expect(site.output).toContain("https://study.example/join/");
    // Chromium accepts secure cookies from loopback.
    await createAccount(page, site.url + joinPathIn(site.output), FIRST_RESEARCHER);
    expect(await page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
    expect(site.output).not.toMatch(/failed/i);
  } finally {
    await site.remove();
  }
});

test("the server goes on when nobody reads its log any more", async ({ site, request }) => {
  site.stopReading();
  // A refusal is logged.
  const headers = { Origin: "https://elsewhere.example" };
  for (let time = 0; time < 3; time++)
    expect((await request.post("/api/participation/arrive", { headers, timeout: 15_000 })).status()).toBe(
      403,
    );
  expect(await site.stop()).toBe(0);
  await site.start();
});
