import type { z } from "zod";
import type { ResponseRow } from "../../analysis/response-row.ts";
import { designSchema, type StudyDesign } from "../../study/design-format.ts";
import { type AnalysisPlan, analysisPlanSchema } from "../../study/file/analysis-plan.ts";
import { cellError, headerName, quoted, type Table, type TableRow } from "../../tables/table.ts";
import { conditionsOfEach, inferDesign } from "./infer-design.ts";
import { findColumn } from "./read-fields.ts";

/** Keeps in the table only the rows that are read here: the first, and the first with a plan and with a design. */
export function embeddedKeeper(table: Table): (row: TableRow) => void {
  const titles = table.header.map(headerName);
  let wanted = ["plan", "design"].map((name) => titles.indexOf(name)).filter((column) => column >= 0);
  return (row) => {
    if (table.rows.length > 0 && !wanted.some((column) => row.cells[column])) return;
    table.rows.push({ ...row });
    wanted = wanted.filter((column) => !row.cells[column]);
  };
}

export function readEmbeddedPlan(table: Table): AnalysisPlan | undefined {
  const found = readEmbedded(table, "plan", analysisPlanSchema, "an analysis plan");
  const note = found?.cells[table.header.indexOf("plan_note")];
  if (note) table.warnings.push(note);
  return found?.value;
}

/** Nothing if the file has none, or its rows were changed so that they contradict it. */
export function readEmbeddedDesign(
  table: Table,
  rows: ResponseRow[],
  plan?: AnalysisPlan,
): StudyDesign | undefined {
  const stated = readEmbedded(
    table,
    "design",
    designSchema.partial({ measures: true }),
    "a design that this release can read",
  )?.value;
  if (!stated) return undefined;
  // Rows are read without the spaces around their cells.
  const trimmed = <Part extends { conditions: string[] }>(part: Part): Part => ({
    ...part,
    conditions: part.conditions.map((name) => name.trim()),
  });
  const cells = stated.cells.map(trimmed);
  for (const [participant, own] of conditionsOfEach(rows)) {
    if (cells.some(({ conditions }) => [...own].every((name) => conditions.includes(name)))) continue;
    table.warnings.push(
      `The conditions of ${quoted(participant)} fit no cell of the design that the file carries, so the design is inferred from the rows.`,
    );
    return undefined;
  }
  return {
    ...stated,
    cells,
    measures: stated.measures?.map(trimmed) ?? inferDesign({ rows, plan }).measures,
  };
}

/** The export writes it in the first row, but a spreadsheet may have sorted that elsewhere. */
function readEmbedded<Value>(
  table: Table,
  name: string,
  schema: z.ZodType<Value>,
  what: string,
): { value: Value; cells: readonly string[] } | undefined {
  // A spreadsheet may have saved the export in another shape, and its format still tells it.
  const format = table.header.indexOf("format");
  if (!table.verbatim && !table.rows[0]?.cells[format]?.startsWith("xrl-long/")) return undefined;
  const column = findColumn(table, name);
  const row = table.rows.find(({ cells }) => cells[column]);
  if (!row) return undefined;
  try {
    return { value: schema.parse(JSON.parse(row.cells[column])), cells: row.cells };
  } catch {
    throw cellError(table, row.number, column, `this is not ${what}. Empty the cell, or export again.`);
  }
}
