import { createHash } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { giveConsent, takeScreens } from "./support/participant.ts";
import { publishStudy } from "./support/studies.ts";

test("pictures and scripts arrive whole, packed or not, and a participant's route has one spelling", {
  tag: "@slow",
}, async ({ request, site }) => {
  const [{ hash }] = await site.sql('SELECT hash FROM "Asset" LIMIT 1');
  const picture = `/api/stimuli/${hash}`;
  const [script] = /\/_next\/static\/chunks\/[^"]+\.js/.exec(await (await request.get("/s/pacman")).text());
  const get = (path, headers) => request.get(path, { headers });

  for (const path of [picture, script]) {
    const plain = await get(path, { "accept-encoding": "gzip;q=0" });
    const packed = await get(path, { "accept-encoding": "br, gzip" });
    const fromNext = await get(`${path}?uncached`, {});
    expect([plain, packed].map((reply) => reply.headers()["content-encoding"])).toEqual([undefined, "gzip"]);
    expect(await plain.body()).toEqual(await fromNext.body());
    expect(await packed.body()).toEqual(await fromNext.body());
    expect(packed.headers()["cache-control"]).toBe(fromNext.headers()["cache-control"]);
  }
  const whole = await (await request.get(picture)).body();
  expect(createHash("sha256").update(whole).digest("hex")).toBe(hash);
  const part = await get(picture, { range: "bytes=2-5" });
  expect([part.status(), await part.body()]).toEqual([206, whole.subarray(2, 6)]);

  for (const missing of [`/api/stimuli/${"0".repeat(64)}`, "/_next/static/chunks/none.js"])
    expect((await request.get(missing)).status()).toBe(404);
  expect((await request.get("/api/participation/enrol")).status()).toBe(405);
  // Another spelling would escape the limit on enrolment.
  for (const other of ["/api/participation/%65nrol", "/api/participation/enrol?x"])
    expect((await request.post(other, { data: {} })).status()).toBe(404);
});

test("a study's page is rendered once for all, with each reply's own nonce, nobody's id, and the latest version", {
  tag: "@slow",
}, async ({ request, site }) => {
  const open = async (path, headers) => {
    const reply = await request.get(path, { headers });
    const [, nonce] = /'nonce-([\w-]+)'/.exec(reply.headers()["content-security-policy"]);
    const html = await reply.text();
    expect(reply.headers()["cache-control"]).toContain("no-store");
    expect(new Set(html.match(/nonce="[^"]*"/g))).toEqual(new Set([`nonce="${nonce}"`]));
    return html.replaceAll(nonce, "");
  };
  await publishStudy(site, { id: "kept_page", title: "First title" });
  const page = await open("/s/kept_page?PROLIFIC_PID=somebody");
  expect(page).toContain("<title>First title</title>");
  expect(page).not.toContain("somebody");
  expect(await open("/s/kept_page")).toBe(page);
  // Next's own rendering repeats the query, so this tells the two apart.
  expect(await open("/s/kept_page?PROLIFIC_PID=somebody", { "x-xrl-render": "1" })).toContain("somebody");

  await publishStudy(site, { id: "kept_page", title: "Second title" });
  expect(await open("/s/kept_page")).toContain("<title>Second title</title>");
  expect((await request.get("/s/no-such-study")).status()).toBe(404);
});

test("the paper's study gets all its drawings in one request, and shows them with no other", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/stimuli/") && asked.push(request.url()));
  await page.goto("/s/pacman");
  await giveConsent(page);
  await takeScreens(page, { stopAfter: 4 });
  const shown = () =>
    page.locator("main img").evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth > 0));
  await expect.poll(shown).not.toContain(false);
  expect((await shown()).length).toBeGreaterThan(5);
  expect(asked).toEqual([expect.stringContaining("/pack?of=")]);
});

test("a pack holds stored drawings as they are, and nothing else", { tag: "@slow" }, async ({
  request,
  site,
}) => {
  copyFileSync("studies/pictures/route-1.png", join(site.dataDir, "route-1.png"));
  const items = [{ file: "route-1.png", alt: "A route" }];
  await publishStudy(site, {
    id: "photo",
    conditions: [{ id: "one" }],
    steps: [{ id: "look", title: "Look", items }],
  });
  const hashOf = (type) => site.sql("SELECT hash FROM Asset WHERE mediaType = ? LIMIT 1", type)[0].hash;
  const [drawing, photo] = [hashOf("image/svg+xml"), hashOf("image/png")];
  const getPack = (hashes) => request.get(`/api/stimuli/pack?of=${hashes.join()}`);
  expect(await (await getPack([photo, drawing, "0".repeat(64)])).json()).toEqual({
    [`/api/stimuli/${drawing}`]: await (await request.get(`/api/stimuli/${drawing}`)).text(),
  });
  for (const refused of [[], ["nonsense"], Array(101).fill(drawing)])
    expect((await getPack(refused)).status()).toBe(404);
});
