import { sha256 } from "#lib/core/common/sha256.ts";
import type { Transaction } from "../db/client.ts";
import type { Sql } from "../db/sql.ts";

function hashOfId(studyId: string, externalId: string): string {
  return sha256(`${studyId} ${externalId}`);
}

/** Keeps a participant's browsers and recruiter id from starting again once their row is gone. */
export async function spendEntries(tx: Transaction, participantId: string): Promise<void> {
  const { studyId, tokens, recruitment } = await tx.participant.findUniqueOrThrow({
    where: { id: participantId },
    select: { studyId: true, tokens: true, recruitment: true },
  });
  const hashes = tokens.map(({ hash }) => hash);
  if (recruitment?.externalId) hashes.push(hashOfId(studyId, recruitment.externalId));
  await tx.spentEntry.createMany({ data: hashes.map((hash) => ({ studyId, hash })) });
}

export async function isEntrySpent(
  sql: Sql,
  { studyId, token, externalId }: { studyId: string; token: string; externalId?: string },
): Promise<boolean> {
  const hashes = [sha256(token), ...(externalId ? [hashOfId(studyId, externalId)] : [])];
  const spent =
    await sql.query`SELECT 1 FROM "SpentEntry" WHERE "studyId" = ${studyId} AND "hash" IN ${hashes}`;
  return spent.length > 0;
}
