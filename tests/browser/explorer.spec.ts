import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { methods } from "#explainers/registry.ts";
import { walker, writeRecording } from "#tests/explainers/recording-fixture.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { publishStudy, storedScreens } from "./support/studies.ts";

async function choose(page, { game, method, options = {} }) {
  await page.goto("/admin/explorer");
  await page.getByLabel("Game", { exact: true }).selectOption(game);
  await page.getByLabel("Method", { exact: true }).selectOption(method);
  if (Object.keys(options).length > 0) await page.getByText(/ options$/).click();
  for (const [label, value] of Object.entries(options))
    await page.getByLabel(label, { exact: true }).fill(value);
}

async function explain(page) {
  await page.getByRole("button", { name: "Explain" }).click();
  await expect(page.getByRole("region", { name: "Explanation" })).toBeVisible({ timeout: 90_000 });
}

async function download(page, type) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: `Download ${type}` }).click(),
  ]);
  return readFileSync(await file.path());
}

async function publishDraft(admin, site, id) {
  const [{ draft }] = site.sql(`SELECT draft FROM Study WHERE id = '${id}'`);
  const { job } = await (
    await admin.request.post(`/admin/studies/${id}/design/publish`, { data: { source: draft } })
  ).json();
  await expect
    .poll(async () => (await (await admin.request.get(`/admin/api/jobs/${job}`)).json()).status, {
      timeout: 60_000,
    })
    .toBe("done");
}

const shownSvg = async (page) =>
  decodeURIComponent(
    (await page.locator(".explorer-picture img").getAttribute("src")).replace(/^[^,]+,/, ""),
  );

test("each of the three games gives a Backward HXP picture, the same as the command's, to download and step through", {
  tag: "@slow",
}, async ({ admin, site }) => {
  for (const game of ["connect4", "dynamic-obstacles", "frozen-lake"]) {
    await choose(admin, { game, method: "bhxp", options: { Samples: "10" } });
    await admin.getByLabel("Start", { exact: true }).fill("2");
    await explain(admin);
    const { importantActions } = JSON.parse(await download(admin, "JSON"));
    expect(await shownSvg(admin)).toMatch(
      new RegExp(`font-weight="bold">Move ${importantActions.at(-1) + 1}: .*Its aim`),
    );
  }
  const command = await admin.getByLabel("The same from the command line").inputValue();
  expect(command).toBe(
    "xrl explain bhxp --game frozen-lake --policy expert --seed 1 --start 2 --samples 10 --out explanation.svg",
  );
  const json = await site.xrl([...command.split(" ").slice(1), "--json"]);
  expect(String(await download(admin, "JSON"))).toBe(json.trim());
  expect(await download(admin, "SVG")).toEqual(readFileSync(`${site.dataDir}/explanation.svg`));
  expect(String((await download(admin, "PNG")).subarray(1, 4))).toBe("PNG");

  const episode = admin.getByRole("region", { name: "Episode" });
  await episode.getByRole("button", { name: "Forward" }).click();
  await expect(episode).toContainText("Move 2 of 12:");
  await episode.getByRole("slider").press("End");
  await expect(episode).toContainText("The game is over");
  await expect(episode.getByRole("img")).toHaveAttribute("alt", /That is the goal/);
  await expectAccessible(admin);
  await admin.setViewportSize({ width: 320, height: 640 });
  expect(await admin.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  const offered = await admin.getByLabel("Method", { exact: true }).locator("option").allTextContents();
  expect(offered).toEqual(methods.map(({ title }) => title));
  await admin.getByLabel("Game", { exact: true }).selectOption("pong");
  await expect(admin.getByText("Backward HXP cannot explain Pong")).toBeVisible();
  await expect(admin.getByRole("button", { name: "Explain" })).toBeDisabled();
});

test("a model and history are explained with their text left as text, and an impossible history is refused with its place", {
  tag: "@slow",
}, async ({ admin }) => {
  const [model, history] = ["model", "history"].map((kind) =>
    JSON.parse(readFileSync(`examples/bobs-day.${kind}.json`, "utf8")),
  );
  const upload = (label, name, content) =>
    admin
      .getByLabel(label)
      .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) });
  await choose(admin, { game: "Your own model file", method: "bhxp" });
  await upload("Model file", "it's $(mine).json", { ...model, name: "<img src=x onerror=alert(1)>" });
  await upload("History file", "odd.json", { ...history, states: history.states.with(2, 0) });
  await admin.getByRole("button", { name: "Explain" }).click();
  await expect(admin.locator(".notice[role=alert]")).toContainText(
    'odd.json: Step 1 (actions[1], "refuel") is impossible',
    { timeout: 90_000 },
  );

  await upload("History file", "day.json", history);
  await explain(admin);
  await expect(
    admin.getByRole("heading", { name: "Backward HXP: <img src=x onerror=alert(1)>" }),
  ).toBeVisible();
  expect(await admin.getByLabel("The same from the command line").inputValue()).toContain(
    "--model 'it'\\''s $(mine).json' --history day.json",
  );
  expect(JSON.parse(await download(admin, "JSON")).importantActions).toEqual([0, 4]);

  const tooLarge = await admin.request.put("/admin/explorer/files?role=history", {
    data: Buffer.alloc(5_000_001),
  });
  expect([tooLarge.status(), (await tooLarge.json()).error.message]).toEqual([
    413,
    expect.stringContaining("5 MB"),
  ]);
});

