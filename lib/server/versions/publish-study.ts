import { randomUUID } from "node:crypto";
import { sha256 } from "#lib/core/common/sha256.ts";
import type { Asset } from "#lib/core/stimuli/media/asset.ts";
import { DRAFT_NUMBER } from "#lib/core/study/version.ts";
import { deleteUnusedAssets, storeAhead, storeAsset } from "../assets/store-asset.ts";
import { db, type Transaction, writeTransaction } from "../db/client.ts";
import type { StudioBuild } from "../drawings/build-in-studio.ts";
import { replacePack } from "../drawings/stored-drawings.ts";

export type Publication = { studyId: string; versionId: string; number: number; isNew: boolean };

/**
 * Freezes a build as the study's next version, all or nothing; an unchanged study keeps its version.
 * A first version opens the study. `alongside` runs in the same transaction.
 */
export async function publishStudy(
  built: StudioBuild,
  alongside?: (tx: Transaction, publication: Publication) => Promise<void>,
): Promise<Publication> {
  const { id: studyId, title } = built.content.definition;
  await storeNewAhead(built);
  const published = await writeTransaction(async (tx) => {
    const study = await tx.study.upsert({
      where: { id: studyId },
      create: { id: studyId, title, draft: built.source },
      update: {},
    });
    const publication = await saveVersion(tx, built, study.currentVersion, (study.currentVersion ?? 0) + 1);
    const state = study.state === "draft" ? "open" : study.state;
    // A draft with edits that were never published is someone's work, and stays.
    const isDraftPublished =
      (await tx.studyVersion.count({
        where: { studyId, number: { not: DRAFT_NUMBER }, source: study.draft },
      })) > 0;
    const draft = isDraftPublished ? built.source : study.draft;
    await tx.study.update({
      where: { id: studyId },
      data: { title, state, draft, currentVersion: publication.number, updatedAt: new Date() },
    });
    await alongside?.(tx, publication);
    return publication;
  });
  await deleteUnusedAssets();
  return published;
}

/** Stores a build of an existing study for previews only, in place of the last one and its previews. */
export async function saveDraftBuild(built: StudioBuild): Promise<Publication> {
  await storeNewAhead(built);
  const publication = await writeTransaction((tx) => saveVersion(tx, built, DRAFT_NUMBER, DRAFT_NUMBER));
  await deleteUnusedAssets();
  return publication;
}

/** Those that no version of the study uses yet. An asset that is used is whole. */
async function findNew(tx: Transaction, studyId: string, assets: Asset[]): Promise<Asset[]> {
  const used = await tx.asset.findMany({
    where: { versions: { some: { version: { studyId } } } },
    select: { hash: true },
  });
  const isUsed = new Set(used.map(({ hash }) => hash));
  return assets.filter(({ hash }) => !isUsed.has(hash));
}

async function storeNewAhead({ content, assets, pack }: StudioBuild): Promise<void> {
  await storeAhead(await findNew(db(), content.definition.id, pack ? [...assets, pack] : assets));
}

async function saveVersion(
  tx: Transaction,
  built: StudioBuild,
  current: number | null,
  number: number,
): Promise<Publication> {
  const publication = await saveContent(tx, built, current, number);
  await replacePack(tx, publication, built.pack);
  return publication;
}

async function saveContent(
  tx: Transaction,
  built: StudioBuild,
  current: number | null,
  number: number,
): Promise<Publication> {
  const studyId = built.content.definition.id;
  const content = JSON.stringify(built.content);
  const contentHash = sha256(JSON.stringify({ ...built.content, design: undefined, audit: undefined }));
  const same =
    current !== null &&
    (await tx.studyVersion.findFirst({
      where: { studyId, number: current, contentHash },
      select: { id: true },
    }));
  if (same) return { studyId, versionId: same.id, number: current, isNew: false };
  const unstored = await findNew(tx, studyId, built.assets);
  if (number === DRAFT_NUMBER) await tx.studyVersion.deleteMany({ where: { studyId, number } });
  for (const asset of unstored) await storeAsset(tx, asset);
  const id = randomUUID();
  await tx.studyVersion.create({
    data: { id, studyId, number, contentHash, content, source: built.source },
    select: { id: true },
  });
  await tx.versionAsset.createMany({ data: built.assets.map(({ hash }) => ({ versionId: id, hash })) });
  return { studyId, versionId: id, number, isNew: true };
}
