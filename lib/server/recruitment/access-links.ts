import { UserError } from "#explainers/user-error.ts";
import { csvOf } from "#lib/core/exchange/csv-of.ts";
import { randomCode } from "#lib/core/flow/new-participant.ts";
import { idParameterOf } from "#lib/core/flow/recruiters.ts";
import { type Actor, recordActivity } from "../accounts/record-activity.ts";
import { db, sqlWithin, writeTransaction } from "../db/client.ts";
import { inTurns } from "../db/in-turns.ts";
import { findVersion } from "../versions/load-version.ts";

export const MAX_LINKS_AT_ONCE = 1000;
const MAX_LINKS = 100_000;
/** 96 bits. */
const KEY_LENGTH = 20;

type Request = { actor: Actor; studyId: string };

export async function countAccessLinks(studyId: string): Promise<{ made: number; used: number }> {
  const { _all, participantId } = await db().accessLink.count({
    where: { studyId },
    select: { _all: true, participantId: true },
  });
  return { made: _all, used: participantId };
}

export async function makeAccessLinks({ actor, studyId, count }: Request & { count: number }): Promise<void> {
  if (!Number.isInteger(count) || count < 1 || count > MAX_LINKS_AT_ONCE)
    throw new UserError(`Give a whole number of links from 1 to ${MAX_LINKS_AT_ONCE}.`);
  await writeTransaction(async (tx) => {
    if ((await findVersion({ studyId }, sqlWithin(tx)))?.definition.recruitment.source !== "single-use")
      throw new UserError("Publish the study with single-use links as its recruiter first.", "conflict");
    if ((await tx.accessLink.count({ where: { studyId } })) + count > MAX_LINKS)
      throw new UserError("That is over the limit of 100,000 links for a study.", "too-large");
    const createdAt = new Date();
    await tx.accessLink.createMany({
      data: Array.from({ length: count }, () => ({ key: randomCode(KEY_LENGTH), studyId, createdAt })),
    });
    await recordActivity({ actor, studyId, action: "made", detail: `single-use links: ${count}` }, tx);
  });
}

export async function deleteUnusedLinks({ actor, studyId }: Request): Promise<void> {
  const count = await deleteLinksInTurns(studyId);
  if (count > 0)
    await recordActivity({ actor, studyId, action: "deleted", detail: `unused single-use links: ${count}` });
}

/** Deletes the links that nobody has used, and gives their number. */
export async function deleteLinksInTurns(studyId: string): Promise<number> {
  const unused = { studyId, participantId: null };
  let count = 0;
  await inTurns(
    await db().accessLink.findMany({ where: unused, select: { key: true } }),
    500,
    async (batch) => {
      const where = { participantId: null, key: { in: batch.map(({ key }) => key) } };
      count += (await db().accessLink.deleteMany({ where })).count;
    },
  );
  return count;
}

/** Oldest first, so that a later download only adds rows to a mail merge. */
export async function exportAccessLinks({
  actor,
  studyId,
  origin,
}: Request & { origin: string }): Promise<string> {
  const recruitment = (await findVersion({ studyId }))?.definition.recruitment;
  if (recruitment?.source !== "single-use")
    throw new UserError("This study has no single-use links.", "not-found");
  const links = await db().accessLink.findMany({
    where: { studyId },
    orderBy: [{ createdAt: "asc" }, { key: "asc" }],
  });
  await recordActivity({ actor, studyId, action: "exported", detail: "the single-use links" });
  const rows = links.map(({ key, participantId, createdAt }) => [
    `${origin}/s/${studyId}?${idParameterOf(recruitment)}=${key}`,
    key,
    participantId ? "used" : "unused",
    createdAt.toISOString(),
  ]);
  return csvOf("xrl-links/1", ["link", "key", "status", "made_at"], rows);
}
