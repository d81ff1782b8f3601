import type { ResponseRow } from "../../analysis/response-row.ts";
import { isCorrect, isNumber, isUnclear } from "../../analysis/score-answers.ts";
import { groupBy } from "../../common/group-by.ts";
import { isText } from "../../questions/registry.ts";
import { remembering } from "../../tables/keep-cells.ts";
import { fold, isBlank, listQuoted, nameColumn, quoted, type TableRow } from "../../tables/table.ts";
import type { Located } from "./located.ts";
import { distinct, groupSome } from "./long-lists.ts";
import { blockOf, type KeyEntry } from "./read-key.ts";
import type { Tool } from "./tools/tool.ts";

function givenIn(responses: ResponseRow[]): string[] {
  return responses.map(({ answer }) => answer).filter(Boolean);
}

export function groupByColumn(located: Located): Map<number, ResponseRow[]> {
  let index = -1;
  return groupSome(located.responses, ({ measure }) => {
    index++;
    return measure === "" ? undefined : located.columnAt(index);
  });
}

/** Holds each column of the key against its answers, since a slip in one of many barely shows in their mean. */
export function checkColumns(
  { table }: Located,
  entries: KeyEntry[],
  byColumn: Map<number, ResponseRow[]>,
): void {
  if (byColumn.size === 0) return;
  const rightAnswers = new Set(entries.map(({ question }) => fold(question.expected)));
  const conditioned = new Set(
    entries.flatMap(({ question }) => (question.condition ? fold(question.measure) : [])),
  );
  for (const { column, question } of entries) {
    const own = byColumn.get(column) ?? [];
    const given = givenIn(own);
    const warn = (problem: string): number =>
      table.warnings.push(`In ${nameColumn(table, column)}, ${problem}`);
    if (
      question.condition === "" &&
      (question.purpose ?? "task") === "task" &&
      conditioned.has(fold(question.measure))
    )
      warn(`the key gives no condition, though other columns of ${quoted(question.measure)} have one.`);
    if (given.length === 0) {
      if (!isText(question))
        warn("nobody who is counted gave an answer. Check that the key names the right column.");
    } else if (question.expected === "") {
      const alike = given.filter(
        remembering((answer) => /\p{L}/u.test(answer) && rightAnswers.has(fold(answer))),
      );
      if (!isText(question) && 2 * alike.length > given.length)
        warn(
          "the answers are like those of the scored columns, but the key gives no right answer, so it is not scored.",
        );
    } else if (!own.some((response) => isCorrect(response))) {
      warn(
        `nobody gave the right answer, ${quoted(question.expected)}. They gave ${listQuoted(given)}. Check the key.`,
      );
    } else {
      const rival = findRival(own);
      if (rival)
        warn(
          `${rival.length} of ${given.length} answered ${quoted(rival[0].answer)}, and hardly anyone the right answer, ${quoted(question.expected)}. Check the key.`,
        );
    }
  }
}

/** The one wrong answer that nearly everybody gave, if there is one. */
function findRival(own: ResponseRow[]): ResponseRow[] | undefined {
  const given = own.filter((response) => response.answer !== "" && !isUnclear(response));
  const wrong = given.filter((response) => !isCorrect(response));
  if (given.length < 8 || wrong.length < 0.85 * given.length) return undefined;
  return [...groupBy(wrong, (response) => response.answer).values()].find(
    ({ length }) => length >= 0.8 * given.length,
  );
}

/** For each column that may be a box, the numbers of those `finished` rows that leave it empty. */
export function findEmptyRows(tool: Tool, entries: KeyEntry[], finished: TableRow[]): Map<number, number[]> {
  const isEmpty = (cell: string): boolean => isBlank(cell) || cell.trim() === tool.missingCodes?.[0];
  return new Map(
    entries
      .filter(({ question, empty }) => empty === "" && !isText(question) && (question.points ?? 0) <= 2)
      .map(({ column }) => [
        column,
        finished.filter(({ cells }) => isEmpty(cells[column])).map(({ number }) => number),
      ]),
  );
}

/** One answer and empty cells are what a box leaves, whatever the word for a tick. */
export function checkBoxes(
  located: Located,
  entries: KeyEntry[],
  byColumn: Map<number, ResponseRow[]>,
  emptyRows: Map<number, number[]>,
): void {
  const { table } = located;
  const answersTo = (column: number): string[] =>
    [...distinct(byColumn.get(column) ?? [], ({ answer }) => answer)].filter(Boolean);
  // Where a condition has only boxes, someone who ticked none seems not to have been shown it.
  const varied = new Set(
    entries.filter(({ column }) => answersTo(column).length > 1).map(({ question }) => blockOf(question)),
  );
  for (const { column, question } of entries) {
    const rows = emptyRows.get(column) ?? [];
    const answers = rows.length > 0 ? answersTo(column) : [];
    if (answers.length !== 1) continue;
    const shown = new Set(located.rowsOf(byColumn.get(column) ?? []));
    if (!rows.some((row) => shown.has(row) || !varied.has(blockOf(question)))) continue;
    table.warnings.push(
      `In ${nameColumn(table, column)}, every answer is ${quoted(answers[0])}, and empty cells were left out. If those are boxes that were not ticked, say so in the key: put ${isNumber(answers[0]) ? "0" : "No"} under “empty”. If they are no answer, put NA.`,
    );
  }
}

/** In a long file, a mistyped right answer is one that nobody gave to any question of its measure. */
export function checkRightAnswers(located: Located): void {
  const { table, responses } = located;
  const scored = groupSome(responses, ({ expected, answer, measure }) =>
    expected && answer ? measure : undefined,
  );
  for (const [measure, own] of scored) {
    const given = distinct(own, ({ answer }) => answer);
    const unmet = own.filter((response) => !given.has(response.expected) && !isCorrect(response));
    if (unmet.length === 0) continue;
    table.warnings.push(
      `In ${quoted(measure)}, nobody gave the right answer ${listQuoted(unmet.map((response) => response.expected))} (${located.listRows(unmet)}). They gave ${listQuoted(given)}. Check its spelling.`,
    );
  }
}
