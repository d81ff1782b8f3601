import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { sha256 } from "#lib/core/common/sha256.ts";
import { DRAWINGS_TYPE } from "#lib/core/stimuli/media/drawings-type.ts";
import { buildStudy } from "#lib/core/study/build-study.ts";
import { findInFolder } from "#lib/server/assets/find-in-folder.ts";
import { findServedAsset } from "#lib/server/assets/serve-asset.ts";
import { db } from "#lib/server/db/client.ts";
import { buildDraft } from "#lib/server/drafts/draft-build.ts";
import { buildInStudio } from "#lib/server/drawings/build-in-studio.ts";
import { fingerprintProgram } from "#lib/server/drawings/fingerprint-program.ts";
import { fitThreads } from "#lib/server/drawings/fit-threads.ts";
import { packDrawings, unpackDrawings } from "#lib/server/drawings/pack-drawings.ts";
import { listMaterials } from "#lib/server/exports/list-materials.ts";
import { loadVersion } from "#lib/server/versions/load-version.ts";
import { publishStudy, saveDraftBuild } from "#lib/server/versions/publish-study.ts";
import { walker, writeRecording } from "#tests/explainers/recording-fixture.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { chainFile, fourRoomsFile } from "#tests/support/models.ts";
import { linearFile } from "#tests/support/onnx.ts";
import { sideQuestion, smallStudy } from "#tests/support/study.ts";
import { scratchFolder, xrl } from "#tests/support/xrl.ts";

useFreshDatabase();
beforeEach(() => void vi.stubEnv("XRL_THREADS", "2"));
afterEach(() => void vi.stubEnv("XRL_THREADS", undefined));

const next = { id: "next", type: "next-action", prompt: "What next?" };
const preferring = (action) =>
  linearFile(
    ["batch", 2],
    [0, 1].map(() => [0, 1, 2, 3].map((each) => Number(each === action))),
  );
const line = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;

const FILES = {
  "walk.xrl": writeRecording(walker()),
  "rooms.json": JSON.stringify(fourRoomsFile()),
  "line.svg": line(10),
};

/** Seven drawings: three of a built-in policy, two of a recording and two of a model. */
const mixedStudy = () =>
  smallStudy({
    game: "frozen-lake",
    agents: [
      { id: "walk", recording: "walk.xrl" },
      { id: "rooms", model: "rooms.json" },
    ],
    conditions: [{ id: "alpha", method: "rollout" }],
    steps: [
      {
        id: "foresee",
        title: "Look",
        questions: [{ ...next }],
        items: [
          { policy: "expert", count: 3, options: { steps: 3 } },
          { policy: "walk", count: 2, method: "viper" },
          { policy: "rooms", count: 2 },
        ],
      },
      { id: "own", title: "Own", items: [{ file: "line.svg", alt: "A line" }] },
    ],
  });

function lay(study, files = {}) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries({ ...FILES, ...files }))
    writeFileSync(join(folder, name), bytes);
  return { source: stringify(study), findFile: findInFolder(folder) };
}

/** All that is stored or told, with the order of keys, on which a version's hash depends. */
const frozen = ({ content, assets, pictureWarnings, phrases }) =>
  JSON.stringify([
    content,
    pictureWarnings,
    phrases,
    assets.map(({ bytes, ...asset }) => [asset, sha256(bytes)]),
  ]);

/** A thread reports once for each drawing, and the build's own at least twice. */
async function counting(build) {
  let drawn = 0;
  const built = await build(() => drawn++);
  return { ...built, drawn };
}

const inStudio = (order, ...packs) =>
  counting((onProgress) => buildInStudio({ ...order, packs, onProgress }));

let first: ReturnType<typeof inStudio> | undefined;
const firstBuild = async () => (first ??= await inStudio(lay(mixedStudy())));

test("a version and its pack are the same on any number of threads", async () => {
  const plain = frozen(await buildStudy(lay(mixedStudy())));
  const { pack, drawn, ...onTwo } = await firstBuild();
  expect([frozen(onTwo), drawn]).toEqual([plain, 7]);
  for (const threads of ["1", "3"]) {
    vi.stubEnv("XRL_THREADS", threads);
    const built = await inStudio(lay(mixedStudy()));
    expect([frozen(built), built.pack.hash]).toEqual([plain, pack.hash]);
  }
  expect(frozen(await inStudio({ ...lay(mixedStudy()), memory: 1 }))).toBe(plain);
});

const set = (changes) => (study) => void Object.assign(study, changes);
const setItem = (index, changes) => (study) => void Object.assign(study.steps[0].items[index], changes);
const otherRooms = () => {
  const file = fourRoomsFile();
  return JSON.stringify({
    ...file,
    policy: file.policy.map((row) => (Array.isArray(row) ? row.toReversed() : row)),
  });
};

