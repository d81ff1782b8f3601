import { LRUCache } from "lru-cache";
import type { ResponseRow, RosterEntry } from "#lib/core/analysis/response-row.ts";
import type { AnalysisInput } from "#lib/core/analysis/results.ts";
import { reachedEnd, spareFromCopying } from "#lib/core/analysis/select-sample.ts";
import { joined } from "#lib/core/common/collections.ts";
import type { Participant } from "#lib/core/flow/participant.ts";
import { hasRubric } from "#lib/core/records/added-criteria.ts";
import { entryOf, responsesOf } from "#lib/core/records/participant-record.ts";
import type { Common } from "#lib/core/records/response-rows.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { plainSql } from "../db/client.ts";
import { readTime } from "../db/iso-time.ts";
import { readAnswers } from "../participation/read-answers.ts";
import { readCodes } from "./read-codes.ts";
import { inBatches } from "./read-participants.ts";

/** Larger than an export's, since this runs off the thread that saves answers. */
const ANSWERS_A_BATCH = 10_000;

type Listed = Pick<Participant, "id" | "kind" | "outcome" | "exclusionReason" | "lastSeenAt">;

type Finisher = { listed: Listed; entry: RosterEntry; rows: ResponseRow[] };

/** What has been read of a selection's finishers, by id. */
type Reading = Map<string, Finisher>;

const lastReading = new LRUCache<string, Reading>({ max: 1, ttl: 60_000, ttlAutopurge: true });

/**
 * What `analyze` and `fitMixedModel` take: the very rows that the long export writes, of those who reached the end.
 * The others are only counted, so that a crowd that is still under way costs little.
 */
export async function loadResponses(selection: Selection): Promise<Required<AnalysisInput>> {
  return (await read(selection)).input;
}

/** The same, for one who keeps asking: the answers of those who are as they were a moment ago are not read again. */
export async function reloadResponses(selection: Selection): Promise<Required<AnalysisInput>> {
  const key = JSON.stringify([selection.kind, selection.versions.map(({ id }) => id)]);
  // A code can change while its participant does not.
  const isKept = !hasRubric(selection.versions);
  if (!isKept || !lastReading.has(key)) lastReading.clear();
  const { input, reading } = await read(selection, lastReading.get(key));
  if (isKept) lastReading.set(key, reading);
  return input;
}

async function read(
  selection: Selection,
  earlier?: Reading,
): Promise<{ input: Required<AnalysisInput>; reading: Reading }> {
  const reading: Reading = new Map();
  const everyone = await listEveryone(selection);
  const others: RosterEntry[] = [];
  const unread: Listed[] = [];
  for (const listed of everyone) {
    const entry = entryOf(selection, listed);
    const known = earlier?.get(listed.id);
    if (!reachedEnd(entry)) others.push(entry);
    else if (known && isUnchanged(known.listed, listed)) reading.set(listed.id, known);
    else unread.push(listed);
  }
  const commons = new Map<string, Common>();
  for await (const batch of inBatches(selection, unread, ANSWERS_A_BATCH))
    await readFinishers(selection, batch, { reading, commons });

  const finishers = everyone.flatMap(({ id }) => reading.get(id) ?? []);
  const rows = joined(finishers.map((each) => each.rows));
  spareFromCopying(rows);
  const roster = [...others, ...finishers.map(({ entry }) => entry)];
  const { design, plan, kind } = selection;
  return { input: { rows, roster, design, plan, kind }, reading };
}

/** Only a withdrawal changes a finisher's answers. The time tells apart two simulations, whose ids are the same. */
function isUnchanged(before: Listed, now: Listed): boolean {
  return (
    before.outcome === now.outcome &&
    before.exclusionReason === now.exclusionReason &&
    before.lastSeenAt.getTime() === now.lastSeenAt.getTime()
  );
}

async function listEveryone({ versions, kind }: Selection): Promise<Listed[]> {
  const rows = await plainSql().query<Omit<Listed, "lastSeenAt"> & { lastSeenAt: string }>`
    SELECT "id", "kind", "outcome", "exclusionReason", CAST("lastSeenAt" AS TEXT) AS "lastSeenAt" FROM "Participant"
    WHERE "versionId" IN ${versions.map(({ id }) => id)} AND "kind" = ${kind} ORDER BY "id"`;
  return rows.map((row) => ({ ...row, lastSeenAt: readTime(row.lastSeenAt) }));
}

/** Adds those of the batch who have not been deleted meanwhile. */
async function readFinishers(
  selection: Selection,
  batch: Listed[],
  { reading, commons }: { reading: Reading; commons: Map<string, Common> },
): Promise<void> {
  const ids = batch.map(({ id }) => id);
  const courses = await plainSql().query<
    Pick<Participant, "id" | "versionId" | "progress" | "assignment" | "unplayedVideos">
  >`SELECT "id", "versionId", "progress", "assignment", "unplayedVideos" FROM "Participant" WHERE "id" IN ${ids}`;
  const courseOf = new Map(courses.map((course) => [course.id, course]));
  const sheets = await readAnswers(ids);
  const codes = hasRubric(selection.versions) ? await readCodes(ids) : undefined;
  for (const listed of batch) {
    const [course, sheet] = [courseOf.get(listed.id), sheets.get(listed.id)];
    const version = selection.versions.find(({ id }) => id === course?.versionId);
    if (!course || !sheet || !version) continue;
    const stored = Object.assign(course, listed);
    const { entry, rows } = responsesOf(
      selection,
      version,
      stored,
      sheet,
      codes?.get(listed.id) ?? [],
      commons,
    );
    reading.set(listed.id, { listed, entry, rows });
  }
}
