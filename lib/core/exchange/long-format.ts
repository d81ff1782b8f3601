import { ANSWER_OUTCOMES, type ResponseRow } from "../analysis/response-row.ts";
import { PARTICIPANT_KINDS, PARTICIPANT_STATUSES } from "../flow/participant.ts";
import { TYPE_NAMES } from "../questions/registry.ts";
import { PURPOSES } from "../study/file/purposes.ts";

export type LongColumn = {
  name: string;
  field: keyof ResponseRow;
  holds: "text" | "number" | "boolean";
  /** The only values that it takes, beside "". */
  values?: readonly string[];
  /** For a codebook. */
  description: string;
};

function column(
  field: keyof ResponseRow,
  holds: LongColumn["holds"] | readonly string[],
  description: string,
): LongColumn {
  const name = field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  return typeof holds === "string"
    ? { name, field, holds, description }
    : { name, field, holds: "text", values: holds, description };
}

/** The first six are required of any long file. A reader ignores columns that it does not know. */
export const LONG_COLUMNS: readonly LongColumn[] = [
  column("participant", "text", "The participant's id. One with no answers has one row, with no measure."),
  column("condition", "text", "The condition that the question belongs to; empty if none."),
  column("item", "text", "What was shown. Questions about the same picture share it."),
  column("measure", "text", "The question's id."),
  column("expected", "text", "The right answer; empty if the question is not scored."),
  column("answer", "text", "The answer as given; empty if skipped. Several choices are joined by ' | '."),
  column("status", PARTICIPANT_STATUSES, "The participant's status. Only the completed are analysed."),
  column("kind", PARTICIPANT_KINDS, "Whether the participant is a person, a preview or a simulation."),
  column("purpose", PURPOSES, "Why the question was asked. Only task answers are results."),
  column("type", TYPE_NAMES, "The type of question."),
  column("unsure", "text", "The answer that means 'I cannot tell', if one was offered."),
  column("chance", "number", "The accuracy of a blind guess among the real options."),
  column("scale", "text", "The scale that a rating belongs to."),
  column("points", "number", "How many points a rating has, from 1."),
  column("reversed", "boolean", "Whether the rating counts as points + 1 - answer."),
  column("responseMs", "number", "Milliseconds on the question's screen, net of time in a hidden tab."),
  column("position", "number", "The screen's place in the participant's order."),
  column("finished", "boolean", "Whether the participant reached the end, whatever their status."),
];

/** These end the export's header, far from the other fields of a response. */
export const LIMIT_COLUMNS: readonly LongColumn[] = [
  column("answerMin", "number", "The least that a number question allows."),
  column("answerMax", "number", "The most that a number question allows."),
];

/** Other tools' files may use these names for other things, so they are read only beside our `format`. */
export const OUTCOME_COLUMNS: readonly LongColumn[] = [
  column(
    "outcome",
    ANSWER_OUTCOMES,
    "Whether it was answered, left empty, cut short by the time limit, or ruled out by a branch.",
  ),
  column("credit", "number", "What the answer earned; empty if the question gives no credit."),
  column("tolerance", "number", "How far from the right answer a number may be, and still be right."),
];

export const DESIGN_COLUMNS: readonly LongColumn[] = [
  column("stage", "text", "The stage of the item in which it was asked."),
  column(
    "repeats",
    "text",
    "If a later stage asks it again: its id there. Only that answer counts in accuracy.",
  ),
  column("advice", "text", "The answer that the item advised, if it states one."),
  column(
    "baseItem",
    "text",
    "The item without its condition or phase, which those that share it have alike.",
  ),
];

export const FACTOR_PREFIX = "factor_";

export const LONG_HEADER: readonly string[] = LONG_COLUMNS.map(({ name }) => name);

// Text that already starts with apostrophes gets one more, or removing the guard would be ambiguous.
const FORMULA = /^'*[=+\-@\t\r]/;
const AT_SIGN = 64;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?(e[+-]?\d+)?$/i;

/** Puts an apostrophe before text that a spreadsheet would run. Negative numbers stay numbers. */
export function guardCell(text: string): string {
  // Most cells are empty or start with a letter, and "@" is the last of the signs.
  if (text === "" || text.charCodeAt(0) > AT_SIGN) return text;
  return FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

export function toCell(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "number" && value >= 0 ? String(value) : guardCell(String(value));
}

export function cellsUnder(columns: readonly LongColumn[], row: ResponseRow): string[] {
  return columns.map(({ field }) => toCell(row[field]));
}

/** Guarded cells in the order of `LONG_HEADER`, still to be quoted. */
export function rowToCells(row: ResponseRow): string[] {
  return cellsUnder(LONG_COLUMNS, row);
}
