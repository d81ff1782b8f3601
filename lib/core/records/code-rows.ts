import { changed } from "../analysis/select-sample.ts";
import type { Assignment } from "../flow/assignment.ts";
import { isText, type Question } from "../questions/registry.ts";
import { type Code, finalLevel } from "../questions/text/codes.ts";
import { type Criterion, rubricOf } from "../questions/text/rubric.ts";
import type { Screen, VersionContent } from "../study/version.ts";
import { type StoredRow, storedId } from "./response-rows.ts";

type Coded = { version: VersionContent; assignment: Assignment; codes: Code[] };

/** One criterion, with the codes that one answer has on it. */
export type Marking = { criterion: Criterion; codes: Code[] };

/** Nothing unless the row is a written answer that has a rubric. */
export function codingOf(
  { version, assignment, codes }: Coded,
  row: StoredRow,
): { screen: Screen; position: number; question: Question; markings: Marking[] } | undefined {
  const { position, measure, answer } = row;
  if (!isText(row) || answer === "" || position === undefined) return undefined;
  const screen = version.screens[assignment.order[position]];
  const question = screen.questions.find(({ id }) => id === measure);
  if (!question?.rubric?.length) return undefined;
  const own = codes.filter((code) => code.position === position && code.question === storedId(measure));
  const markings = rubricOf(question).map((criterion) => ({
    criterion,
    codes: own.filter((code) => code.criterion === storedId(criterion.id)),
  }));
  return { screen, position, question, markings };
}

/** After each written answer, a row for each criterion on which it has a final code. */
export function withCodeRows(coded: Coded, rows: StoredRow[]): StoredRow[] {
  if (coded.codes.length === 0) return rows;
  return rows.flatMap((row) => [
    row,
    ...(codingOf(coded, row)?.markings ?? []).flatMap(({ criterion, codes }): StoredRow[] => {
      const level = finalLevel(codes);
      if (level === undefined) return [];
      return [
        changed(row, {
          measure: criterion.id,
          measureName: undefined,
          type: "number",
          answer: String(level),
          answerMin: 0,
          answerMax: criterion.levels.length - 1,
          responseMs: undefined,
          repeats: undefined,
        }),
      ];
    }),
  ]);
}
