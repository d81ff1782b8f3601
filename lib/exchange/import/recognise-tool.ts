import { readBoolean } from "./read-boolean.ts";
import { STARTS_WITH_TIME } from "./read-timestamp.ts";
import { fold, isBlank, listRows, nameColumn, type Table } from "./table.ts";
import { recogniseGoogleForms } from "./tools/google-forms.ts";
import { recogniseLimeSurvey } from "./tools/limesurvey.ts";
import { recogniseOwnExport } from "./tools/own-export.ts";
import { recogniseQualtrics } from "./tools/qualtrics.ts";
import { recogniseSoSci } from "./tools/sosci.ts";
import { columnsMatching, holdsOnly, type Tool } from "./tools/tool.ts";

const PERSONAL =
  /^(e-?mail( address)?|username|(first |last |full )?name|ip ?addr(ess)?|prolific_pid|workerid)$/;
/** An e-mail address or an IP address, under a header in any language. */
const ADDRESS = /^([^\s@]+@[^\s@.]+\.[^\s@]+|\d{1,3}(\.\d{1,3}){3})$/;

export function recogniseTool(table: Table): Tool {
  const tool =
    recogniseOwnExport(table) ??
    recogniseQualtrics(table) ??
    recogniseSoSci(table) ??
    recogniseLimeSurvey(table) ??
    recogniseGoogleForms(table) ??
    unknownTool(table);
  for (const [column, title] of table.header.entries()) {
    if (PERSONAL.test(fold(title)) || holdsOnly(tool.rows, column, ADDRESS)) tool.metadata.add(column);
  }
  return tool;
}

/** Nothing says what its columns mean, so every row counts. */
function unknownTool(table: Table): Tool {
  const { header, rows } = table;
  const flags = [...columnsMatching(header.map(fold), /^(finished|completed?)$/)];
  // What is left of a LimeSurvey export without its other columns: ids, and a date for those who finished.
  const dates = holdsOnly(rows, 0, /^\d+$/) && holdsOnly(rows, 1, STARTS_WITH_TIME) ? [1] : [];
  for (const column of [...flags, ...dates]) {
    const unfinished = rows.filter(({ cells }) =>
      dates.includes(column) ? isBlank(cells[column]) : readBoolean(cells[column]) === false,
    );
    if (unfinished.length === 0) continue;
    table.warnings.push(
      `By ${nameColumn(table, column)}, some may not have finished, and they were counted: ${listRows(unfinished.map(({ number }) => number))}. Remove the rows to leave them out.`,
    );
  }
  return { name: "wide", rows, metadata: new Set(), standingOf: () => ({}) };
}
