/** Every participant has exactly one status, so statuses partition the sample. */
export const PARTICIPANT_STATUSES = [
  "completed",
  "in-progress",
  "abandoned",
  "failed-comprehension",
  "failed-attention",
  "screened-out",
  "excluded",
  "withdrawn",
] as const;

export type ParticipantStatus = (typeof PARTICIPANT_STATUSES)[number];

export const PARTICIPANT_KINDS = ["live", "preview", "simulated"] as const;

export type ParticipantKind = (typeof PARTICIPANT_KINDS)[number];

export type Outcome = "completed" | "failedComprehension" | "failedAttention" | "screenedOut" | "withdrawn";

/** As stored. */
export type Participant = {
  id: string;
  studyId: string;
  versionId: string;
  kind: ParticipantKind;
  cell: string;
  arm: number;
  /** An `Assignment`, as JSON. */
  assignment: string;
  /** How many screens are saved. */
  progress: number;
  outcome: Outcome | null;
  /** The ending that they had reached before they withdrew. */
  earlierOutcome: Outcome | null;
  completionCode: string | null;
  /** As `writeMoney` gives it. Set at the end, if the study has one. */
  bonus: string | null;
  exclusionReason: string | null;
  unplayedVideos: string | null;
  consentedAt: Date;
  lastSeenAt: Date;
  endedAt: Date | null;
  markedTestAt: Date | null;
};

/** A participant, as known by one of their browsers. */
export type Bearer = Omit<Participant, "kind" | "cell" | "arm" | "exclusionReason" | `${string}At`> & {
  mayWithdraw: boolean;
  /** Real, or a test run. A preview has no recruiter to go back to. */
  cameByLink: boolean;
};

/** One answer, as stored. */
export type Answer = {
  participantId: string;
  position: number;
  question: string;
  value: string;
  responseMs: number;
  hiddenMs: number;
  savedAt: Date;
  /** True if the screen's time ran out. */
  timedOut: boolean | null;
};

/** A wrong try at a comprehension check. `answers` is JSON, by question. */
export type FailedTry = { position: number; attempt: number; answers: string };
