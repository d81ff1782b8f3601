import { UserError } from "#explainers/user-error.ts";
import type { ResponseRow } from "../../analysis/response-row.ts";
import { counted } from "../../common/collections.ts";
import { levelIn } from "../../common/factors.ts";
import { groupBy } from "../../common/group-by.ts";
import { isRating, isText } from "../../questions/registry.ts";
import { KEY_MARKS, readTable, type Source } from "../../tables/read-table.ts";
import { cellError, fold, nameColumn, quoted, type Table } from "../../tables/table.ts";
import { FACTOR_PREFIX, unguardCell } from "../long-format.ts";
import { checkFactorCount, type FactorColumn, factorIn, factorReader, findFactors } from "./read-factors.ts";
import { fieldReader, findColumn } from "./read-fields.ts";
import { isUnsure } from "./read-ratings.ts";
import type { Tool } from "./tools/tool.ts";

export const KEY_HEADERS = [
  "column",
  "condition",
  "measure",
  "expected",
  "item",
  "type",
  "purpose",
  "scale",
  "points",
  "reversed",
  "chance",
  "unsure",
  "labels",
  "empty",
] as const;

/** A row of a key, as its cells would be typed. */
export type KeyRow = Partial<Record<(typeof KEY_HEADERS)[number], string>>;

export const ROLES = ["participant", "condition", "timestamp"] as const;
export type Role = (typeof ROLES)[number];

export type KeyEntry = {
  /** From 0. */
  column: number;
  question: Omit<ResponseRow, "participant" | "answer">;
  /** The words of a rating from lowest to highest, folded. */
  labels: string[];
  /** The answer that an empty cell stands for, as in a box that was not ticked. */
  empty: string;
};

/** `factors` are the file's columns that hold each row's level. */
export type Key = { roles: Partial<Record<Role, number>>; factors: FactorColumn[]; entries: KeyEntry[] };

/** Names the questions that are shown together: those of one condition, at the same levels. */
export function blockOf({ condition, factors }: KeyEntry["question"]): string {
  if (!factors) return condition;
  return [condition, ...Object.entries(factors).map((level) => level.join(" "))].filter(Boolean).join(" / ");
}

export function readKeyTable(key: Source | readonly KeyRow[]): Table {
  const name = "the key";
  if (typeof key === "string" || key instanceof Uint8Array || !("length" in key))
    return readTable(key, { name, knownHeaders: KEY_MARKS });
  const rows = key.map((row, index) => ({
    number: index + 2,
    cells: KEY_HEADERS.map((title) => row[title] ?? ""),
  }));
  return { name, header: [...KEY_HEADERS], rows, verbatim: false, notes: [], warnings: [] };
}

/** The headers by which the key names columns. */
export function namedHeaders(key: Table): string[] {
  const at = findColumn(key, "column");
  return key.rows.map(({ cells }) => fold(cells[at] ?? "")).filter((name) => !/^\d*$/.test(name));
}

