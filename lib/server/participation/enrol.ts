import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { seededRandom } from "#explainers/math/random.ts";
import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { assignmentOf } from "#lib/core/flow/assignment.ts";
import { Course } from "#lib/core/flow/course.ts";
import { suitsFirstRelease } from "#lib/core/flow/first-release.ts";
import { newParticipant } from "#lib/core/flow/new-participant.ts";
import type { VisitView } from "#lib/core/flow/protocol.ts";
import { consentView, endingView, sessionView } from "#lib/core/flow/views.ts";
import { plainSql, plainWriteTransaction } from "../db/client.ts";
import { settleInTurn, shareCommits } from "../db/share-commits.ts";
import type { Sql } from "../db/sql.ts";
import { admit, type Visit } from "./admit.ts";
import { Entrances } from "./entrance.ts";
import { judgeAhead } from "./take-census.ts";

type Consent = Visit & { version: string; followsDesigns?: boolean };

/** Each commit counts the study's participants, so a crowd shares few. */
const COMMITS_APART_MS = 150;

const enrolInSharedCommit = shareCommits(
  async (consents: Consent[]) => {
    for (const study of new Set(consents.map(({ study }) => study))) await judgeAhead(plainSql(), study);
    return plainWriteTransaction((sql) => {
      const entrances = new Entrances(sql);
      return settleInTurn(consents, (consent) => enrolOne(sql, consent, entrances));
    });
  },
  { apartMs: COMMITS_APART_MS },
);

/** A session costs as much to write as thirty answers do to save, so these get a turn between any two. */
const writing = new Mutex();

/** Records consent to `version`, and takes a place. One at a time on all servers, so that simultaneous starts stay balanced. */
export async function enrol(consent: Consent): Promise<VisitView> {
  const writeView = await enrolInSharedCommit(consent);
  return writing.runExclusive(() => nextTurn().then(writeView));
}

/** Gives what writes the view, which can wait until the lock is free. */
async function enrolOne(
  sql: Sql,
  { version: agreedTo, followsDesigns, now = new Date(), ...visit }: Consent,
  entrances: Entrances,
): Promise<() => VisitView> {
  const admission = await admit(sql, { ...visit, now }, entrances.of);
  if ("view" in admission) return () => admission.view;
  const { version, identity } = admission;
  const offer = await entrances.offerPlace(version, now);
  if (!offer) return () => endingView(version, "full", { identity });
  // The study changed while they were reading, and what they agreed to may have changed with it.
  if (version.id !== agreedTo) {
    if (followsDesigns || suitsFirstRelease(version)) return () => consentView(version);
    throw new UserError("The study has been updated. Please reload this page.", "conflict");
  }

  const random = seededRandom(randomUUID());
  const participant = newParticipant({ version, kind: "live", place: offer.place, random, now });
  offer.take();
  const { id: participantId, studyId } = participant;
  const { externalId, parameters } = identity;
  await sql.insert("Participant", [participant]);
  await sql.insert("ParticipantToken", [{ hash: sha256(visit.token), participantId, mayWithdraw: true }]);
  if (Object.keys(parameters).length > 0)
    await sql.insert("Recruitment", [
      { participantId, studyId, externalId, parameters: JSON.stringify(parameters) },
    ]);
  if (version.definition.recruitment.source === "single-use")
    await sql.query`UPDATE "AccessLink" SET "participantId" = ${participantId} WHERE "key" = ${externalId}`;
  return () =>
    sessionView(
      new Course(version, assignmentOf(participant)),
      { progress: 0, mayWithdraw: true },
      { failedTries: 0, answers: [] },
    );
}
