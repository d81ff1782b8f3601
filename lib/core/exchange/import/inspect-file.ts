import { groupBy } from "../../common/group-by.ts";
import { detached, remembering } from "../../tables/keep-cells.ts";
import { keepRows, type OpenTable, openTable, type Source, skipRows } from "../../tables/read-table.ts";
import { fold, type Table } from "../../tables/table.ts";
import { LONG_HEADER, unguardCell } from "../long-format.ts";
import type { ImportReport } from "./import-report.ts";
import { nameMeasures } from "./name-measures.ts";
import { findColumn, isMissing } from "./read-fields.ts";
import type { KeyRow, Role } from "./read-key.ts";
import { lackingHeaders, longMarks } from "./read-long.ts";
import { areMostlyNumbers, numbersIn } from "./read-ratings.ts";
import { recogniseTool } from "./recognise-tool.ts";
import { type Tool, valuesIn } from "./tools/tool.ts";

export type ColumnGuess = {
  /** From 1. */
  number: number;
  header: string;
  /** The question's text, if the file has it, or else the header. */
  question: string;
  role: Role | "choice" | "rating" | "text" | "ignore";
  /** Up to 12 distinct values, commonest first. None for a column that may hold personal data. */
  samples: string[];
  /** The proposed row of the key. Only the researcher knows `expected` and `points`. An empty `measure` ignores the column. */
  key: KeyRow;
};

/** A `long` file needs no key, and has no `columns`. */
export type Inspection = {
  layout: ImportReport["layout"];
  rows: number;
  columns: ColumnGuess[];
  /** The measures of a long file that hold numbers and state no range. */
  unranged: string[];
  sheets: Table["sheets"];
  notes: string[];
};

const MOST_SAMPLES = 12;
const ROWS_SAMPLED = 1000;

export function inspectFile(file: Source, sheet?: string): Inspection {
  const { table, rows } = openTable(file, { knownHeaders: longMarks(file), sheet, ownHeader: LONG_HEADER });
  const { sheets, notes } = table;
  if (lackingHeaders(table.header).length === 0) {
    const { count, unranged } = surveyLong({ table, rows });
    return { layout: "long", rows: count, columns: [], unranged, sheets, notes };
  }
  keepRows({ table, rows });
  const tool = recogniseTool(table);
  return {
    layout: tool.name,
    rows: tool.rows.length,
    columns: guessColumns(table, tool),
    unranged: [],
    sheets,
    notes,
  };
}

function surveyLong({ table, rows }: OpenTable): { count: number; unranged: string[] } {
  let columns: number[];
  try {
    columns = ["measure", "expected", "answer", "type", "points"].map((name) => findColumn(table, name));
  } catch (error) {
    skipRows(rows);
    throw error;
  }
  const [measure, expected, answer, type, points] = columns;
  const isEmpty = (cell = ""): boolean => cell.trim() === "" || isMissing(cell.trim());
  const folded = remembering(fold);
  const samples = new Map<string, { name: string; answers: string[] }>();
  let count = 0;
  for (const { cells } of rows) {
    count++;
    if (!isEmpty(cells[expected]) || !isEmpty(cells[points]) || isEmpty(cells[answer])) continue;
    if (!isEmpty(cells[type]) && !/likert|confidence/i.test(cells[type])) continue;
    const key = folded(cells[measure]);
    const sample = samples.get(key) ?? { name: detached(unguardCell(cells[measure]).trim()), answers: [] };
    samples.set(key, sample);
    if (sample.answers.length < ROWS_SAMPLED) sample.answers.push(detached(cells[answer].trim()));
  }
  const numeric = [...samples.values()].filter(({ answers }) => areMostlyNumbers(numbersIn(answers)));
  return { count, unranged: numeric.map(({ name }) => name) };
}

function guessColumns(table: Table, tool: Tool): ColumnGuess[] {
  const sampled = tool.rows.slice(0, ROWS_SAMPLED);
  const questions = table.header.map((header, column) => tool.questions?.[column]?.trim() || header);
  const names = nameMeasures(table.header, questions, tool);
  const values = table.header.map((_, column) =>
    valuesIn(sampled, column).filter((value) => !isMissing(value) && !tool.missingCodes?.includes(value)),
  );
  // Columns with one question hold one kind of answer, however few a column has by itself.
  const kinds = new Map(
    [...groupBy(questions.keys(), (column) => fold(questions[column]) || column)].flatMap(([, columns]) => {
      const kind = guessAnswers(columns.flatMap((column) => values[column]));
      return columns.map((column) => [column, kind] as const);
    }),
  );
  const taken = new Set<string>();
  return table.header.map((header, column): ColumnGuess => {
    const special = markedRole(tool, column, fold(tool.codes?.[column] ?? header));
    const isIgnored = tool.metadata.has(column) || values[column].length === 0;
    const role =
      special && !taken.has(special) ? special : isIgnored ? "ignore" : (kinds.get(column) ?? "text");
    taken.add(role);
    const name = special ? `${names[column]} (column ${column + 1})` : names[column];
    const key = {
      column: String(column + 1),
      condition: "",
      measure: role === "ignore" ? "" : role === special ? role : name,
      expected: "",
      ...(role !== "ignore" && tool.proposals?.[column]),
      ...(role === "text" && { type: "text" }),
    };
    const samples = role === "ignore" ? [] : commonestFirst(values[column]).slice(0, MOST_SAMPLES);
    return {
      number: column + 1,
      header,
      question: questions[column],
      role,
      samples: samples.map((value) => value.slice(0, 200)),
      key,
    };
  });
}

function commonestFirst(values: string[]): string[] {
  return [...groupBy(values, fold).values()].sort((a, b) => b.length - a.length).map(([value]) => value);
}

function markedRole(tool: Tool, column: number, title: string): Role | null {
  if (column === tool.timestamp || title === "timestamp") return "timestamp";
  if (
    column === tool.participant ||
    /^(participant|subject)([ _]?id)?$|^p?id$/.test(title) ||
    (column === 0 && title === "")
  )
    return "participant";
  return /^(condition|group|treatment)$/.test(title) ? "condition" : null;
}

function guessAnswers(values: string[]): ColumnGuess["role"] {
  if (areMostlyNumbers(numbersIn(values))) return "rating";
  const distinct = commonestFirst(values);
  const repeated = distinct.length <= MOST_SAMPLES && 2 * distinct.length <= values.length;
  return repeated && !distinct.some((value) => /\n|.{80}/.test(value)) ? "choice" : "text";
}
