import { randomUUID } from "node:crypto";
import { sha256 } from "#lib/core/common/sha256.ts";
import type { BuiltStudy } from "#lib/core/study/build-study.ts";
import { DRAFT_NUMBER } from "#lib/core/study/version.ts";
import { deleteUnusedAssets, storeAhead, storeAsset } from "../assets/store-asset.ts";
import { type Transaction, writeTransaction } from "../db/client.ts";

export type Publication = { studyId: string; versionId: string; number: number; isNew: boolean };

/**
 * Freezes a build as the study's next version, all or nothing; an unchanged study keeps its version.
 * A first version opens the study. `alongside` runs in the same transaction.
 */
export async function publishStudy(
  built: BuiltStudy,
  alongside?: (tx: Transaction, publication: Publication) => Promise<void>,
): Promise<Publication> {
  const { id: studyId, title } = built.content.definition;
  await storeAhead(built.assets);
  return writeTransaction(async (tx) => {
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
}

/** Stores a build of an existing study for previews only, in place of the last one and its previews. */
export async function saveDraftBuild(built: BuiltStudy): Promise<Publication> {
  await storeAhead(built.assets);
  const publication = await writeTransaction((tx) => saveVersion(tx, built, DRAFT_NUMBER, DRAFT_NUMBER));
  await deleteUnusedAssets();
  return publication;
}

async function saveVersion(
  tx: Transaction,
  built: BuiltStudy,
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
  if (number === DRAFT_NUMBER) await tx.studyVersion.deleteMany({ where: { studyId, number } });
  for (const asset of built.assets) await storeAsset(tx, asset);
  const id = randomUUID();
  await tx.studyVersion.create({
    data: { id, studyId, number, contentHash, content, source: built.source },
    select: { id: true },
  });
  await tx.versionAsset.createMany({ data: built.assets.map(({ hash }) => ({ versionId: id, hash })) });
  return { studyId, versionId: id, number, isNew: true };
}
