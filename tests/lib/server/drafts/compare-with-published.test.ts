import { expect, test } from "vitest";
import { stringify } from "yaml";
import { prepareUpload } from "#lib/core/stimuli/media/prepare-upload.ts";
import { saveUpload } from "#lib/server/assets/uploads.ts";
import { db } from "#lib/server/db/client.ts";
import { checkDraft } from "#lib/server/drafts/check-draft.ts";
import { readOutlook } from "#lib/server/drafts/compare-with-published.ts";
import { buildDraft } from "#lib/server/drafts/draft-build.ts";
import { chooseScope, listSamples } from "#lib/server/results/list-samples.ts";
import { publishStudy, saveDraftBuild } from "#lib/server/versions/publish-study.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { build, join, publish, smallStudy } from "#tests/support/study.ts";

useFreshDatabase();

const check = (changes) =>
  checkDraft({ studyId: "small", source: stringify(smallStudy(changes)), describe: true });
const draw = (snapshot) => buildDraft(snapshot, () => {});

async function upload(name, width) {
  const asset = await prepareUpload({ name, bytes: Buffer.from(`<svg width="${width}" height="1"/>`) });
  await saveUpload({ studyId: "small", name, asset });
}

test.each([
  ["a new title", { title: "Mended" }, true],
  ["another design", { design: { type: "between" } }, false],
  ["a plan", { analysis: { primary: "accuracy" } }, false],
])("after %s, results are pooled as was foretold", async (_, changes, isPooled) => {
  await publish();
  await join();
  const built = await build(smallStudy(changes));
  const { versionId } = await saveDraftBuild(built);
  expect(await readOutlook("small", versionId)).toEqual({ number: 1, isUnchanged: false, isPooled });
  await publishStudy(built);
  await join();
  const { version } = await chooseScope(await listSamples("small"), { studyId: "small" });
  expect(version).toBe(isPooled ? "all" : 2);
});

test("those who have finished or fallen silent are not under way", async () => {
  await publish();
  await join({ now: new Date(Date.now() - 7 * 24 * 3_600_000) });
  await (await join()).answerAll();
  await join();
  expect((await check()).since).toEqual({ number: 1, replaced: [], underWay: 1 });
});

test("replaced files are named, and an unchanged draft keeps its version", async () => {
  await db().study.create({ data: { id: "small", title: "Small", draft: "" } });
  for (const [index, name] of ["a.svg", "b.svg", "c.svg", "unused.svg"].entries())
    await upload(name, index + 1);
  const items = ["a.svg", "b.svg"].map((file) => ({ file, alt: "A line" }));
  const study = { consent: "![A crest](c.svg) Agree?", steps: [{ id: "look", title: "Look", items }] };
  const first = await check(study);
  const built = await draw(first);
  const { versionId } = await saveDraftBuild(built);
  await publishStudy(await draw(first));
  const pictures = { version: { number: 1 }, asset: { mediaType: "image/svg+xml" } };
  expect(await db().versionAsset.count({ where: pictures })).toBe(3);
  expect(await publishStudy(built)).toMatchObject({ number: 1, isNew: false });
  expect(await readOutlook("small", versionId)).toMatchObject({ isUnchanged: true });

  await upload("unused.svg", 9);
  expect((await check(study)).since.replaced).toEqual([]);
  for (const [name, width] of Object.entries({ "a.svg": 2, "b.svg": 1, "c.svg": 8 }))
    await upload(name, width);
  const second = await check(study);
  expect(second.since.replaced.toSorted()).toEqual(["a.svg", "b.svg", "c.svg"]);
});
