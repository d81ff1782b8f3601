import { buffer } from "node:stream/consumers";
import { LRUCache } from "lru-cache";
import { UserError } from "#explainers/user-error.ts";
import { nearMiss } from "#lib/core/common/suggest.ts";
import { AGENT_TYPE, isPartOfNetwork } from "#lib/core/stimuli/media/agent-file.ts";
import type { Asset, FindFile } from "#lib/core/stimuli/media/asset.ts";
import { fileKey, pathKey, tidyPath } from "#lib/core/stimuli/media/file-name.ts";
import { TEXT_TYPE } from "#lib/core/stimuli/media/text-file.ts";
import { db, type Transaction, writeTransaction } from "../db/client.ts";
import { openStored } from "./open-stored.ts";
import { readAsset } from "./serve-asset.ts";
import { deleteUnusedAssets, storeAhead, storeAsset } from "./store-asset.ts";

export type Upload = Omit<Asset, "bytes" | "text" | "source"> & { name: string; size: number };

/** By hash. It is read from the stored video, so that one uploaded under any release is judged by today's rules. */
const videoTroubles = new LRUCache<string, { trouble?: string }>({ max: 10_000 });

export async function listUploads(studyId: string): Promise<Upload[]> {
  const uploads = await readUploads(studyId, db());
  for (const upload of uploads) {
    if (upload.mediaType.startsWith("video/")) upload.videoTrouble = await troubleOf(upload);
  }
  return uploads;
}

async function troubleOf({ hash, size }: Upload): Promise<string | undefined> {
  if (!videoTroubles.has(hash)) {
    const { findVideoTrouble } = await import("#lib/core/stimuli/media/video-trouble.ts");
    const read = (start: number, end: number): Promise<Buffer> => buffer(readAsset(hash, start, end - 1));
    // One that is deleted meanwhile must not fail the list.
    await findVideoTrouble({ size, read }).then(
      (trouble) => videoTroubles.set(hash, { trouble }),
      () => {},
    );
  }
  return videoTroubles.get(hash)?.trouble;
}

