import type { Levels } from "../common/factors.ts";
import type { ParticipantKind, ParticipantStatus } from "../flow/participant.ts";
import type { TypeName } from "../questions/registry.ts";
import type { Purpose } from "../study/file/purposes.ts";

export const ANSWER_OUTCOMES = ["answered", "skipped", "timed-out", "not-asked"] as const;

/**
 * One answer, as a line of the long export. A file from elsewhere may have only the first six fields,
 * with "" for what does not apply.
 */
export type ResponseRow = {
  participant: string;
  condition: string;
  /** What was shown. Questions about the same picture share it. */
  item: string;
  /** The question's id. */
  measure: string;
  expected: string;
  /** Several choices are joined by " | " in the order offered, as in `expected`. "" if skipped. */
  answer: string;
  /** Defaults to `completed`. */
  status?: ParticipantStatus;
  kind?: ParticipantKind;
  /** The question's `name`, which labels its measure. */
  measureName?: string;
  /** Defaults to `task`. */
  purpose?: Purpose;
  /** Without it, a row with `expected` is a choice, and a number without is a rating. */
  type?: TypeName;
  /** The answer that means "I cannot tell". Without `type`, it is "Unclear". */
  unsure?: string;
  /** The accuracy of a blind guess among the real options. */
  chance?: number;
  /** The scale that a rating belongs to. */
  scale?: string;
  /** How many points a rating has. Without it the range is unknown, and nothing guesses it. */
  points?: number;
  /** The number of the first point, if that is not 1: a rating from 0 to 10 has 11 points, and `lowest` 0. */
  lowest?: number;
  /** `answer` is as given; a reversed rating counts from the other end of its range. */
  reversed?: boolean;
  /** The least and the most that a number question allows. */
  answerMin?: number;
  answerMax?: number;
  /** Net of time in a hidden tab. The questions of one screen share it and share `position`. */
  responseMs?: number;
  position?: number;
  /** Whether they reached the end, which a status of `excluded` or `failed-attention` does not tell. */
  finished?: boolean;
  outcome?: (typeof ANSWER_OUTCOMES)[number];
  /** What the answer earned, if its question gives credit. */
  credit?: number;
  /** How far from `expected` a number may be, and still be right. */
  tolerance?: number;
  /** The answer that the item advised. */
  advice?: string;
  stage?: string;
  /** In a stage before the last that asks a question: that question's id. */
  repeats?: string;
  /** The item without its condition or phase. */
  baseItem?: string;
  factors?: Levels;
};

/** The ends of a rating, if they are stated. */
export function rangeOf({
  points,
  lowest = 1,
}: Pick<ResponseRow, "points" | "lowest">): [low: number, high: number] | null {
  return points ? [lowest, lowest + points - 1] : null;
}

export type RosterEntry = Pick<ResponseRow, "participant" | "status" | "kind" | "finished">;

/** Stands for a participant with no answers, so that a file of rows counts everyone who started. */
export function placeholderRow(entry: RosterEntry): ResponseRow {
  return { ...entry, condition: "", item: "", measure: "", expected: "", answer: "" };
}