const EDITS = [
  ["a typo", 0, set({ title: "A smal study" })],
  ["words", 0, set({ words: { "Step {1}": "Schritt {1}" } })],
  ["the survey's strings", 0, set({ strings: { boardNow: "Jetzt" } })],
  ["a description", 0, setItem(0, { alt: "Three moves" })],
  ["a replaced picture", 0, () => ({ "line.svg": line(20) })],
  ["one more start", 1, setItem(0, { count: 4 })],
  ["other starts", 1, setItem(1, { start: 2 })],
  ["an option", 3, setItem(0, { options: { steps: 2 } })],
  ["an animation", 3, setItem(0, { options: { steps: 3, animate: true } })],
  ["a method", 2, setItem(2, { method: "ssx" })],
  ["the moment asked about", 2, (study) => void Object.assign(study.steps[0].questions[0], { after: 1 })],
  ["the seed", 7, set({ seed: 2 })],
  ["the boards' scale", 7, set({ boardScale: 1.5 })],
  ["a replaced recording", 2, () => ({ "walk.xrl": writeRecording(walker({ blunders: 0.5 })) })],
  ["a replaced model", 2, () => ({ "rooms.json": otherRooms() })],
];

test.each(EDITS)(
  "after %s, %i are drawn, and the version is as if built from nothing",
  { tags: "slow" },
  async (_, count, edit) => {
    const study = mixedStudy();
    const order = lay(study, edit(study));
    const again = await inStudio(order, (await firstBuild()).pack);
    expect([frozen(again), again.drawn]).toEqual([frozen(await buildStudy(order)), count]);
    expect(frozen(again)).not.toBe(frozen(await firstBuild()));
  },
);

test("a replaced network is drawn again, and so is another temperature", { tags: "slow" }, async () => {
  const orderFor = (action, temperature) => {
    const agents = [{ id: "net", game: "four-rooms", onnx: "net.onnx", temperature }];
    const steps = [{ id: "look", title: "Look", items: [{ policy: "net" }] }];
    return lay({ ...mixedStudy(), agents, steps }, { "net.onnx": preferring(action) });
  };
  const before = await inStudio(orderFor(1));
  const replaced = await inStudio(orderFor(2), before.pack);
  expect([frozen(replaced), replaced.drawn]).toEqual([frozen(await buildStudy(orderFor(2))), 1]);
  expect((await inStudio(orderFor(1, 0.5), before.pack)).drawn).toBe(1);
});

test("what another release drew, or what is damaged, is drawn again", async () => {
  const { pack } = await firstBuild();
  const whole = unpackDrawings(pack, fingerprintProgram());
  expect(whole.drawings.size).toBe(7);
  const older = packDrawings(whole, { program: "another" });
  const damaged = { ...pack, bytes: Buffer.from(pack.bytes).fill(32, pack.bytes.length - 9) };
  const again = await inStudio(lay(mixedStudy()), older, damaged, {
    hash: sha256(""),
    bytes: Buffer.from(""),
  });
  expect([frozen(again), again.drawn]).toEqual([frozen(await firstBuild()), 7]);
});

test("the audit reads a picture only once", async () => {
  const steps = [
    {
      id: "look",
      title: "Look",
      questions: [sideQuestion],
      items: ["Left", "Right"].map((answer) => ({ file: `${answer}.svg`, alt: "A line", answer })),
    },
  ];
  const read = [];
  const orderFor = (...widths) => ({
    source: stringify(smallStudy({ steps })),
    findFile: async (name) => ({
      hash: sha256(line(widths[Number(name === "Right.svg")])),
      mediaType: "image/svg+xml",
    }),
    async readBytes(hash) {
      const width = widths.find((each) => sha256(line(each)) === hash);
      read.push(width);
      return Buffer.from(line(width));
    },
  });
  const { content } = await inStudio(orderFor(10, 300), (await inStudio(orderFor(10, 20))).pack);
  expect(read).toEqual([10, 20, 300]);
  expect(content).toEqual((await buildStudy(orderFor(10, 300))).content);
});

test("any change to the code that draws makes another program", () => {
  const root = scratchFolder();
  const seen = new Set([fingerprintProgram([root])]);
  for (const folder of ["explainers/drawing", "lib/core/stimuli"]) {
    mkdirSync(join(root, folder), { recursive: true });
    for (const code of ["1", "2"]) {
      writeFileSync(join(root, folder, "a.js"), code);
      seen.add(fingerprintProgram([root]));
    }
  }
  expect(seen.size).toBe(5);
});

