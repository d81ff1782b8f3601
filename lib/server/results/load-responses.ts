import type { ResponseRow, RosterEntry } from "#lib/core/analysis/response-row.ts";
import type { AnalysisInput } from "#lib/core/analysis/results.ts";
import { reachedEnd, spareFromCopying } from "#lib/core/analysis/select-sample.ts";
import { hasRubric } from "#lib/core/records/added-criteria.ts";
import { entryOf, responsesOf } from "#lib/core/records/participant-record.ts";
import type { Common } from "#lib/core/records/response-rows.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { db } from "../db/client.ts";
import { readAnswers } from "../participation/read-answers.ts";
import { readCodes } from "./read-codes.ts";
import { inBatches } from "./read-participants.ts";
import { participantsIn } from "./select-results.ts";

/** Larger than an export's, since this runs off the thread that saves answers. */
const ANSWERS_A_BATCH = 10_000;

/**
 * What `analyze` and `fitMixedModel` take: the very rows that the long export writes, of those who reached the end.
 * The others are only counted, so that a crowd that is still under way costs little.
 */
export async function loadResponses(selection: Selection): Promise<Required<AnalysisInput>> {
  const everyone = await db().participant.findMany({
    where: participantsIn(selection),
    select: {
      id: true,
      versionId: true,
      kind: true,
      progress: true,
      outcome: true,
      exclusionReason: true,
      lastSeenAt: true,
      assignment: true,
      unplayedVideos: true,
    },
    orderBy: { id: "asc" },
  });
  const rows: ResponseRow[] = [];
  const roster: RosterEntry[] = [];
  const finishers: typeof everyone = [];
  for (const stored of everyone) {
    const entry = entryOf(selection, stored);
    if (reachedEnd(entry)) finishers.push(stored);
    else roster.push(entry);
  }
  const commons = new Map<string, Common>();
  const isCoded = hasRubric(selection.versions);
  for await (const batch of inBatches(selection, finishers, ANSWERS_A_BATCH)) {
    const ids = batch.map(({ id }) => id);
    const sheets = await readAnswers(ids);
    const codes = isCoded ? await readCodes(ids) : undefined;
    for (const stored of batch) {
      const sheet = sheets.get(stored.id);
      const version = selection.versions.find(({ id }) => id === stored.versionId);
      if (!sheet || !version) continue;
      const own = responsesOf(selection, version, stored, sheet, codes?.get(stored.id) ?? [], commons);
      roster.push(own.entry);
      rows.push(...own.rows);
    }
  }
  spareFromCopying(rows);
  const { design, plan, kind } = selection;
  return { rows, roster, design, plan, kind };
}
