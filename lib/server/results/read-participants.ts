import { groupBy } from "#lib/core/common/group-by.ts";
import type { FailedTry } from "#lib/core/flow/participant.ts";
import { hasRubric } from "#lib/core/records/added-criteria.ts";
import { type ParticipantRecord, recordOf, type Stored } from "#lib/core/records/participant-record.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { db, plainSql } from "../db/client.ts";
import { readTime } from "../db/iso-time.ts";
import { giveWay } from "../host/give-way.ts";
import { readAnswers } from "../participation/read-answers.ts";
import { readCodes } from "./read-codes.ts";
import { participantsIn } from "./select-results.ts";

/** Small enough that reading it keeps no participant waiting. */
const ANSWERS_A_BATCH = 1500;
const MOST_A_BATCH = 500;

/** Everyone in the selection, in order of consent, a batch at a time. */
export async function* streamParticipants(selection: Selection): AsyncGenerator<ParticipantRecord[]> {
  const everyone = await db().participant.findMany({
    where: participantsIn(selection),
    select: { id: true },
    orderBy: [{ consentedAt: "asc" }, { id: "asc" }],
  });
  for await (const batch of inBatches(selection, everyone, ANSWERS_A_BATCH))
    yield readParticipants(
      selection,
      batch.map(({ id }) => id),
    );
}

/** As many at a time as give about so many answers. */
export async function* inBatches<T>(
  selection: Selection,
  everyone: T[],
  answersABatch: number,
): AsyncGenerator<T[]> {
  const questions = Math.max(
    1,
    ...selection.versions.map(({ screens }) => screens.flatMap((screen) => screen.questions).length),
  );
  const size = Math.min(MOST_A_BATCH, Math.ceil(answersABatch / questions));
  for (let start = 0; start < everyone.length; start += size) {
    yield everyone.slice(start, start + size);
    // SQLite answers at once, so without this no request would be heard until the end.
    await giveWay();
  }
}

/** In the order of `ids`, without any that have been deleted. */
export async function readParticipants(selection: Selection, ids: string[]): Promise<ParticipantRecord[]> {
  if (ids.length === 0) return [];
  const byId = await readStored(ids);
  const sheets = await readAnswers(ids);
  const codes = hasRubric(selection.versions) ? await readCodes(ids) : undefined;
  return ids.flatMap((id) => {
    const [participant, sheet] = [byId.get(id), sheets.get(id)];
    const version = selection.versions.find((candidate) => candidate.id === participant?.versionId);
    return participant && sheet && version
      ? [recordOf(selection, version, participant, sheet, codes?.get(id) ?? [])]
      : [];
  });
}

type Times = "consentedAt" | "lastSeenAt" | "endedAt" | "markedTestAt";

/** By id. Prisma's objects would take a quarter of an export's time. */
async function readStored(ids: string[]): Promise<Map<string, Stored>> {
  const rows = await plainSql().query<Omit<Stored, Times> & Record<Times, string | null>>`
    SELECT "id", "studyId", "versionId", "kind", "cell", "arm", "assignment", "progress", "outcome", "earlierOutcome",
      "completionCode", "bonus", "exclusionReason", "unplayedVideos",
      CAST("consentedAt" AS TEXT) AS "consentedAt", CAST("lastSeenAt" AS TEXT) AS "lastSeenAt",
      CAST("endedAt" AS TEXT) AS "endedAt", CAST("markedTestAt" AS TEXT) AS "markedTestAt"
    FROM "Participant" WHERE "id" IN ${ids}`;
  const tries = await plainSql().query<FailedTry & { participantId: string }>`
    SELECT "participantId", "position", "attempt", "answers" FROM "FailedTry"
    WHERE "participantId" IN ${ids} ORDER BY "position", "attempt"`;
  const triesOf = groupBy(tries, ({ participantId }) => participantId);
  return new Map(
    rows.map((row) => [
      row.id,
      {
        ...row,
        consentedAt: readTime(String(row.consentedAt)),
        lastSeenAt: readTime(String(row.lastSeenAt)),
        endedAt: row.endedAt === null ? null : readTime(row.endedAt),
        markedTestAt: row.markedTestAt === null ? null : readTime(row.markedTestAt),
        failedTries: triesOf.get(row.id) ?? [],
      },
    ]),
  );
}
