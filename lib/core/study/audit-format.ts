export const AUDIT_FORMAT = "xrl-audit/1";

/** How well a cue did in one condition, or in all if none is named. `right` is of `of` held-out items; a tie earns a share. */
export type CueScore = { condition?: string; right: number; of: number; p: number };

export type CueFinding = {
  /** It gives away the `answer`, or is a `confound` of the conditions. A `hint` would give the answer away, but may be chance. */
  kind: "answer" | "confound" | "hint";
  cue: string;
  step: string;
  question?: string;
  scores: CueScore[];
  message: string;
  advice: string;
  /** The researcher's, for accepting it. */
  reason?: string;
};

/** Versions store it: add to this, never change it. */
export type Audit = {
  format: typeof AUDIT_FORMAT;
  /** Each scored question. `canTell` is false if it has too few items for any cue to beat chance. */
  questions: { step: string; question: string; items: number; canTell: boolean }[];
  findings: CueFinding[];
  /** How the conditions differ as one would expect, and what could not be audited. */
  notes: string[];
};

export function isOpen({ kind, reason }: CueFinding): boolean {
  return kind !== "hint" && reason === undefined;
}

export function summariseAudit(audit: Audit | undefined): string {
  if (!audit)
    return "This version was published before stimuli were audited for shortcuts, so it has no audit.";
  const faults = audit.findings.filter(({ kind }) => kind !== "hint");
  const open = faults.filter(isOpen).length;
  if (faults.length > 0) {
    const state = open === 0 ? "none left unexplained" : `${open} not explained`;
    return `The audit for shortcuts found ${faults.length} surface ${faults.length === 1 ? "cue" : "cues"}, ${state}.`;
  }
  if (audit.questions.length === 0)
    return "No task question has a right answer, so no shortcut can give one away.";
  return audit.questions.some(({ canTell }) => canTell)
    ? "The audit for shortcuts found no surface cue that beats chance."
    : "The study is too small to audit for shortcuts.";
}

export function statusOf({ kind, reason }: CueFinding): string {
  if (reason !== undefined) return "Accepted";
  return { answer: "Shortcut", confound: "Confound", hint: "May be chance" }[kind];
}
