// A study has at most two packs of drawings: that of its last publication, and that of its last preview.
import { buffer } from "node:stream/consumers";
import type { Asset } from "#lib/core/stimuli/media/asset.ts";
import { DRAWINGS_TYPE } from "#lib/core/stimuli/media/drawings-type.ts";
import { DRAFT_NUMBER } from "#lib/core/study/version.ts";
import { readAsset } from "../assets/serve-asset.ts";
import { storeAsset } from "../assets/store-asset.ts";
import { db, type Transaction } from "../db/client.ts";

export type Pack = { hash: string; bytes: Buffer };

export async function* readPacks(studyId: string): AsyncGenerator<Pack> {
  const stored = await db().asset.findMany({
    where: { mediaType: DRAWINGS_TYPE, versions: { some: { version: { studyId } } } },
    select: { hash: true, size: true },
  });
  for (const { hash, size } of stored) {
    // Another build may replace it while it is read.
    const bytes = await buffer(readAsset(hash, 0, size - 1)).catch(() => undefined);
    if (bytes) yield { hash, bytes };
  }
}

/** It hangs on the version, so that it goes with the study. The one that it replaces is left for `deleteUnusedAssets`. */
export async function replacePack(
  tx: Transaction,
  { studyId, versionId, number }: { studyId: string; versionId: string; number: number },
  pack: Asset | undefined,
): Promise<void> {
  await tx.versionAsset.deleteMany({
    where: {
      asset: { mediaType: DRAWINGS_TYPE },
      version: { studyId, number: number === DRAFT_NUMBER ? number : { not: DRAFT_NUMBER } },
    },
  });
  if (!pack) return;
  await storeAsset(tx, pack);
  await tx.versionAsset.create({ data: { versionId, hash: pack.hash } });
}
