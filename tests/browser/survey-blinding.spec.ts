import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { completionCode, giveConsent, takeScreens } from "./support/participant.ts";
import { storedScreens } from "./support/studies.ts";

const gzippedSize = (bodies) => bodies.reduce((total, body) => total + gzipSync(body).length, 0);

test("nothing in a whole run's traffic tells a method, a policy or an answer, or comes from elsewhere", async ({
  page,
  context,
  site,
}) => {
  const pending = [];
  context.on("response", (response) =>
    pending.push(
      Promise.all([response.allHeaders(), response.body()]).then(([headers, body]) => ({
        url: response.url(),
        type: response.request().resourceType(),
        headers,
        body: body.toString(),
      })),
    ),
  );
  const requested = [];
  context.on("request", (request) => requested.push(new URL(request.url()).origin));
  await page.goto("/s/pacman");
  await giveConsent(page);
  const seen = await takeScreens(page);
  const code = await completionCode(page);
  const traffic = await Promise.all(pending);
  const screens = storedScreens(site, "pacman");

  await test.step("no third party, no cookie", async () => {
    expect(new Set(requested)).toEqual(new Set([site.url]));
    expect(await context.cookies()).toEqual([]);
  });

  await test.step("no method or item is named, and the code comes last", () => {
    const secrets = new RegExp(
      [
        "\\bssx\\b",
        "viper",
        "strategic",
        "meta-state",
        ...screens.map(({ item }) => item).filter((item) => item.includes("-")),
      ].join("|"),
      "i",
    );
    for (const exchange of traffic)
      expect(JSON.stringify(exchange).match(secrets)?.[0], exchange.url).toBeUndefined();
    expect(traffic.filter(({ body }) => body.includes(code)).map(({ url }) => url)).toEqual([
      `${site.url}/api/participation/finish`,
    ]);
  });

  await test.step("only the session's texts name the policies, and its questions differ only in label and picture", () => {
    const naming = traffic.filter(({ body }) => /\b(hunt|eat)\b/i.test(body));
    expect(naming.map(({ url }) => url)).toEqual([`${site.url}/api/participation/enrol`]);
    const questions = JSON.parse(naming[0].body).screens.filter(
      (screen) => screen.questions[0]?.control.kind === "one",
    );
    const withoutPicture = ({ stimuli, ...rest }) => JSON.stringify([rest, stimuli.map(Object.keys)]);
    expect([questions.length, new Set(questions.map(withoutPicture)).size]).toEqual([20, 2]);
    expect(new Set(questions.map(({ stimuli }) => JSON.stringify(stimuli[0].legend))).size).toBe(2);
    for (const { stimuli } of questions) {
      expect(stimuli[0].alt.length).toBeGreaterThan(100);
      expect(JSON.stringify(stimuli)).not.toMatch(/\b(hunt|eat)/i);
    }
    const replies = traffic.filter(({ url }) => url.endsWith("/answer")).map(({ body }) => JSON.parse(body));
    for (const { progress, hasEnded, feedback, ...rest } of replies)
      expect([rest, feedback?.verdicts ?? []]).toEqual([{}, []]);
  });

  await test.step("each question was shown once", () => {
    const hashes = screens
      .filter(({ step }) => step === "task")
      .map(({ stimuli }) => `/api/stimuli/${stimuli[0].panels.sheet.hash}`);
    expect(
      seen
        .slice(3, 23)
        .flatMap(({ pictures }) => pictures)
        .sort(),
    ).toEqual(hashes.sort());
  });

  await test.step("the scripts hold no chart code, and are at most 1.3 times an empty page's", () => {
    const scripts = traffic.filter(({ type }) => type === "script").map(({ body }) => body);
    // Every page loads these, so an empty one is no smaller.
    const { rootMainFiles } = JSON.parse(readFileSync(".next/build-manifest.json", "utf8"));
    const floor = gzippedSize(rootMainFiles.map((file) => readFileSync(`.next/${file}`)));
    const ratio = gzippedSize(scripts) / floor;
    console.log(
      `Participants' scripts: ${gzippedSize(scripts)} bytes gzipped, ${ratio.toFixed(2)} times the framework's own.`,
    );
    expect(scripts.join("")).not.toMatch(/recharts/i);
    expect(ratio).toBeGreaterThan(1);
    expect(ratio).toBeLessThanOrEqual(1.3);
  });
});
