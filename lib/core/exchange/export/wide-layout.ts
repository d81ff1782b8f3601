import { levelIn } from "../../common/factors.ts";
import { readMoney } from "../../flow/money.ts";
import { PARTICIPANT_KINDS, PARTICIPANT_STATUSES } from "../../flow/participant.ts";
import {
  isNumeric,
  isSingleChoice,
  namedPrompt,
  offeredBy,
  partsOf,
  type Question,
} from "../../questions/registry.ts";
import { rubricOf } from "../../questions/text/rubric.ts";
import type { StoredRow } from "../../records/response-rows.ts";
import { type Score, scoreParticipant } from "../../records/score-participant.ts";
import type { Selection } from "../../records/selection.ts";
import { FACTOR_PREFIX } from "../long-format.ts";
import {
  column,
  type ExportColumn,
  type Exported,
  type Identify,
  type Layout,
  participantColumns,
  readCells,
  type Typing,
  UNPLAYED_VIDEOS,
} from "./columns.ts";

export const WIDE_FORMAT = "xrl-wide/1";

/** `answers` is by the name of the column. */
type Line = Exported & { score: Score; answers: Map<string, StoredRow> };

/** One row a participant. */
export function wideLayout(selection: Selection, identify: Identify): Layout {
  const columns = [
    column<Line>("participant", "The participant's id.", ({ id }) => id),
    column<Line>("status", "The participant's status.", ({ status }) => status, {
      values: PARTICIPANT_STATUSES,
    }),
    column<Line>("kind", "Whether the participant is a person or a simulation.", ({ kind }) => kind, {
      values: PARTICIPANT_KINDS,
    }),
    column<Line>(
      "analysed",
      "Whether they are in the analysis.",
      ({ score }) => score.leftOut === undefined,
      { holds: "boolean" },
    ),
    column<Line>("left_out", "Why they are not.", ({ score }) => score.leftOut?.reason),
    ...participantColumns(selection, identify),
    ...[...selection.conditionNames].flatMap(([id, name]) => [
      column<Line>(`label_${id}`, `What ${name} was called for them.`, ({ assignment }) =>
        Object.hasOwn(assignment.labels, id) ? assignment.labels[id] : "",
      ),
      column<Line>(
        `accuracy_${id}`,
        `Their accuracy with ${name}, from 0 to 1.`,
        ({ score }) => score.accuracyIn(name),
        { holds: "number" },
      ),
    ]),
    ...answerColumns(selection),
    column<Line>(
      "wrong_tries",
      "Wrong tries at comprehension checks that left another, as JSON.",
      wrongTries,
    ),
    column<Line>("format", "The version of this file's format.", () => WIDE_FORMAT),
    UNPLAYED_VIDEOS,
    ...designColumns(selection),
  ];
  return {
    columns,
    rowsOf(participant: Exported): string[][] {
      const answers = new Map<string, StoredRow>();
      for (const row of participant.rows) answers.set(`${row.item}.${row.measure}`, row);
      for (const row of participant.rows)
        if (row.responseMs !== undefined) answers.set(timeColumnOf(row), row);
      return [
        readCells<Line>(columns, {
          ...participant,
          answers,
          score: scoreParticipant(selection, participant),
        }),
      ];
    },
  };
}

function wrongTries({ failedTries, version, assignment }: Line): string {
  const tries = failedTries.map(({ position, answers }) => ({
    item: version.screens[assignment.order[position]].item,
    answers: JSON.parse(answers),
  }));
  return tries.length > 0 ? JSON.stringify(tries) : "";
}

function answerColumns({ versions }: Selection): ExportColumn<Line>[] {
  const asked = versions.flatMap(({ screens }) => screens).filter(({ questions }) => questions.length > 0);
  const columns = asked.flatMap(({ item, stage, questions }) => [
    ...questions.flatMap((question) => columnsOf(`${item}.${question.id}`, question)),
    ...questions.flatMap(rubricOf).map(({ id, prompt }) =>
      column<Line>(`${item}.${id}`, prompt, ({ answers }) => answers.get(`${item}.${id}`)?.answer, {
        holds: "number",
      }),
    ),
    column<Line>(
      timeColumnOf({ item, stage }),
      `Milliseconds on ${item}.`,
      ({ answers }) => answers.get(timeColumnOf({ item, stage }))?.responseMs,
      { holds: "number" },
    ),
  ]);
  return distinct(columns);
}

function timeColumnOf({ item, stage }: Pick<StoredRow, "item" | "stage">): string {
  return stage ? `ms_${item}.${stage}` : `ms_${item}`;
}

function distinct(columns: ExportColumn<Line>[]): ExportColumn<Line>[] {
  return [...new Map(columns.map((each) => [each.name, each])).values()];
}

/** Only those that the study has a use for. */
function designColumns({ versions, design }: Selection): ExportColumn<Line>[] {
  const ofConditions = (id: string): boolean =>
    versions.some(({ definition }) => definition.conditions.some(({ factors }) => levelIn(factors, id)));
  const ofQuestions = versions
    .flatMap(({ screens }) => screens)
    .flatMap(({ item, when, timeLimit, questions }) =>
      questions.flatMap((question) => {
        const name = `${item}.${question.id}`;
        const outcome = column<Line>(
          `outcome_${name}`,
          `Whether ${name} was answered, skipped, timed-out or not-asked.`,
          ({ answers }) => answers.get(name)?.outcome,
        );
        const credit = column<Line>(
          `credit_${name}`,
          `What ${name} earned.`,
          ({ answers }) => answers.get(name)?.credit,
          { holds: "number" },
        );
        return [
          ...(when || timeLimit || question.when ? [outcome] : []),
          ...(question.credit === undefined ? [] : [credit]),
        ];
      }),
    );
  const bonus = [
    column<Line>("bonus", "Their bonus, if they reached the end.", (line) => readMoney(line.bonus).amount, {
      holds: "number",
    }),
    column<Line>("bonus_currency", "Its currency.", (line) => readMoney(line.bonus).currency),
  ];
  return [
    ...design.factors
      .filter(({ id, varies }) => varies !== "within" && ofConditions(id))
      .map(({ id, levels }) =>
        column<Line>(
          FACTOR_PREFIX + id,
          `Their level of the factor ${id}.`,
          (line) => levelIn(line.levels, id),
          { values: levels },
        ),
      ),
    ...distinct(ofQuestions),
    ...(versions.some(({ definition }) => definition.recruitment.bonus) ? bonus : []),
  ];
}

function typingOf(question: Question): Typing {
  const offered = offeredBy(question);
  if (!isNumeric(question))
    return isSingleChoice(question) ? { values: offered.map(({ value }) => value) } : {};
  const worded = offered.filter(({ wording }) => wording);
  return { holds: "number", labels: worded.map(({ value, wording }) => [Number(value), wording]) };
}

/** The answer whole, and then the number of each of its parts, if it has any. */
function columnsOf(name: string, question: Question): ExportColumn<Line>[] {
  const whole = column<Line>(
    name,
    namedPrompt(question),
    ({ answers }) => answers.get(name)?.answer,
    typingOf(question),
  );
  const parts = partsOf(question);
  if (!parts) return [whole];
  return [
    whole,
    ...offeredBy(question).map(({ value: part }) =>
      column<Line>(
        `${name}.${part}`,
        `The ${parts.number} of ${part}. ${parts.reading}`,
        ({ answers }) => {
          const answer = answers.get(name)?.answer;
          return answer && new Map(parts.split(answer)).get(part);
        },
        { holds: "number" },
      ),
    ),
  ];
}
