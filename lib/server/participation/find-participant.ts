import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import type { Bearer } from "#lib/core/flow/participant.ts";
import type { Sql } from "../db/sql.ts";

/** A participant, whichever of their browsers asks. */
export type Respondent = Omit<Bearer, "mayWithdraw">;

/** Only a token's hash is stored, so a copy of the database lets no one answer as a participant. */
export async function findParticipant(sql: Sql, token: string): Promise<Bearer | undefined> {
  return (await readBearers(sql, [sha256(token)]))[0];
}

/** By their tokens' hashes. A participant's several tokens lead to one object. */
export async function findParticipants(sql: Sql, hashes: string[]): Promise<Map<string, Respondent>> {
  const bearers = await readBearers(sql, hashes);
  const byId = new Map(bearers.map((bearer) => [bearer.id, bearer]));
  return new Map(bearers.map((bearer) => [bearer.hash, byId.get(bearer.id) ?? bearer]));
}

async function readBearers(sql: Sql, hashes: string[]): Promise<(Bearer & { hash: string })[]> {
  const rows = await sql.query<Bearer & { hash: string }>`
    SELECT t."hash", t."mayWithdraw", p."id", p."studyId", p."versionId", p."assignment", p."progress", p."outcome",
      p."earlierOutcome", p."completionCode", p."bonus", p."unplayedVideos",
      (p."kind" = 'live' OR p."markedTestAt" IS NOT NULL) AS "cameByLink"
    FROM "ParticipantToken" t JOIN "Participant" p ON p."id" = t."participantId" WHERE t."hash" IN ${hashes}`;
  for (const row of rows) {
    row.mayWithdraw = Boolean(row.mayWithdraw);
    row.cameByLink = Boolean(row.cameByLink);
  }
  return rows;
}

export function refuseStranger(): never {
  throw new UserError("This participant is not known. Open the study's link again.", "unauthenticated");
}

export async function requireParticipant(sql: Sql, token: string): Promise<Bearer> {
  return (await findParticipant(sql, token)) ?? refuseStranger();
}

export function isPreviewToken(token: string): boolean {
  return token.startsWith("preview-");
}