export function readKey(key: Table, data: Table, tool: Tool): Key {
  const lacking = KEY_HEADERS.slice(0, 4).filter((name) => findColumn(key, name) < 0);
  if (lacking.length > 0) {
    throw new UserError(
      `The header of the key lacks ${lacking.join(", ")}. A key has the columns column, condition, measure, expected.`,
    );
  }
  const at = Object.fromEntries(KEY_HEADERS.map((name) => [name, findColumn(key, name)]));
  const ofQuestions = findFactors(key);
  const readLevels = factorReader(key, ofQuestions);
  const known = [...Object.values(at), ...ofQuestions.map(({ column }) => column)];
  const unknown = key.header.filter((title, column) => title !== "" && !known.includes(column));
  if (unknown.length > 0)
    key.notes.push(
      `The key's columns ${unknown.map(quoted).join(", ")} are not among ${KEY_HEADERS.join(", ")}.`,
    );
  const readFields = fieldReader(key, unguardCell);
  const headers = data.header.map(fold);
  const codes = tool.codes?.map(fold) ?? [];
  const result: Key = { roles: {}, factors: [], entries: [] };
  const used = new Map<number, number>();
  for (const row of key.rows) {
    const cell = (name: keyof KeyRow): string => unguardCell(row.cells[at[name]] ?? "").trim();
    const refuse = (name: keyof KeyRow, problem: string): UserError =>
      cellError(key, row.number, at[name], problem);
    const measure = cell("measure");
    if (measure === "" && cell("expected") + cell("condition") !== "")
      throw refuse("measure", "the measure is missing.");
    const column = locate(cell("column"), codes.includes(fold(cell("column"))) ? codes : headers);
    if (typeof column === "string") throw refuse("column", column);
    if (measure === "") continue;
    if (used.has(column))
      throw refuse("column", `row ${used.get(column)} already describes column ${column + 1}.`);
    used.set(column, row.number);

    const role = ROLES.find((name) => name === fold(measure));
    if (role && result.roles[role] !== undefined)
      throw refuse(
        "measure",
        `only one column can be the ${role}.${role === "condition" ? " Give any other a name of its own, and the type “factor”." : ""}`,
      );
    const isFactor = fold(row.cells[at.type] ?? "") === "factor";
    const factor = isFactor ? factorIn(FACTOR_PREFIX + measure) : undefined;
    if (role) result.roles[role] = column;
    else if (factor) {
      if (
        result.factors.some(({ id }) => id === factor) ||
        key.rows.some((each) => levelIn(readLevels(each), factor))
      )
        throw refuse(
          "measure",
          `the key already gives the levels of ${quoted(factor)}. Give this factor another name.`,
        );
      checkFactorCount(key, result.factors.push({ id: factor, column }) + ofQuestions.length);
    } else {
      const factors = readLevels(row);
      const words = cell("labels") === "" ? [] : cell("labels").split("|").map(fold);
      const labels = words.filter((word) => !isUnsure(word, { unsure: cell("unsure") || undefined }));
      const fields = labels.length > 0 ? { type: "likert" as const, points: labels.length } : {};
      const question = {
        condition: cell("condition"),
        item: cell("item") || `column ${column + 1}`,
        measure,
        expected: cell("expected"),
        ...(factors && { factors }),
      };
      const stated = readFields(row, fields);
      if (labels.length > 0 && stated.points !== labels.length) {
        key.warnings.push(
          `The key gives ${nameColumn(data, column)} ${counted(labels.length, "label")} for ${stated.points} points. They were read as the lowest points in turn.`,
        );
      }
      result.entries.push({ column, question: { ...question, ...stated }, labels, empty: cell("empty") });
    }
  }
  if (result.entries.length === 0) throw new UserError("The key names no column of answers.");
  const unscored = findUnscored(result.entries);
  if (unscored) {
    const [{ column, question }, scored] = unscored;
    throw cellError(
      key,
      used.get(column) ?? 0,
      at.expected,
      `the right answer to the file's ${nameColumn(data, column)} is missing, though ${quoted(question.measure)} is scored in column ${scored.column + 1}. Give it, or give this column another measure.`,
    );
  }
  return result;
}

/** A column that would drop out of its measure's accuracy, and one of that measure that is scored. */
function findUnscored(entries: KeyEntry[]): [KeyEntry, KeyEntry] | undefined {
  const choices = entries.filter(({ question }) => !isText(question) && !isRating(question));
  for (const own of groupBy(
    choices,
    ({ question }) => `${fold(question.measure)}\0${question.purpose ?? "task"}`,
  ).values()) {
    const [lacking, scored] = [true, false].map((isEmpty) =>
      own.find(({ question }) => (question.expected === "") === isEmpty),
    );
    if (lacking && scored) return [lacking, scored];
  }
  return undefined;
}

/** The column's index, or what is wrong. */
function locate(name: string, headers: string[]): number | string {
  if (/^\d+(\.0+)?$/.test(fold(name))) {
    const number = Number(fold(name));
    return number >= 1 && number <= headers.length
      ? number - 1
      : `the file's columns are numbered from 1 to ${headers.length}.`;
  }
  if (name === "") return "give the column's number or header.";
  const [first, last] = [headers.indexOf(fold(name)), headers.lastIndexOf(fold(name))];
  if (first < 0) return `the file has no column called ${quoted(name)}.`;
  return first === last
    ? first
    : `columns ${first + 1} and ${last + 1} are both called ${quoted(name)}. Give the number instead.`;
}
