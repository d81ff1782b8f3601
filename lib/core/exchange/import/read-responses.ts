import { UserError } from "#explainers/user-error.ts";
import type { ResponseRow } from "../../analysis/response-row.ts";
import { spareFromCopying } from "../../analysis/select-sample.ts";
import type { StudyDesign } from "../../study/design-format.ts";
import type { AnalysisPlan } from "../../study/file/analysis-plan.ts";
import { openTable, readTable, type Source } from "../../tables/read-table.ts";
import type { SetAside, Table } from "../../tables/table.ts";
import { LONG_HEADER } from "../long-format.ts";
import { checkBoxes, checkColumns, checkRightAnswers, groupByColumn } from "./check-answers.ts";
import { checkDirections } from "./check-directions.ts";
import { cleanResponses, dropRepeatedAnswers } from "./clean-responses.ts";
import { describeDesign, type ImportReport } from "./import-report.ts";
import { inferDesign } from "./infer-design.ts";
import type { Located } from "./located.ts";
import { embeddedKeeper, readEmbeddedDesign, readEmbeddedPlan } from "./read-embedded.ts";
import { type KeyRow, namedHeaders, readKey, readKeyTable } from "./read-key.ts";
import { checkConsistency, longMarks, readLong } from "./read-long.ts";
import { readRanges } from "./read-range.ts";
import { readWide } from "./read-wide.ts";
import { recogniseTool } from "./recognise-tool.ts";
import { separateItems } from "./separate-items.ts";

export type ReadOptions = {
  file: Source;
  /** Needed for a file with one row a participant. */
  key?: Source | readonly KeyRow[];
  /** The workbook's sheet that holds the responses. */
  sheet?: string;
  /** Of ratings: "1 to 7" for all that state none, or "trust=0 to 10" for one measure or scale. */
  ranges?: readonly string[];
  keepDuplicates?: boolean;
};

type Read = {
  table: Table;
  layout: ImportReport["layout"];
  rowsRead: number;
  located: Located;
  setAside: SetAside[];
  /** To be run once the answers have one spelling. */
  check(): void;
};

export function readResponses(options: ReadOptions): {
  rows: ResponseRow[];
  /** The one that the platform's own export carries, or else inferred from the rows. */
  design: StudyDesign;
  /** The plan that the platform's own export carries. */
  plan?: AnalysisPlan;
  report: ImportReport;
} {
  const { table, layout, rowsRead, rows, setAside } = readRows(options);
  spareFromCopying(rows);
  const plan = readEmbeddedPlan(table);
  const carried = readEmbeddedDesign(table, rows, plan);
  const design = carried ?? inferDesign({ rows, plan });
  const { notes, warnings } = table;
  return {
    rows,
    design,
    plan,
    report: {
      layout,
      rowsRead,
      rowsKept: rowsRead - setAside.length,
      setAside,
      notes: [...warnings, ...notes],
      warnings,
      design: { inferred: !carried, description: describeDesign(design, !carried) },
    },
  };
}

/** Apart from the design, so that the answers' places can be let go before that is worked out. */
function readRows({
  file,
  key,
  sheet,
  ranges = [],
  keepDuplicates = false,
}: ReadOptions): Omit<Read, "located" | "check"> & { rows: ResponseRow[] } {
  const stated = readRanges(ranges);
  const { table, layout, rowsRead, located, setAside, check } =
    key === undefined ? long(file, sheet) : wide(file, sheet, key, keepDuplicates);
  if (rowsRead === 0 && !table.verbatim) throw new UserError("The file has a header but no responses.");
  cleanResponses(located, stated);
  check();
  if (!table.verbatim) separateItems(table, located.responses);
  const unique =
    keepDuplicates || table.verbatim
      ? { kept: located.responses, setAside: [] }
      : dropRepeatedAnswers(located);
  const all = setAside.concat(unique.setAside).sort((a, b) => a.row - b.row);
  return { table, layout, rowsRead, rows: unique.kept, setAside: all };
}

function long(file: Source, sheet: string | undefined): Read {
  const { table, rows } = openTable(file, { knownHeaders: longMarks(file), sheet, ownHeader: LONG_HEADER });
  const located = readLong({ table, rows });
  const check = (): void => {
    checkConsistency(located);
    // The study's own check has seen that its right answers are among the options.
    if (!table.verbatim) checkRightAnswers(located);
  };
  return { table, layout: "long", rowsRead: located.responses.length, located, setAside: [], check };
}

function wide(
  file: Source,
  sheet: string | undefined,
  source: Source | readonly KeyRow[],
  keepDuplicates: boolean,
): Read {
  const keyTable = readKeyTable(source);
  const table = readTable(file, { knownHeaders: namedHeaders(keyTable), sheet, ownHeader: LONG_HEADER });
  const tool = recogniseTool(table);
  const key = readKey(keyTable, table, tool);
  table.notes.push(...keyTable.notes);
  table.warnings.push(...keyTable.warnings);
  const embedding: Table = { ...table, rows: [] };
  table.rows.forEach(embeddedKeeper(embedding));
  const { located, setAside, emptyRows } = readWide({ table, tool, key, keepDuplicates });
  table.rows = embedding.rows;
  const check = (): void => {
    const byColumn = groupByColumn(located);
    checkColumns(located, key.entries, byColumn);
    checkBoxes(located, key.entries, byColumn, emptyRows);
    checkDirections(located);
  };
  return { table, layout: tool.name, rowsRead: tool.rows.length, located, setAside, check };
}
