import type { StimulusEvent } from "../../common/activity.ts";
import { keptParametersOf } from "../../flow/recruiters.ts";
import { unplayedItems } from "../../flow/unplayed-videos.ts";
import type { ParticipantRecord, RecruiterData } from "../../records/participant-record.ts";
import type { Selection } from "../../records/selection.ts";
import { traceCells } from "../../study/trace-across-versions.ts";
import { toCell } from "../long-format.ts";

export type Exported = ParticipantRecord & {
  recruiter?: RecruiterData;
  /** Read only for the table of events. */
  logs?: { position: number; events: StimulusEvent[] }[];
};

/** Whether to add what identifies people. A file that is to be published never has the codes that earn payment. */
export type Identify = boolean | "without-codes";

export type Value = string | number | boolean | Date | null | undefined;

/** For the formats that have types. By default a column holds text. */
export type Typing = {
  holds?: "text" | "number" | "boolean" | "time";
  /** The categories that a text is one of, in order. */
  values?: readonly string[];
  /** The words for some of its numbers. */
  labels?: [value: number, label: string][];
};

/** `description` is for a codebook. */
export type ExportColumn<Source> = Typing & {
  name: string;
  description: string;
  read(source: Source): Value;
};

/** The rows of one CSV format. Cells are guarded against spreadsheets, but not yet quoted. */
export type Layout = {
  columns: (Typing & { name: string; description: string })[];
  rowsOf(participant: Exported): string[][];
  /** The same rows as lines of CSV, where there is a quicker way to them than through their cells. */
  linesOf?(participant: Exported): string[];
};

export function column<Source = Exported>(
  name: string,
  description: string,
  read: (source: Source) => Value,
  typing: Typing = {},
): ExportColumn<Source> {
  return { name, description, read, ...typing };
}

export function readCell<Source>({ read }: ExportColumn<Source>, source: Source): string {
  const value = read(source);
  return value instanceof Date ? value.toISOString() : toCell(value);
}

export function readCells<Source>(columns: ExportColumn<Source>[], source: Source): string[] {
  return columns.map((each) => readCell(each, source));
}

const NEEDS_QUOTES = /[",\r\n]/;

export function quoteCell(cell: string): string {
  return cell !== "" && NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** RFC 4180. csv-stringify's work for each cell was most of an export's time. */
export function toLine(cells: string[]): string {
  return cells.map(quoteCell).join(",");
}

/** Last in both formats, so that no column of an earlier release moves. */
export const UNPLAYED_VIDEOS: ExportColumn<Exported> = column(
  "unplayed_videos",
  "The items that they skipped unanswered because a video would not play, joined by |.",
  (participant) => unplayedItems(participant).join(" | "),
);

/** What both formats say of a participant. */
export function participantColumns(selection: Selection, identify: Identify): ExportColumn<Exported>[] {
  const parameters = new Set(
    selection.versions.flatMap(({ definition }) => keptParametersOf(definition.recruitment)),
  );
  const latestCellId = traceCells(selection.versions);
  const identifying = [
    column(
      "recruiter_id",
      "The id that the recruiter gave the participant.",
      ({ recruiter }) => recruiter?.externalId,
    ),
    // A recruiter holds the code beside the person's name, so it identifies them too.
    ...(identify === true
      ? [
          column(
            "completion_code",
            "The code shown on the last page.",
            ({ completionCode }) => completionCode,
          ),
        ]
      : []),
    ...[...parameters].map((name) =>
      column(`link_${name}`, `The parameter ${name} of the participant's link.`, ({ recruiter }) =>
        recruiter?.parameters.get(name),
      ),
    ),
  ];
  return [
    column("study", "The study's id.", ({ studyId }) => studyId),
    column(
      "version",
      "The version of the study that the participant consented to and took.",
      ({ version }) => version.number,
      { holds: "number" },
    ),
    column(
      "cell",
      "The participant's group in the design.",
      ({ version, cell }) => latestCellId(version, cell),
      { values: selection.design.cells.map(({ id }) => id) },
    ),
    column("arm", "Their order of conditions and labels within the cell, from 0.", ({ arm }) => arm, {
      holds: "number",
    }),
    column("consented_at", "When they consented, in UTC.", ({ consentedAt }) => consentedAt, {
      holds: "time",
    }),
    column(
      "ended_at",
      "When they reached an ending, in UTC; empty if they have not.",
      ({ endedAt }) => endedAt,
      { holds: "time" },
    ),
    column("exclusion_reason", "Why a researcher excluded them.", ({ exclusionReason }) => exclusionReason),
    ...(identify ? identifying : []),
  ];
}
