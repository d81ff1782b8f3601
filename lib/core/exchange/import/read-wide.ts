import { UserError } from "#explainers/user-error.ts";
import { placeholderRow, type ResponseRow } from "../../analysis/response-row.ts";
import { type Levels, levelIn } from "../../common/factors.ts";
import { checkAnswerCount } from "../../tables/file-limit.ts";
import { remembering } from "../../tables/keep-cells.ts";
import {
  cellError,
  FIRST_ROWS,
  fold,
  isBlank,
  listRows,
  nameColumn,
  quoted,
  type SetAside,
  type Table,
  type TableRow,
} from "../../tables/table.ts";
import { findEmptyRows } from "./check-answers.ts";
import { warnOfDropouts } from "./check-dropouts.ts";
import { findResubmissions } from "./find-resubmissions.ts";
import { identifyParticipants } from "./identify-participants.ts";
import { Located } from "./located.ts";
import { readAnswers } from "./read-answers.ts";
import { factorReader } from "./read-factors.ts";
import { isMissing, requiredCell } from "./read-fields.ts";
import type { Key } from "./read-key.ts";
import { numberIn } from "./read-ratings.ts";
import { readTimestamp } from "./read-timestamp.ts";
import { holdsOnly, type Tool } from "./tools/tool.ts";

type Options = { table: Table; tool: Tool; key: Key; keepDuplicates: boolean };

/** Only the columns that the key names are kept. Each row is either set aside or gives at least one response and is emptied. */
export function readWide({ table, tool, key, keepDuplicates }: Options): {
  located: Located;
  setAside: SetAside[];
  /** For `checkBoxes`. */
  emptyRows: Map<number, number[]>;
} {
  const { participant = tool.participant, timestamp = tool.timestamp, condition } = key.roles;
  checkAnswerCount(tool.rows.length * key.entries.length);
  refuseMissingHeader(table, key, timestamp);
  const standings = new Map(tool.rows.map((row) => [row, tool.standingOf(row)]));
  const isFinished = (row: TableRow): boolean => !standings.get(row)?.status;
  const reasons = new Map<number, string>();
  const remaining = (): TableRow[] => tool.rows.filter(({ number }) => !reasons.has(number));
  const putAside = (rows: SetAside[]): void => {
    for (const { row, reason } of rows) reasons.set(row, reason);
  };

  for (const [{ number }, { setAside }] of standings) if (setAside) reasons.set(number, setAside);
  refuseSecondHeader(table, remaining());
  for (const row of remaining()) refuseSummaryRow(table, row, isFinished(row) ? timestamp : undefined);
  const finished = remaining().filter(isFinished);
  const questionsOf = readAnswers(table, tool, finished, key.entries);
  for (const row of finished)
    if (questionsOf(row).length === 0) reasons.set(row.number, "no answer in any column of the key");
  // The platform's own participants cannot send a response twice.
  if (!keepDuplicates && tool.name !== "xrl-wide") {
    const columns = comparedColumns(table, tool, key).filter((column) => column !== timestamp);
    putAside(findResubmissions({ table, rows: remaining().filter(isFinished), columns, timestamp }));
  }
  const people = identifyParticipants({
    table,
    tool,
    rows: remaining(),
    column: participant,
    keepDuplicates,
    isFinished,
  });
  putAside(people.setAside);

  if (tool.name !== "xrl-wide") warnOfDropouts(table, tool, remaining().filter(isFinished));

  const levelsOf = factorReader(table, key.factors, tool.missingCodes);
  for (const { id, column } of key.factors) {
    const lacking = [...people.ids.keys()].filter((row) => isFinished(row) && !levelIn(levelsOf(row), id));
    if (lacking.length === 0) continue;
    table.warnings.push(
      `In ${nameColumn(table, column)}, some have no level, and are in no test of ${quoted(id)}: ${listRows(lacking.map(({ number }) => number))}.`,
    );
  }

  const emptyRows = findEmptyRows(tool, key.entries, finished);
  const located = new Located(table);
  const cellOf = remembering((group) => remembering((own) => [group, own].filter(Boolean).join(" / ")));
  const withLevels = levelJoiner();
  for (const [row, id] of people.ids) {
    const standing = standings.get(row);
    if (!isFinished(row)) {
      located.add(placeholderRow({ participant: id, ...standing }), row.number, 0);
      continue;
    }
    const cellWith = cellOf(condition === undefined ? "" : requiredCell(table, row, condition, "condition"));
    const levels = levelsOf(row);
    for (const { question, more, column, answerIn } of questionsOf(row)) {
      // Fields that a literal names before any spread take less room than the others.
      const response: ResponseRow = {
        participant: id,
        condition: cellWith(question.condition),
        item: question.item,
        measure: question.measure,
        expected: question.expected,
        answer: answerIn(row),
        ...more,
      };
      if (levels) response.factors = question.factors ? withLevels(levels, question.factors) : levels;
      if (standing?.kind) response.kind = standing.kind;
      located.add(response, row.number, column);
    }
    // So that a large file's cells and its responses are not all held at once.
    row.cells = [];
  }
  return { located, emptyRows, setAside: [...reasons].map(([row, reason]) => ({ row, reason })) };
}

