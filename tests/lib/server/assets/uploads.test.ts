import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { prepareUpload } from "#lib/core/stimuli/media/prepare-upload.ts";
import { findInFolder } from "#lib/server/assets/find-in-folder.ts";
import {
  deleteUpload,
  findInUploads,
  listUploads,
  replaceUploads,
  saveUpload,
} from "#lib/server/assets/uploads.ts";
import { db, writeTransaction } from "#lib/server/db/client.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { scratchFolder } from "#tests/support/xrl.ts";

useFreshDatabase();
beforeEach(() => db().study.createMany({ data: ["one", "two"].map((id) => ({ id, title: id, draft: "" })) }));

/** Its width tells it apart. */
const drawing = (width) => Buffer.from(`<svg width="${width}" height="1"/>`);
const assetOf = (width) => prepareUpload({ name: "", bytes: drawing(width) });
const save = async (name, width) => saveUpload({ studyId: "one", name, asset: await assetOf(width) });
const widthOf = async (name) => (await findInUploads("one")(name)).width;

test.each(["é.svg", "pictures/É.SVG", ".\\Pictures\\e\u0301.svg"])(
  "%s finds the upload é.svg",
  async (name) => {
    await save("é.svg", 5);
    expect(await widthOf(name)).toBe(5);
  },
);

test("a study finds only its own uploads, and suggests a near name", async () => {
  await save("route.svg", 5);
  await expect(findInUploads("two")("route.svg")).rejects.toThrow("There is no upload called route.svg");
  await expect(widthOf("ruote.svg")).rejects.toThrow('Did you mean "route.svg"?');
});

test("uploading a name again replaces the file and frees its space", async () => {
  await save("pictures/a.svg", 5);
  expect(await save("A.svg", 6)).toBe("pictures/a.svg");
  expect(await listUploads("one")).toMatchObject([{ name: "pictures/a.svg", width: 6 }]);
  expect(await db().asset.count()).toBe(1);
  await deleteUpload({ studyId: "one", name: "pictures/a.svg" });
  expect(await db().assetChunk.count()).toBe(0);
  await expect(deleteUpload({ studyId: "one", name: "a.svg" })).rejects.toThrow("no upload");
});

test("a taken name is refused or numbered on request, unless the file is the same", async () => {
  const saveAs = async (ifTaken, name, width) =>
    saveUpload({ studyId: "one", name, asset: await assetOf(width), ifTaken });
  await save("v1.0/a.svg", 5);
  await save("other/a-2.svg", 9);
  await expect(saveAs("refuse", "A.svg", 6)).rejects.toMatchObject({ code: "conflict" });
  expect(await db().asset.count()).toBe(2);
  expect(await saveAs("refuse", "a.svg", 5)).toBe("v1.0/a.svg");
  expect(await saveAs("keep-both", "a.svg", 6)).toBe("v1.0/a-3.svg");
  expect([await widthOf("a.svg"), await widthOf("a-3.svg")]).toEqual([5, 6]);
  await save("m.model.json", 1);
  expect(await saveAs("keep-both", "m.model.json", 2)).toBe("m-2.model.json");
  await save("net.onnx.data", 1);
  await expect(saveAs("keep-both", "net.onnx.data", 2)).rejects.toThrow("already an upload");
});

test("two folders' files of one name are never taken for each other", async () => {
  await save("1.svg", 5);
  const find = findInUploads("one");
  await find("ssx/1.svg");
  await expect(find("viper/1.svg")).rejects.toThrow("would both be the upload 1.svg");

  const files = new Map([
    ["ssx/1.svg", await assetOf(6)],
    ["viper\\1.svg", await assetOf(7)],
  ]);
  await writeTransaction((tx) => replaceUploads(tx, { studyId: "one", files }));
  expect([await widthOf("ssx/1.svg"), await widthOf("viper/1.svg")]).toEqual([6, 7]);
  await expect(widthOf("1.svg")).rejects.toThrow("could be any of");
  await expect(save("1.svg", 8)).rejects.toThrow("could be any of");
});

test.each(["", "..", "a/", "a\0b", "a".repeat(256)])("%j is no name", async (name) => {
  await expect(save(name, 5)).rejects.toThrow("needs a name");
});

test("a folder's files are found in any letter case and with either slash", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "Pictures"));
  writeFileSync(join(folder, "Pictures", "Route 1.svg"), drawing(5));
  const find = findInFolder(folder);
  expect((await find("pictures\\route 1.SVG")).width).toBe(5);
  await expect(find("pictures/route 2.svg")).rejects.toThrow('Did you mean "Route 1.svg"?');
  await expect(find("pictures")).rejects.toThrow("it is a folder");
});
