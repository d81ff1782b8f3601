import type { ResponseRow, RosterEntry } from "../analysis/response-row.ts";
import { remembered } from "../common/collections.ts";
import type { Assignment } from "../flow/assignment.ts";
import { creditOf } from "../questions/credit.ts";
import { type Question, questionTypes } from "../questions/registry.ts";
import { sharedLevels } from "../study/design.ts";
import { baseItemOf, type Screen, type VersionContent } from "../study/version.ts";
import { CompactRow } from "./compact-row.ts";

export type StoredRow = ResponseRow & { hiddenMs?: number };

/** By default they have done every screen. `unplayed` are the positions passed because a video would not play. */
type Taken = { version: VersionContent; assignment: Assignment; progress?: number; unplayed?: number[] };

/** What the compact rows of participants with the same version and conditions have in common. */
export type Common = { asked: Map<Question, ResponseRow>; answers: Map<string, string> };

/**
 * A participant's answers as the analysis takes them, in their order, with a row for each question that a `when` ruled out.
 * Given `common`, the rows are compact, and only for the analysis.
 */
export function responseRows(
  entry: RosterEntry,
  { version, assignment, progress = assignment.order.length, unplayed = [] }: Taken,
  sheet: AnswerSheet,
  nameOf: (condition: string | undefined) => string = (condition) => condition ?? "",
  common?: Common,
): StoredRow[] {
  const { participant, status, kind, finished } = entry;
  const rows: StoredRow[] = [];
  const shared = sharedLevels(version.definition, Object.keys(assignment.labels));
  const hasShared = Object.keys(shared).length > 0;
  const whole = (screen: Screen, question: Question, position?: number, answer?: StoredAnswer): StoredRow => {
    const limits = questionTypes[question.type].limits?.(question.control);
    return {
      participant,
      condition: nameOf(screen.condition),
      item: screen.item,
      measure: question.id,
      measureName: question.name,
      expected: question.expected ?? "",
      answer: answer?.value ?? "",
      status,
      kind,
      purpose: screen.purpose,
      type: question.type,
      unsure: question.unsure,
      chance: question.chance,
      scale: question.scale,
      points: question.points,
      reversed: question.reversed,
      answerMin: limits?.min,
      answerMax: limits?.max,
      responseMs: answer?.responseMs,
      hiddenMs: answer?.hiddenMs,
      position,
      finished,
      outcome: outcomeOf(answer),
      credit: answer && creditOf(question, answer.value),
      tolerance: question.tolerance,
      advice: question.advice,
      stage: screen.stage,
      repeats: question.repeats,
      baseItem: baseItemOf(screen),
      factors:
        hasShared && screen.condition === undefined ? { ...shared, ...screen.factors } : screen.factors,
    };
  };
  const add = (screen: Screen, question: Question, position?: number, answer?: StoredAnswer): void => {
    rows.push(
      common
        ? new CompactRow(
            entry,
            remembered(common.asked, question, () => whole(screen, question)),
            {
              answer: remembered(common.answers, answer?.value ?? "", (value) => value),
              responseMs: answer?.responseMs,
              position,
              outcome: outcomeOf(answer),
              credit: answer && creditOf(question, answer.value),
            },
          )
        : whole(screen, question, position, answer),
    );
  };
  const addUnasked = (before: number): void => {
    for (const [position, index] of assignment.unasked ?? [])
      if (position === before)
        for (const question of version.screens[index].questions) add(version.screens[index], question);
  };
  if (sheet.withdrawn) return rows;
  for (let position = 0; position < progress; position++) {
    addUnasked(position);
    const screen = version.screens[assignment.order[position]];
    for (const question of screen.questions) {
      const id = storedId(question.id);
      const answer = sheet.answers[position]?.find((each) => each.question === id);
      if (answer || ((screen.when ?? question.when) && !unplayed.includes(position)))
        add(screen, question, position, answer);
    }
  }
  if (finished) addUnasked(progress);
  return rows;
}

function outcomeOf(answer: StoredAnswer | undefined): ResponseRow["outcome"] {
  if (!answer) return "not-asked";
  return answer.timedOut ? "timed-out" : answer.value === "" ? "skipped" : "answered";
}

/** A question's id as its own version has it, without the mark that pooling adds. */
export function storedId(name: string): string {
  const mark = name.indexOf("@");
  return mark < 0 ? name : name.slice(0, mark);
}

export type StoredAnswer = {
  question: string;
  value: string;
  responseMs: number;
  hiddenMs: number;
  timedOut?: boolean;
};

/** `answers` is by the screen's position. */
export type AnswerSheet = { withdrawn: boolean; answers: (StoredAnswer[] | undefined)[] };