/** A participant's levels and a question's, as one object for all the answers that have both. */
function levelJoiner(): (own: Levels, asked: Levels) => Levels {
  const known = new Map<Levels, Map<Levels, Levels>>();
  return (own, asked) => {
    const withOwn = known.get(own) ?? new Map<Levels, Levels>();
    const both = withOwn.get(asked) ?? { ...own, ...asked };
    known.set(own, withOwn.set(asked, both));
    return both;
  };
}

/** Forms has no bookkeeping but the time. Elsewhere, a column outside the key may be a counter or a duration. */
function comparedColumns(table: Table, tool: Tool, { entries, factors, roles }: Key): number[] {
  if (tool.name === "google-forms") return [...table.header.keys()];
  const id = roles.participant === tool.participant ? undefined : roles.participant;
  return [...[...entries, ...factors].map(({ column }) => column), roles.condition, id].filter(
    (column) => column !== undefined,
  );
}

function refuseMissingHeader(table: Table, key: Key, timestamp: number | undefined): void {
  const scored = key.entries.filter(({ question }) => question.expected !== "");
  const rightAnswers = new Set(scored.map(({ question }) => fold(question.expected)));
  const answersAsHeader =
    scored.length > 2 && scored.every(({ column }) => rightAnswers.has(fold(table.header[column])));
  if (answersAsHeader || (timestamp !== undefined && readTimestamp(table.header[timestamp], "month-first"))) {
    throw new UserError(`The first row of ${table.name} holds answers. Add a header row above it.`);
  }
}

/** Another tool's row of questions or units has words wherever the rows under it have numbers or dates. */
function refuseSecondHeader(table: Table, rows: TableRow[]): void {
  const [first, ...rest] = rows.slice(0, FIRST_ROWS);
  const numeric = [...table.header.keys()].filter((column) => holdsOnly(rest, column, /^[+-]?\d/));
  const given = numeric.filter(
    (column) => !isBlank(first.cells[column]) && !isMissing(first.cells[column].trim()),
  );
  const isWords = (column: number): boolean =>
    /^[^\d]*\p{L}/u.test(first.cells[column]) && numberIn(first.cells[column].trim()) === null;
  // Or it leaves the columns of ids and dates empty, and shares no answer with any response.
  const filled = [...table.header.keys()].filter(
    (column) => rest.length > 1 && !isBlank(first.cells[column]),
  );
  const isUnlike = (column: number): boolean =>
    isWords(column) && rest.every(({ cells }) => fold(cells[column]) !== fold(first.cells[column]));
  const lacksId = numeric[0] === 0 && filled[0] > 0 && rest.every(({ cells }) => !isBlank(cells[0]));
  const isSparse = lacksId && filled.every(isUnlike);
  // One odd cell, or one "No idea" throughout, is a response.
  const differing = new Set(given.map((column) => fold(first.cells[column])));
  if (!isSparse && (rest.length < 2 || differing.size < 2 || !given.every(isWords))) return;
  const column = isSparse ? filled[0] : given[0];
  throw cellError(
    table,
    first.number,
    column,
    `${quoted(first.cells[column])} ${isSparse ? "is in a row with no id" : "stands where other rows have numbers"}, so this looks like a second header. Remove the row if it is not a response.`,
  );
}

/** A row of totals or units would otherwise count as a participant. */
function refuseSummaryRow(table: Table, { number, cells }: TableRow, timestamp: number | undefined): void {
  const undated = timestamp !== undefined && !/\p{Nd}/u.test(cells[timestamp]);
  if (!undated && !/^(grand )?(total|sum|mean|average)s?:?$/i.test(cells[0].trim())) return;
  const column = undated ? timestamp : 0;
  const problem = undated ? "is not a date and time" : "looks like a summary";
  throw cellError(
    table,
    number,
    column,
    `${quoted(cells[column])} ${problem}. Remove the row if it is not a response.`,
  );
}
