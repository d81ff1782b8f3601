import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import type { VisitRequest, VisitView } from "#lib/core/flow/protocol.ts";
import { type Identity, isIdGuessable, readLink } from "#lib/core/flow/recruiters.ts";
import { endingView, refusalView } from "#lib/core/flow/views.ts";
import type { Version } from "#lib/core/study/version.ts";
import type { Sql } from "../db/sql.ts";
import { loadVersion } from "../versions/load-version.ts";
import { type EntranceOf, readEntrance } from "./entrance.ts";
import { findParticipant, isPreviewToken } from "./find-participant.ts";
import { participantView } from "./participant-view.ts";
import { readLinkOf } from "./read-stored.ts";
import { isEntrySpent } from "./spent-entries.ts";

export type Visit = VisitRequest & { token: string; now?: Date };

export type Admission = { view: VisitView } | { version: Version; identity: Identity };

/**
 * Gives a returning participant their view, turns a visitor away, or passes a newcomer, for whom there may be no room.
 * Each write stands alone, so it is safe outside a transaction.
 */
export async function admit(
  sql: Sql,
  { study: studyId, parameters, token, now = new Date() }: Visit,
  entranceOf: EntranceOf = (id) => readEntrance(sql, id),
): Promise<Admission> {
  const known = await findParticipant(sql, token);
  if (known && known.studyId !== studyId)
    throw new UserError("This participant belongs to another study.", "forbidden");
  if (known) {
    if (!known.outcome) {
      await sql.query`UPDATE "Participant" SET "lastSeenAt" = ${now} WHERE "id" = ${known.id}`;
      await keepNewParameters(sql, known, parameters);
    }
    return { view: await participantView(sql, known) };
  }
  if (isPreviewToken(token))
    throw new UserError("This preview has expired. Start another from the study's page.", "not-found");

  const { version, state } = await entranceOf(studyId);
  const { recruitment } = version.definition;
  const identity = readLink(recruitment, parameters);
  if (typeof identity === "string") return { view: refusalView(version, identity) };
  const { externalId } = identity;
  // Release 0.1.0 stored an id with the full stop that ended its link.
  const [earlier] = externalId
    ? await sql.query<{ participantId: string }>`
        SELECT "participantId" FROM "Recruitment"
        WHERE "studyId" = ${studyId} AND "externalId" IN (${externalId}, ${`${externalId}.`}) ORDER BY "externalId"`
    : [];
  if (earlier) {
    // Another tab may have stored it just now.
    await sql.query`
      INSERT INTO "ParticipantToken" ("hash", "participantId", "mayWithdraw")
      VALUES (${sha256(token)}, ${earlier.participantId}, ${!isIdGuessable(recruitment)}) ON CONFLICT DO NOTHING`;
    return admit(sql, { study: studyId, parameters, token, now }, entranceOf);
  }
  if (await isEntrySpent(sql, { studyId, token, externalId }))
    return { view: refusalView(version, "closed") };
  if (
    recruitment.source === "single-use" &&
    (await sql.query`SELECT 1 FROM "AccessLink" WHERE "studyId" = ${studyId} AND "key" = ${externalId}`)
      .length === 0
  ) {
    return { view: refusalView(version, "badLink") };
  }
  if (state !== "open")
    return { view: endingView(version, state === "paused" ? "paused" : "closed", { identity }) };
  return { version, identity };
}

/** A task that was returned and taken again has a new assignment, and the way back needs it. */
async function keepNewParameters(
  sql: Sql,
  { id: participantId, versionId }: { id: string; versionId: string },
  link: Visit["parameters"],
): Promise<void> {
  const identity = readLink((await loadVersion(versionId, sql)).definition.recruitment, link);
  if (typeof identity === "string" || !identity.externalId) return;
  const stored = await readLinkOf(sql, participantId);
  if (stored?.externalId !== identity.externalId) return;
  const parameters = JSON.stringify({ ...JSON.parse(stored.parameters), ...identity.parameters });
  if (parameters !== stored.parameters)
    await sql.query`UPDATE "Recruitment" SET "parameters" = ${parameters} WHERE "participantId" = ${participantId}`;
}
