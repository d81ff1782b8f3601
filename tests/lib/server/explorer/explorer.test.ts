import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { viewOf } from "#lib/core/stimuli/registry.ts";
import { readAsset } from "#lib/server/assets/serve-asset.ts";
import { listUploads } from "#lib/server/assets/uploads.ts";
import { db } from "#lib/server/db/client.ts";
import { checkDraft } from "#lib/server/drafts/check-draft.ts";
import { buildDraft } from "#lib/server/drafts/draft-build.ts";
import { addToDraft } from "#lib/server/explorer/add-to-draft.ts";
import { explore } from "#lib/server/explorer/explore.ts";
import { exploreRequest } from "#lib/server/explorer/request.ts";
import { storeJobFile } from "#lib/server/work/jobs/job-files.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { chainFile } from "#tests/support/models.ts";
import { linearFile } from "#tests/support/onnx.ts";
import { smallStudy } from "#tests/support/study.ts";

useFreshDatabase();

const run = (request, stored = {}) =>
  explore(exploreRequest.parse({ policy: "expert", seed: 1, ...request }), () => {}, stored);

test("a temperature reaches the network and the command, and is refused without a network", {
  tags: "slow",
}, async () => {
  const bytes = linearFile(
    [2],
    [
      [0.1, -0.2, 0.3, 0],
      [0, 0.1, -0.1, 0.2],
    ],
  );
  const request = { method: "ssx", game: "four-rooms", files: { onnx: "id" } };
  const stored = { id: { name: "net.onnx", bytes } };
  const [plain, warm] = [await run(request, stored), await run({ ...request, onnxTemperature: 5 }, stored)];
  expect(warm.downloads.json).not.toBe(plain.downloads.json);
  expect(warm.command).toContain("--onnx net.onnx --onnx-temperature 5 ");
  await expect(run({ ...request, files: {}, onnxTemperature: 5 })).rejects.toThrow("Choose an ONNX file");
});

test("a picture whose text is too long for an item is refused, and nothing is saved", {
  tags: "slow",
}, async () => {
  const exploration = await run({ method: "episode", game: "pong", seed: 2, options: { length: "100" } });
  const [userId, draft] = ["ada", "title: S\n"];
  await db().user.create({ data: { id: userId, name: "Ada", email: "ada@example.org" } });
  await db().study.create({ data: { id: "s", title: "S", draft } });
  await db().job.create({
    data: {
      id: "j",
      kind: "explore",
      userId,
      input: "",
      status: "done",
      outcome: JSON.stringify(exploration),
    },
  });
  await expect(addToDraft({ studyId: "s", userId, job: "j" })).rejects.toThrow("Explain fewer moves");
  expect((await db().study.findFirstOrThrow()).draft).toBe(draft);
  expect(await db().asset.count()).toBe(0);
});

test("a changed file of the same name is added beside the first, and hides no built-in policy", {
  tags: "slow",
}, async () => {
  const [userId, studyId] = ["bo", "twice"];
  await db().user.create({ data: { id: userId, name: "Bo", email: "bo@example.org" } });
  await db().study.create({ data: { id: studyId, title: "T", draft: "title: T\n" } });
  const [short, long] = [
    [[[1, 1]], []],
    [[[1, 1]], [[2, 1]], []],
  ];
  for (const [index, outcomes] of [short, long, short, long].entries()) {
    const file = { name: "expert.model.json", bytes: Buffer.from(JSON.stringify(chainFile(outcomes))) };
    const id = await storeJobFile({ userId, ...file });
    const outcome = JSON.stringify(await run({ method: "rollout", files: { model: id } }, { [id]: file }));
    const job = `job-${index}`;
    await db().job.create({ data: { id: job, kind: "explore", userId, input: "", status: "done", outcome } });
    await addToDraft({ studyId, userId, job });
  }
  const { agents, steps } = parse((await db().study.findUniqueOrThrow({ where: { id: studyId } })).draft);
  expect(agents).toEqual([
    { id: "expert-2", model: "expert.model.json" },
    { id: "expert-3", model: expect.stringMatching(/^\w{8}\/expert.model.json$/) },
  ]);
  expect(steps.map(({ items }) => items[0])).toEqual(
    [2, 3, 2, 3].map((number) => ({
      id: "explored",
      policy: `expert-${number}`,
      start: 0,
      method: "rollout",
    })),
  );
  expect(new Set((await listUploads(studyId)).map(({ hash }) => hash)).size).toBe(2);
});

test("what is added to a study of Pacman brings its own game's legend", { tags: "slow" }, async () => {
  const [userId, studyId] = ["cy", "mixed"];
  const draft = stringify(smallStudy({ id: studyId, game: "minipacman" }));
  await db().user.create({ data: { id: userId, name: "Cy", email: "cy@example.org" } });
  await db().study.create({ data: { id: studyId, title: "M", draft } });
  const file = { name: "m.model.json", bytes: Buffer.from(JSON.stringify(chainFile([[[1, 1]], []]))) };
  const id = await storeJobFile({ userId, ...file });
  const lake = { method: "rollout", game: "frozen-lake" };
  const explored = [
    await run(lake),
    await run({ method: "rollout", files: { model: id } }, { [id]: file }),
    await run({ ...lake, seed: 2 }),
  ];
  for (const [index, exploration] of explored.entries()) {
    const [job, outcome] = [`legend-${index}`, JSON.stringify(exploration)];
    await db().job.create({ data: { id: job, kind: "explore", userId, input: "", status: "done", outcome } });
    await addToDraft({ studyId, userId, job });
  }
  const { draft: source } = await db().study.findUniqueOrThrow({ where: { id: studyId } });
  const { content } = await buildDraft(await checkDraft({ studyId, source }), () => {});
  const [builtIn, own, uploaded] = [
    ...new Map(content.screens.map((screen) => [screen.step, screen])).values(),
  ].slice(-3);
  const captionsOf = ({ stimuli }) => viewOf(stimuli[0]).legend.map(({ caption }) => caption);
  const ofLake = explored[0].legend.map(({ description }) => description);
  expect(ofLake.join()).toMatch(/hole/i);
  expect(captionsOf(builtIn)).toEqual(ofLake);
  expect(captionsOf(own)).toEqual(explored[1].legend.map(({ description }) => description));
  expect(captionsOf(own)).not.toContain("Pacman");
  expect(uploaded.showsLegend).toBe(false);
  const { hash } = uploaded.stimuli[0];
  const svg = await new Response(
    Readable.from(readAsset(hash, 0, (await db().asset.findFirst({ where: { hash } })).size - 1)),
  ).text();
  for (const caption of ofLake) expect(svg).toContain(`>${caption}</text>`);
  expect(explored[0].panels).toContain("data:image/svg+xml;base64,");
});