test("a pack keeps within its limit, and what it holds is whole", async () => {
  const { pack } = await firstBuild();
  const whole = unpackDrawings(pack, fingerprintProgram());
  const mostBytes = pack.bytes.length >> 1;
  const half = packDrawings(whole, { program: "this", mostBytes });
  expect(half.bytes.length).toBeLessThanOrEqual(mostBytes);
  const kept = unpackDrawings(half, "this").drawings;
  expect(kept.size).toBeGreaterThan(0);
  for (const [key, drawing] of kept)
    expect(JSON.stringify(drawing)).toBe(JSON.stringify(whole.drawings.get(key)));
});

test("a drawing that fails on a thread is reported as without threads", async () => {
  const study = mixedStudy();
  setItem(1, { method: "highlights", start: 9, count: 1, options: { clips: 10, context: 10 } })(study);
  const { message } = await buildStudy(lay(study)).catch((error) => error);
  expect(message).toContain("run out");
  await expect(inStudio(lay(study), (await firstBuild()).pack)).rejects.toThrow(message);
});

test("SSX on a large model is left to the build's own thread", { tags: "slow" }, async () => {
  const forks = chainFile(
    Array.from({ length: 2100 }, (_, state) => (state % 10 === 9 ? [] : [[state + 1, 1]])),
  );
  const study = mixedStudy();
  study.steps = [{ id: "look", title: "Look", items: [{ policy: "rooms", method: "ssx" }] }];
  const order = lay(study, { "rooms.json": JSON.stringify(forks) });
  const built = await inStudio(order);
  expect(built.drawn).toBeGreaterThan(1);
  expect(frozen(built)).toBe(frozen(await buildStudy(order)));
});

const lakeStudy = (item = {}, changes = {}) =>
  stringify(
    smallStudy({
      game: "frozen-lake",
      conditions: [{ id: "alpha", method: "rollout" }],
      steps: [
        {
          id: "look",
          title: "Look",
          questions: [sideQuestion],
          items: [{ policy: "expert", count: 2, answer: "Left", ...item }],
        },
      ],
      ...changes,
    }),
  );

test("a study keeps two packs at most, which later builds use and nobody can fetch", async () => {
  const draw = (source) =>
    counting((onProgress) => buildDraft({ source, files: [], studyId: "small" }, onProgress));
  const packs = () => db().asset.findMany({ where: { mediaType: DRAWINGS_TYPE } });
  await publishStudy(await draw(lakeStudy()));
  const preview = await draw(lakeStudy({ count: 3 }));
  await saveDraftBuild(preview);
  expect([preview.drawn, (await packs()).length]).toEqual([1, 2]);
  const mended = await draw(lakeStudy({ count: 3 }, { title: "Mended" }));
  const { versionId } = await publishStudy(mended);
  const [pack, ...others] = await packs();
  expect([mended.drawn, pack.hash, others]).toEqual([0, mended.pack.hash, []]);
  expect(await findServedAsset(pack.hash)).toBeUndefined();
  const { files } = await listMaterials({ studyId: "small", versions: [await loadVersion(versionId)] });
  expect(JSON.stringify(files)).toContain(mended.assets[0].hash);
  expect(JSON.stringify(files)).not.toContain(pack.hash);

  // An unchanged study keeps its version, and takes the pack of the release that now runs.
  await db().versionAsset.deleteMany({ where: { hash: pack.hash } });
  expect(await publishStudy(mended)).toMatchObject({ versionId, isNew: false });
  expect((await draw(lakeStudy({ count: 3 }))).drawn).toBe(0);
});

test("the command draws a plugin's method anew each time, and nothing else", { tags: "slow" }, async () => {
  const folder = scratchFolder();
  const [study, plugin] = ["study.yaml", "plugin.mjs"].map((name) => join(folder, name));
  const items = [{ policy: "expert" }, { policy: "expert", start: 2, method: "likeliest-move" }];
  writeFileSync(study, lakeStudy({}, { steps: [{ id: "look", title: "Look", items }] }));
  const said = [];
  for (const words of ["May lead to", "Might end at"]) {
    writeFileSync(plugin, readFileSync("examples/likeliest-move.mjs", "utf8").replace("May lead to", words));
    said.push(xrl(["study", "publish", study, "--plugin", plugin]).stderr);
    const { content } = await db().studyVersion.findFirstOrThrow({ where: { number: said.length } });
    expect(content).toContain(words);
  }
  expect(said.map((stderr) => /Drawing (\w+)/.exec(stderr)[1])).toEqual(["Rollout", "Likeliest"]);
});

test("threads are fitted to the memory that is left", () => {
  const plain = { isAnimated: false, hasOwnAgent: false, bytesRead: 0 };
  const demands = [plain, { ...plain, isAnimated: true }, { ...plain, hasOwnAgent: true, bytesRead: 50e6 }];
  expect(demands.map((demand) => fitThreads(demand, 424 * 2 ** 20))).toEqual([2, 1, 0]);
});
