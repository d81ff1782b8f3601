import { buffer } from "node:stream/consumers";
import type { ByteSource } from "#explainers/core/byte-source.ts";
import type { OnProgress } from "#explainers/progress.ts";
import type { Asset, FindFile } from "#lib/core/stimuli/media/asset.ts";
import { openStored } from "../assets/open-stored.ts";
import { readAsset } from "../assets/serve-asset.ts";
import { db, isDatabaseOpen } from "../db/client.ts";
import { openDatabase } from "../db/open-database.ts";
import { buildInStudio, type StudioBuild } from "../drawings/build-in-studio.ts";
import { BUILD_MEGABYTES } from "../drawings/build-limit.ts";
import { type Pack, readPacks } from "../drawings/stored-drawings.ts";
import { loadPlugins } from "../host/load-plugins.ts";

/** A checked draft and the uploads that it names, as they were when the researcher asked for the build. */
export type DraftSnapshot = { source: string; files: [name: string, asset: Asset][] };

export type DraftOrder = DraftSnapshot & { studyId?: string };

/** With `studyId`, it uses what that study's last preview and publication drew. */
export async function buildDraft(
  { source, files, studyId }: DraftOrder,
  onProgress: OnProgress,
): Promise<StudioBuild> {
  await loadPlugins();
  const packs = studyId === undefined ? undefined : openPacks(studyId);
  const memory = BUILD_MEGABYTES * 2 ** 20;
  return buildInStudio({ source, findFile: findInSnapshot(files), readBytes, packs, memory, onProgress });
}

export function findInSnapshot(files: DraftSnapshot["files"]): FindFile {
  const byName = new Map(files);
  return async (name, kind) => {
    const asset = byName.get(name) as Asset;
    return kind === "agent" ? { ...asset, source: await openAgentFile(name, asset.hash) } : asset;
  };
}

async function* openPacks(studyId: string): AsyncGenerator<Pack> {
  await requireDatabase();
  yield* readPacks(studyId);
}

/** A build's process has no database until it needs one, and then only reads. */
async function requireDatabase(): Promise<void> {
  if (!isDatabaseOpen()) await openDatabase(undefined, { mustExist: true, isChecked: true });
}

/** Nothing if the upload was deleted meanwhile, which is reported when the build is kept. */
async function readBytes(hash: string): Promise<Uint8Array | undefined> {
  await requireDatabase();
  const stored = await db().asset.findUnique({ where: { hash }, select: { size: true } });
  return stored ? buffer(readAsset(hash, 0, stored.size - 1)) : undefined;
}

async function openAgentFile(name: string, hash: string): Promise<ByteSource> {
  await requireDatabase();
  return openStored(name, hash);
}
