import type { Answer, FailedTry } from "#lib/core/flow/participant.ts";
import type { Sql } from "../db/sql.ts";

export type StoredAnswer = Pick<Answer, "position" | "question" | "value" | "responseMs">;

export async function readAnswersAt(
  sql: Sql,
  participantId: string,
  positions: number[],
): Promise<StoredAnswer[]> {
  if (positions.length === 0) return [];
  return sql.query<StoredAnswer>`
    SELECT "position", "question", "value", "responseMs" FROM "Answer"
    WHERE "participantId" = ${participantId} AND "position" IN ${positions}`;
}

export function readFailedTries(sql: Sql, participantId: string, position: number): Promise<FailedTry[]> {
  return sql.query<FailedTry>`
    SELECT "position", "attempt", "answers" FROM "FailedTry"
    WHERE "participantId" = ${participantId} AND "position" = ${position}`;
}

/** What the link said of them, with its parameters as JSON. */
export async function readLinkOf(
  sql: Sql,
  participantId: string,
): Promise<{ externalId: string | null; parameters: string } | undefined> {
  const [row] = await sql.query<{ externalId: string | null; parameters: string }>`
    SELECT "externalId", "parameters" FROM "Recruitment" WHERE "participantId" = ${participantId}`;
  return row;
}
