import { buffer } from "node:stream/consumers";
import type { ByteSource } from "#explainers/core/byte-source.ts";
import type { OnProgress } from "#explainers/progress.ts";
import type { Asset, FindFile } from "#lib/core/stimuli/media/asset.ts";
import { type BuiltStudy, buildStudy } from "#lib/core/study/build-study.ts";
import { withPlainLineEnds } from "#lib/core/study/file/parse-study-file.ts";
import { openStored } from "../assets/open-stored.ts";
import { readAsset } from "../assets/serve-asset.ts";
import { db, isDatabaseOpen } from "../db/client.ts";
import { openDatabase } from "../db/open-database.ts";
import { loadPlugins } from "../host/load-plugins.ts";

/** A checked draft and the uploads that it names, as they were when the researcher asked for the build. */
export type DraftSnapshot = { source: string; files: [name: string, asset: Asset][] };

/** A preview's build, which is stored as a version until the next preview. */
export type Drawn = { versionId: string } & Pick<BuiltStudy, "pictureWarnings">;

export async function buildDraft(
  { source, files, drawn }: DraftSnapshot & { drawn?: Drawn },
  onProgress: OnProgress,
): Promise<BuiltStudy> {
  const stored = drawn && (await readDrawn(drawn, source));
  if (stored) return stored;
  await loadPlugins();
  return buildStudy({ source, findFile: findInSnapshot(files), readBytes, onProgress });
}

export function findInSnapshot(files: DraftSnapshot["files"]): FindFile {
  const byName = new Map(files);
  return async (name, kind) => {
    const asset = byName.get(name) as Asset;
    return kind === "agent" ? { ...asset, source: await openAgentFile(name, asset.hash) } : asset;
  };
}

/** Nothing if another preview has taken its place. */
async function readDrawn(
  { versionId, pictureWarnings }: Drawn,
  source: string,
): Promise<BuiltStudy | undefined> {
  await requireDatabase();
  const row = await db().studyVersion.findUnique({ where: { id: versionId }, select: { content: true } });
  const assets = await db().asset.findMany({
    where: { versions: { some: { versionId } } },
    select: { hash: true, mediaType: true },
  });
  // Were it deleted between the two reads, the list would be empty.
  if (!row || (await db().studyVersion.count({ where: { id: versionId } })) === 0) return undefined;
  const content = JSON.parse(row.content);
  return { source: withPlainLineEnds(source), content, assets, pictureWarnings, warnings: [], phrases: [] };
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
