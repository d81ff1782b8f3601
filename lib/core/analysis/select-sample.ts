import { byName, joined, kept } from "../common/collections.ts";
import { groupBy } from "../common/group-by.ts";
import type { ParticipantKind } from "../flow/participant.ts";
import { measuredAs } from "../questions/registry.ts";
import { type AnalysisPlan, analysisPlanSchema } from "../study/file/analysis-plan.ts";
import { medianSeconds } from "./median-seconds.ts";
import type { ResponseRow, RosterEntry } from "./response-row.ts";
import type { AnalysisInput, Flow, LeftOutReason } from "./results.ts";
import { isCorrect, isNumber, isTask } from "./score-answers.ts";

/** In the order of the flow from started to analysed. */
const LABELS: Record<LeftOutReason, string> = {
  "in-progress": "still in progress",
  abandoned: "did not finish",
  withdrawn: "withdrew",
  "failed-comprehension": "failed the comprehension check",
  "failed-attention": "stopped by attention checks",
  "screened-out": "screened out",
  excluded: "excluded by a researcher",
  "failed-checks": "failed attention checks",
  "too-fast": "answered too fast",
  "same-answer": "gave one answer throughout",
};

/** Fewer equal answers than this are no sign of carelessness. */
const SAME_ANSWER_LEAST = 5;

export type Sample = {
  kind: ParticipantKind;
  plan: AnalysisPlan;
  flow: Flow;
  /** Of those analysed, by participant. */
  rows: ResponseRow[];
  /** Those who finished but are excluded, with their rows. */
  excluded: ResponseRow[][];
  /** Participants of another kind, who are in no count. */
  others: number;
};

export function selectSample(input: Omit<AnalysisInput, "design">): Sample {
  const plan = analysisPlanSchema.parse(input.plan ?? {});
  const roster = input.roster ?? [];
  const listed = new Map(roster.map((entry) => [entry.participant, entry]));
  const rowsOf = groupBy(inFewShapes(input.rows), (row) => row.participant);
  const people: (RosterEntry & { kind: ParticipantKind; rows: ResponseRow[] })[] = [];
  for (const [participant, all] of rowsOf) {
    const entry = listed.get(participant);
    // In a file, one id may stand for a person and for a simulation.
    for (const [kind, rows] of entry?.kind
      ? [[entry.kind, all] as const]
      : groupBy(all, (row) => row.kind ?? "live")) {
      people.push({
        participant,
        status: entry?.status ?? rows[0].status,
        finished: entry?.finished ?? rows[0].finished,
        kind,
        rows: kept(rows, wasAsked),
      });
    }
  }
  const rowless = roster.filter(({ participant }) => !rowsOf.has(participant));
  for (const entry of new Map(
    rowless.map((each) => [`${each.kind ?? "live"} ${each.participant}`, each]),
  ).values())
    people.push({ ...entry, kind: entry.kind ?? "live", rows: [] });
  const byKind = groupBy(people, (person) => person.kind);
  const kind = input.kind ?? (!byKind.has("live") && byKind.has("simulated") ? "simulated" : "live");
  const started = (byKind.get(kind) ?? []).sort((a, b) => byName(a.participant, b.participant));

  const analysed: ResponseRow[][] = [];
  const excluded: ResponseRow[][] = [];
  const leftOut = Object.entries(LABELS).map(([reason, label]) => ({
    reason: reason as LeftOutReason,
    label,
    count: 0,
    participants: [] as string[],
  }));
  for (const { participant, status = "completed", finished, rows } of started) {
    const reason = status === "completed" ? brokenRule(rows, plan.exclude) : status;
    const step = leftOut.find((candidate) => candidate.reason === reason);
    if (!step) {
      analysed.push(rows);
      continue;
    }
    step.count = step.participants.push(participant);
    if (reachedEnd({ status, finished })) excluded.push(rows);
  }
  return {
    kind,
    plan,
    flow: {
      started: started.length,
      leftOut: leftOut.filter(({ count }) => count > 0),
      analysed: analysed.length,
    },
    rows: joined(analysed),
    excluded,
    others: people.length - started.length,
  };
}

