import type { RosterEntry } from "../analysis/response-row.ts";
import { remembered } from "../common/collections.ts";
import type { Levels } from "../common/factors.ts";
import { type Assignment, assignmentOf } from "../flow/assignment.ts";
import type { FailedTry, Participant, ParticipantStatus } from "../flow/participant.ts";
import { statusOf } from "../flow/status.ts";
import { unplayedPositions } from "../flow/unplayed-videos.ts";
import type { Code } from "../questions/text/codes.ts";
import { sharedLevels } from "../study/design.ts";
import type { Version } from "../study/version.ts";
import { withCodeRows } from "./code-rows.ts";
import { type AnswerSheet, type Common, responseRows, type StoredRow } from "./response-rows.ts";
import type { Selection } from "./selection.ts";

export type Stored = Participant & { failedTries: FailedTry[] };

/** One participant, as every page, chart and export sees them. */
export type ParticipantRecord = Omit<Stored, "assignment"> & {
  version: Version;
  assignment: Assignment;
  status: ParticipantStatus;
  entry: RosterEntry;
  /** The levels that hold for them throughout. */
  levels: Levels;
  /** In the order answered. */
  rows: StoredRow[];
  /** Every coder's, of their written answers. */
  codes: Code[];
};

/** What the analysis needs of a stored participant. */
type Taken = Pick<
  Participant,
  "id" | "kind" | "progress" | "outcome" | "exclusionReason" | "lastSeenAt" | "assignment" | "unplayedVideos"
>;

export function entryOf(
  { abandonedAt }: Selection,
  stored: Omit<Taken, "assignment" | "progress" | "unplayedVideos">,
  isWithdrawn = false,
): RosterEntry & { status: ParticipantStatus } {
  const { id: participant, kind, exclusionReason, lastSeenAt } = stored;
  const outcome = isWithdrawn ? "withdrawn" : stored.outcome;
  const status = statusOf({ outcome, exclusionReason, lastSeenAt }, abandonedAt);
  return { participant, status, kind, finished: outcome === "completed" || outcome === "failedAttention" };
}

/** Given `commons`, which it fills, the rows are compact. */
export function responsesOf(
  selection: Selection,
  version: Version,
  stored: Taken,
  sheet: AnswerSheet,
  codes: Code[],
  commons?: Map<string, Common>,
): { entry: ReturnType<typeof entryOf>; rows: StoredRow[]; drawn: Assignment } {
  const entry = entryOf(selection, stored, sheet.withdrawn);
  const drawn = assignmentOf(stored);
  // Between participants, a question that all groups share compares the groups.
  const group =
    version.definition.design.type === "between"
      ? selection.conditionId(version, Object.keys(drawn.labels)[0])
      : undefined;
  const rows = responseRows(
    entry,
    { version, assignment: drawn, progress: stored.progress, unplayed: unplayedPositions(stored) },
    sheet,
    (condition) => selection.conditionNames.get(condition ?? group ?? "") ?? "",
    commons &&
      remembered(commons, JSON.stringify([version.id, Object.keys(drawn.labels)]), () => ({
        asked: new Map(),
        answers: new Map(),
      })),
  );
  return { entry, rows: withCodeRows({ version, assignment: drawn, codes }, rows), drawn };
}

export function recordOf(
  selection: Selection,
  version: Version,
  stored: Stored,
  sheet: AnswerSheet,
  codes: Code[],
): ParticipantRecord {
  const { entry, rows, drawn } = responsesOf(selection, version, stored, sheet, codes);
  const labels = Object.entries(drawn.labels).map(([id, label]) => [
    selection.conditionId(version, id),
    label,
  ]);
  // Not a spread, which V8 makes slow when keys follow it.
  return Object.assign({}, stored, {
    outcome: sheet.withdrawn ? ("withdrawn" as const) : stored.outcome,
    version,
    assignment: { ...drawn, labels: Object.fromEntries(labels) },
    status: entry.status,
    entry,
    levels: sharedLevels(version.definition, Object.keys(drawn.labels)),
    rows,
    codes,
  });
}

export type RecruiterData = { externalId: string | null; parameters: Map<string, string> };
