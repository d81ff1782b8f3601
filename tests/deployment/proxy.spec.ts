import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { stringify } from "yaml";
import { paddedVideo } from "#scripts/bench/limits/padded-video.ts";
import { startNginx } from "#scripts/bench/load/nginx.ts";
import { freePort } from "#scripts/setup/free-port.js";
import { smallStudy } from "#tests/support/study.ts";
import { createAccount, FIRST_RESEARCHER, joinPathIn, submitSignIn } from "../browser/support/accounts.ts";
import { watchContentPolicy } from "../browser/support/content-policy.ts";
import { completionCode, giveConsent, takeScreens } from "../browser/support/participant.ts";
import { Site } from "../browser/support/site.ts";

const [httpPort, httpsPort] = [await freePort(), await freePort()];
const origin = `https://localhost:${httpsPort}`;
const site = new Site({
  env: { XRL_PUBLIC_URL: origin, XRL_TRUST_PROXY: "1", XRL_ENROLMENT_LIMIT: "2", XRL_LOG_LEVEL: "debug" },
});
let stopNginx: () => Promise<void>;

test.use({ baseURL: origin, ignoreHTTPSErrors: true });

test.afterAll(async () => {
  await stopNginx?.();
  if (test.info().status !== "passed") console.log(site.output.slice(-4000));
  await site.remove();
});

test("behind nginx, over HTTPS: sign in, upload 50 MB, take a study and seek in its video", async ({
  page,
  context,
}) => {
  await site.start();
  stopNginx = await startNginx({ upstreams: [site.url], httpPort, httpsPort });
  await expect(async () => expect(await page.request.get("/api/health")).toBeOK()).toPass({
    timeout: 30_000,
  });
  const plain = await page.request.get(`http://127.0.0.1:${httpPort}/s/pacman?id=1`, { maxRedirects: 0 });
  expect(plain.headers().location).toBe("https://127.0.0.1/s/pacman?id=1");
  const violations = [];
  await watchContentPolicy(context, violations);

  await createAccount(page, joinPathIn(site.output), FIRST_RESEARCHER);
  await context.clearCookies();
  expect((await page.goto("/admin")).headers()["strict-transport-security"]).toMatch(/^max-age/);
  await submitSignIn(page, FIRST_RESEARCHER.email);
  await page.waitForURL(`${origin}/admin`);
  const [cookie] = await context.cookies();
  expect(cookie).toMatchObject({ secure: true, httpOnly: true, sameSite: "Lax" });

  await page.goto("/s/pacman?PROLIFIC_PID=5f1e2d3c4b5a69788796a5b4");
  await giveConsent(page);
  await takeScreens(page);
  expect(await completionCode(page)).toMatch(/^\w+$/);

  const file = join(site.dataDir, "clips.yaml");
  writeFileSync(file, stringify(smallStudy({ id: "clips" })));
  await site.xrl(["study", "publish", file]);
  const design = "/admin/studies/clips/design";
  const upload = (data) => page.request.put(`${design}/uploads?name=big.mp4`, { data, timeout: 0 });
  const tooBig = await upload(Buffer.alloc(50_000_001));
  expect((await tooBig.json()).error.message).toContain("50 MB");
  await expect(await upload(await paddedVideo(50_000_000))).toBeOK();
  const steps = [{ id: "watch", title: "Watch", items: [{ file: "big.mp4", alt: "A test card" }] }];
  const source = stringify(smallStudy({ id: "clips", conditions: [{ id: "one" }], steps }));
  const base = readFileSync(file, "utf8");
  await expect(await page.request.put(`${design}/draft`, { data: { source, base } })).toBeOK();
  const { job } = await (await page.request.post(`${design}/publish`, { data: { source } })).json();
  await expect
    .poll(async () => (await page.request.get(`/admin/api/jobs/${job}`)).json())
    .toMatchObject({ status: "done" });

  await page.goto("/s/clips");
  await giveConsent(page);
  const video = page.locator("video");
  await expect(video).toHaveJSProperty("videoWidth", 64);
  const landedAt = await video.evaluate((element) => {
    element.currentTime = 2.2;
    return new Promise((done) => element.addEventListener("seeked", () => done(element.currentTime)));
  });
  expect(landedAt).toBeCloseTo(2.2);
  const part = await page.request.get(await video.getAttribute("src"), {
    headers: { range: "bytes=49000000-49000099" },
  });
  expect([part.status(), (await part.body()).length]).toEqual([206, 100]);

  const third = await page.request.post("/api/participation/enrol", {
    headers: { "x-forwarded-for": "192.0.2.7" },
  });
  expect(third.status(), "a forged address does not evade the limit").toBe(429);

  const lines = site.output.split("\n").filter((line) => line.startsWith("{"));
  expect(lines.length).toBeGreaterThan(50);
  for (const secret of ["5f1e2d3c", cookie.value, joinPathIn(site.output), "192.0.2.7", '"level":"error"'])
    expect(lines.join()).not.toContain(secret);
  expect(violations).toEqual([]);
});