async function readUploads(studyId: string, client: Transaction): Promise<Upload[]> {
  const rows = await client.upload.findMany({ where: { studyId }, include: { asset: true } });
  return rows
    .map(({ name, asset }) => ({
      ...asset,
      name,
      width: asset.width ?? undefined,
      height: asset.height ?? undefined,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** A browser sends no folder, so a name without one matches that file in any folder, and the other way round. */
function matching(uploads: Upload[], name: string): Upload[] {
  const [path, file] = [pathKey(name), fileKey(name)];
  const namesakes = uploads.filter((upload) => `/${upload.name.toLowerCase()}`.endsWith(`/${file}`));
  const exact = namesakes.filter((upload) => pathKey(upload.name) === path);
  return exact.length > 0
    ? exact
    : namesakes.filter((upload) => path === file || pathKey(upload.name) === file);
}

/** What to do if an upload with other contents has the name. */
export const IF_TAKEN = ["replace", "refuse", "keep-both"] as const;
export type IfTaken = (typeof IF_TAKEN)[number];

type NewUpload = { studyId: string; name: string; asset: Asset; ifTaken?: IfTaken };

/** By default replaces the upload that the name finds, if any, and gives the name that is stored. Published versions keep their files. */
export async function saveUpload(options: NewUpload): Promise<string> {
  await storeAhead([options.asset]);
  return writeTransaction((tx) => nameUpload(tx, options)).finally(deleteUnusedAssets);
}

async function nameUpload(tx: Transaction, options: NewUpload): Promise<string> {
  const { studyId, asset, ifTaken = "replace" } = options;
  const typed = tidyPath(options.name);
  if (!/^[^\p{Cc}]{1,255}$/u.test(typed) || /(^|\/)\.{0,2}$/.test(typed))
    throw new UserError("A file needs a name of up to 255 characters, on one line.");
  const uploads = await readUploads(studyId, tx);
  const found = matching(uploads, typed);
  if (found.length > 1) throw ambiguous(typed, found);
  let name = found[0] && (!typed.includes("/") || found[0].name.includes("/")) ? found[0].name : typed;
  if (ifTaken !== "replace" && uploads.some((old) => old.name === name && old.hash !== asset.hash)) {
    if (ifTaken === "refuse" || isPartOfNetwork(name))
      throw new UserError(`There is already an upload called ${name}.`, "conflict");
    name = numbered(name, uploads);
  }
  await storeAsset(tx, asset);
  const { hash } = asset;
  await tx.upload.upsert({
    where: { studyId_name: { studyId, name } },
    create: { studyId, name, hash },
    update: { hash },
  });
  return name;
}

/** map-2.png for map.png. It is free in every folder, so that no name in the draft comes to find it. */
function numbered(name: string, uploads: Upload[]): string {
  const taken = new Set(uploads.map((upload) => fileKey(upload.name)));
  for (let number = 2; ; number++) {
    const next = name.replace(/(\.model\.json|\.[^./]+)?$/i, `-${number}$&`);
    if (!taken.has(fileKey(next))) return next;
  }
}

/** Makes each of a study file's names find exactly its file, in place of all uploads of the same file names. */
export async function replaceUploads(
  tx: Transaction,
  { studyId, files }: { studyId: string; files: Map<string, Asset> },
): Promise<void> {
  const replaced = new Set([...files.keys()].map(fileKey));
  for (const { name } of await readUploads(studyId, tx)) {
    if (replaced.has(fileKey(name))) await tx.upload.deleteMany({ where: { studyId, name } });
  }
  for (const [name, asset] of new Map([...files].map(([typed, file]) => [tidyPath(typed), file]))) {
    await storeAsset(tx, asset);
    await tx.upload.create({ data: { studyId, name, hash: asset.hash } });
  }
}

export async function deleteUpload({ studyId, name }: { studyId: string; name: string }): Promise<void> {
  await writeTransaction(async (tx) => {
    const { count } = await tx.upload.deleteMany({ where: { studyId, name } });
    if (count === 0) throw new UserError(`There is no upload called ${name}.`, "not-found");
  });
  await deleteUnusedAssets();
}

/** For one check or build: it reads the list once. */
export function findInUploads(studyId: string): FindFile {
  let uploads: Promise<Upload[]> | undefined;
  const askedAs = new Map<Upload, string>();
  return async (name, kind) => {
    uploads ??= listUploads(studyId);
    const known = await uploads;
    const found = matching(known, name);
    if (found.length > 1) throw ambiguous(name, found);
    if (found.length === 0) {
      const hint = nearMiss(
        fileKey(name),
        known.map((upload) => fileKey(upload.name)),
      );
      throw new UserError(`There is no upload called ${name}. ${hint ?? "Upload it, or correct the name."}`);
    }
    // ssx/1.png and viper/1.png must not both become 1.png, or two conditions would see one picture.
    const earlier = askedAs.get(found[0]) ?? name;
    const hasFolder = (path: string): boolean => pathKey(path) !== fileKey(path);
    if (hasFolder(earlier) && hasFolder(name) && pathKey(earlier) !== pathKey(name)) {
      throw new UserError(
        `${name} and ${earlier} would both be the upload ${found[0].name}. Give the two files different names.`,
      );
    }
    if (hasFolder(name)) askedAs.set(found[0], name);
    const { hash, mediaType, width, height, videoTrouble, size } = found[0];
    if (kind === "agent" && mediaType === AGENT_TYPE)
      return { hash, mediaType, source: await openStored(name, hash) };
    if (mediaType === TEXT_TYPE) return { hash, mediaType, text: await readText(name, hash, size) };
    return { hash, mediaType, width, height, videoTrouble };
  };
}

async function readText(name: string, hash: string, size: number): Promise<string> {
  try {
    return (await buffer(readAsset(hash, 0, size - 1))).toString();
  } catch (error) {
    if ((await db().upload.count({ where: { hash } })) > 0) throw error;
    throw new UserError(`${name} was deleted or replaced meanwhile. Check again.`, "conflict");
  }
}

function ambiguous(name: string, found: Upload[]): UserError {
  return new UserError(
    `${name} could be any of these uploads: ${found.map((upload) => upload.name).join(", ")}.`,
  );
}