function wasAsked({ outcome }: ResponseRow): boolean {
  return outcome !== "not-asked";
}

/** Nobody else's rows are in a sample, analysed or excluded. */
export function reachedEnd({
  status = "completed",
  finished,
}: Pick<RosterEntry, "status" | "finished">): boolean {
  if (status === "failed-attention") return finished === true;
  return status === "completed" || (status === "excluded" && finished !== false);
}

const lean = new WeakSet<readonly ResponseRow[]>();

/** For rows that share a few hidden classes, as a file's do. Copies with every field would take up to four times the room. */
export function spareFromCopying(rows: readonly ResponseRow[]): void {
  lean.add(rows);
}

export function inFewShapes(rows: readonly ResponseRow[]): readonly ResponseRow[] {
  if (lean.has(rows)) return rows;
  const copies = rows.map(inOneShape);
  lean.add(copies);
  return copies;
}

/** Rows built by spreading can each have their own hidden class in V8, which slows every later read of them. */
export function inOneShape(row: ResponseRow): ResponseRow {
  return {
    participant: row.participant,
    condition: row.condition,
    item: row.item,
    measure: row.measure,
    measureName: row.measureName,
    expected: row.expected,
    answer: row.answer,
    status: row.status,
    kind: row.kind,
    purpose: row.purpose,
    type: row.type,
    unsure: row.unsure,
    chance: row.chance,
    scale: row.scale,
    points: row.points,
    lowest: row.lowest,
    reversed: row.reversed,
    answerMin: row.answerMin,
    answerMax: row.answerMax,
    responseMs: row.responseMs,
    position: row.position,
    finished: row.finished,
    outcome: row.outcome,
    credit: row.credit,
    tolerance: row.tolerance,
    advice: row.advice,
    stage: row.stage,
    repeats: row.repeats,
    baseItem: row.baseItem,
    factors: row.factors,
  } satisfies Record<keyof ResponseRow, unknown>;
}

/** A copy that differs so. Unlike a spread, it also copies a row whose fields are getters. */
export function changed(row: ResponseRow, change: Partial<ResponseRow>): ResponseRow {
  return Object.assign(inOneShape(row), change);
}

function brokenRule(rows: ResponseRow[], rules: AnalysisPlan["exclude"]): LeftOutReason | null {
  if (rules.failedChecks !== undefined) {
    const failed = rows.filter(
      (row) => row.purpose === "attention" && row.expected !== "" && !isCorrect(row),
    );
    // A check is a screen, as it is for `attentionFailuresAllowed`, however many questions it has.
    const screens = new Set(failed.map((row) => row.position ?? row));
    if (screens.size >= rules.failedChecks) return "failed-checks";
  }
  if (rules.fasterThanSeconds !== undefined) {
    const seconds = medianSeconds(rows.filter(isTask));
    if (seconds !== null && seconds < rules.fasterThanSeconds) return "too-fast";
  }
  return rules.sameAnswer && gaveOneAnswer(rows.filter((row) => isTask(row) && row.answer !== ""))
    ? "same-answer"
    : null;
}

function gaveOneAnswer(rows: ResponseRow[]): boolean {
  const scored = rows.filter((row) => row.expected !== "");
  const judged =
    scored.length > 0
      ? scored
      : rows.filter((row) => (row.type ? measuredAs(row) === "rating" : isNumber(row.answer)));
  return (
    judged.length >= SAME_ANSWER_LEAST &&
    judged.every((row) => row.answer === judged[0].answer) &&
    // Where the key itself never varies, one answer throughout is a perfect score.
    !(scored.length > 0 && scored.every(isCorrect))
  );
}
