import { hasRubric } from "#lib/core/records/added-criteria.ts";
import { type ParticipantRecord, recordOf } from "#lib/core/records/participant-record.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { db } from "../db/client.ts";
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
  const stored = await db().participant.findMany({
    where: { id: { in: ids } },
    include: { failedTries: { orderBy: [{ position: "asc" }, { attempt: "asc" }] } },
  });
  const byId = new Map(stored.map((participant) => [participant.id, participant]));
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
