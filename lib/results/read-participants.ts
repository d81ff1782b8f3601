import { setImmediate as nextTurn } from "node:timers/promises";
import type { ParticipantStatus, RosterEntry } from "../analysis/response-row.ts";
import { db } from "../db/client.ts";
import type { FailedTry, Participant } from "../db/generated/sqlite/client.ts";
import { type Assignment, assignmentOf } from "../participation/assignment.ts";
import { type AnswerSheet, readAnswers } from "../participation/read-answers.ts";
import { responseRows, type StoredRow } from "../participation/response-rows.ts";
import { statusOf } from "../participation/status.ts";
import type { Version } from "../study/version.ts";
import { participantsIn, type Selection } from "./select-results.ts";

/** Small enough that reading it keeps no participant waiting. */
const ANSWERS_A_BATCH = 1500;
const MOST_A_BATCH = 500;

type Stored = Participant & { failedTries: FailedTry[] };

/** One participant, as every page, chart and export sees them. */
export type ParticipantRecord = Omit<Stored, "assignment"> & {
  version: Version;
  assignment: Assignment;
  status: ParticipantStatus;
  entry: RosterEntry;
  /** In the order answered. */
  rows: StoredRow[];
};

/** Everyone in the selection, in order of consent, a batch at a time. */
export async function* streamParticipants(
  selection: Selection,
  answersABatch: number = ANSWERS_A_BATCH,
): AsyncGenerator<ParticipantRecord[]> {
  const everyone = await db().participant.findMany({
    where: participantsIn(selection),
    select: { id: true },
    orderBy: [{ consentedAt: "asc" }, { id: "asc" }],
  });
  const questions = Math.max(
    1,
    ...selection.versions.map(({ screens }) => screens.flatMap((screen) => screen.questions).length),
  );
  const size = Math.min(MOST_A_BATCH, Math.ceil(answersABatch / questions));
  for (let start = 0; start < everyone.length; start += size) {
    yield readParticipants(
      selection,
      everyone.slice(start, start + size).map(({ id }) => id),
    );
    // SQLite answers at once, so without this no request would be heard until the end.
    await nextTurn();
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
  return ids.flatMap((id) => {
    const [participant, sheet] = [byId.get(id), sheets.get(id)];
    const version = selection.versions.find((candidate) => candidate.id === participant?.versionId);
    return participant && sheet && version ? [recordOf(selection, version, participant, sheet)] : [];
  });
}

function recordOf(
  selection: Selection,
  version: Version,
  stored: Stored,
  sheet: AnswerSheet,
): ParticipantRecord {
  const { id: participant, kind, progress } = stored;
  const outcome = sheet.withdrawn ? "withdrawn" : stored.outcome;
  const status = statusOf({ ...stored, outcome }, selection.abandonedAt);
  const finished = outcome === "completed" || outcome === "failedAttention";
  const drawn = assignmentOf(stored);
  const labels = Object.entries(drawn.labels).map(([id, label]) => [
    selection.conditionId(version, id),
    label,
  ]);
  const assignment = { ...drawn, labels: Object.fromEntries(labels) };
  // Between participants, a question that all groups share compares the groups.
  const group = version.definition.design.type === "between" ? labels[0][0] : undefined;
  const entry = { participant, status, kind, finished };
  const rows = responseRows(
    entry,
    assignment.order.slice(0, progress).map((index) => version.screens[index]),
    sheet,
    (condition) => selection.conditionNames.get(condition ?? group ?? "") ?? "",
  );
  return {
    ...stored,
    outcome,
    version,
    assignment,
    status,
    entry,
    rows,
  };
}