test("long work can be cancelled, and participants are served meanwhile", { tag: "@slow" }, async ({
  admin,
  page,
  site,
}) => {
  await choose(admin, { game: "Your own model file", method: "ssx", options: { Restarts: "1000" } });
  await admin.getByLabel("Model file").setInputFiles("tests/fixtures/ssx/large.model.json");
  await admin.getByRole("button", { name: "Explain" }).click();
  const status = () =>
    site.sql("SELECT status FROM Job WHERE kind = 'explore' ORDER BY createdAt DESC")[0]?.status;
  await expect.poll(status).toBe("running");
  await page.goto("/s/pacman");
  await expect(page.getByRole("heading", { name: "Before you begin" })).toBeVisible();
  expect(status()).toBe("running");
  await admin.getByRole("button", { name: "Cancel explaining" }).click();
  await expect(admin.getByText("Explaining was cancelled.")).toBeVisible();
  expect(status()).toBe("cancelled");
});

test("an explanation added to a draft is published as the picture that was shown", { tag: "@slow" }, async ({
  admin,
  site,
}) => {
  await publishStudy(site, { id: "growing" });
  const add = async (seed) => {
    await choose(admin, { game: "four-rooms", method: "rollout", options: { Steps: "3" } });
    await admin.getByLabel("Seed").fill(seed);
    await explain(admin);
    await admin.getByLabel("Study", { exact: true }).selectOption("growing");
    await admin.getByRole("button", { name: "Add to draft" }).click();
    await expect(admin.getByText(/Added to the step/)).toBeVisible();
    return shownSvg(admin);
  };
  const shown = await add("1");
  await add("2");
  await publishDraft(admin, site, "growing");
  const [generated, uploaded] = storedScreens(site, "growing").flatMap(({ stimuli }) => stimuli);
  expect(await (await admin.request.get(`/api/stimuli/${generated.hash}`)).text()).toBe(shown);
  expect([generated.origin.kind, uploaded.origin.kind]).toEqual(["explanation", "file"]);
  expect(uploaded.alt).toContain("4 boards of one game");
});

test("a mended recording and a network in two files are explained as the command does, and published as agents", {
  tag: "@slow",
}, async ({ admin, site }) => {
  await publishStudy(site, { id: "own" });
  const chooseFile = (label, name) =>
    admin.getByLabel(label, { exact: true }).setInputFiles(`${site.dataDir}/${name}`);
  const compareAndAdd = async (wanted) => {
    expect(await admin.getByLabel("The same from the command line").inputValue()).toBe(wanted);
    const json = await site.xrl([...wanted.split(" ").slice(1), "--json"]);
    expect(String(await download(admin, "JSON"))).toBe(json.trim());
    await admin.getByLabel("Study", { exact: true }).selectOption("own");
    await admin.getByRole("button", { name: "Add to draft" }).click();
    await expect(admin.getByText(/Added to the step/)).toBeVisible({ timeout: 60_000 });
    return shownSvg(admin);
  };

  const recording = writeRecording(walker());
  writeFileSync(`${site.dataDir}/walker.xrl`, recording.subarray(0, 500));
  await choose(admin, { game: "Your own recording", method: "bhxp" });
  await chooseFile("Recording", "walker.xrl");
  await expect(admin.locator(".notice[role=alert]")).toContainText("walker.xrl", { timeout: 60_000 });
  writeFileSync(`${site.dataDir}/walker.xrl`, recording);
  await admin.getByRole("button", { name: "Explain" }).click();
  await expect(admin.getByText("walker.xrl has changed or moved since you chose it")).toBeVisible();
  await chooseFile("Recording", "walker.xrl");
  await expect(admin.getByText("Walker: 12 episodes, 360 steps.")).toBeVisible({ timeout: 60_000 });
  await expect(admin.getByText("Backward HXP cannot explain Walker")).toBeVisible();
  await expect(admin.getByRole("button", { name: "Explain" })).toBeDisabled();
  await admin.getByLabel("Method", { exact: true }).selectOption("viper");
  await admin.getByRole("spinbutton", { name: "Episode" }).fill("2");
  await explain(admin);
  const { estimated } = JSON.parse(await download(admin, "JSON"));
  await expect(admin.getByRole("region", { name: "Explanation" })).toContainText(estimated[0]);
  const tree = await compareAndAdd(
    "xrl explain viper --recording walker.xrl --seed 1 --start 2 --out explanation.svg",
  );
  await expectAccessible(admin);

  for (const name of ["ppo.onnx", "ppo.onnx.data"])
    copyFileSync(`tests/fixtures/onnx/${name}`, `${site.dataDir}/${name}`);
  await choose(admin, { game: "four-rooms", method: "ssx" });
  await admin.getByText("Your own network").click();
  await chooseFile("ONNX file", "ppo.onnx");
  await admin.getByRole("button", { name: "Explain" }).click();
  await expect(admin.getByText("ppo.onnx keeps its weights in ppo.onnx.data")).toBeVisible({
    timeout: 60_000,
  });
  await chooseFile("File of weights", "ppo.onnx.data");
  await admin.getByLabel("Temperature").fill("2");
  await explain(admin);
  const map = await compareAndAdd(
    "xrl explain ssx --game four-rooms --policy expert --onnx ppo.onnx --onnx-temperature 2 --seed 1 --start 1 --out explanation.svg",
  );

  await publishDraft(admin, site, "own");
  const stimuli = storedScreens(site, "own").flatMap((screen) => screen.stimuli);
  expect(stimuli.map(({ origin }) => origin.file)).toEqual(["walker.xrl", "ppo.onnx"]);
  for (const [index, shown] of [tree, map].entries())
    expect(await (await admin.request.get(`/api/stimuli/${stimuli[index].hash}`)).text()).toBe(shown);
});
