import { cellKeeper } from "../../../tables/pack-cells.ts";
import { fold, type Table } from "../../../tables/table.ts";
import { unguardCell } from "../../long-format.ts";
import { fieldReader, refuseNewerFormat } from "../read-fields.ts";
import type { Tool } from "./tool.ts";

export function recogniseOwnExport(table: Table): Tool | undefined {
  const titles = table.header.map(fold);
  const [participant, status, kind, leftOut, format] = [
    "participant",
    "status",
    "kind",
    "left_out",
    "format",
  ].map((name) => titles.indexOf(name));
  const isMarked = leftOut >= 0 || /^\s*xrl-wide\//i.test(table.rows[0]?.cells[format] ?? "");
  const hasKinds = table.rows.every(({ cells }) => /^(live|simulated)$/.test(fold(cells[kind] ?? "")));
  if (participant < 0 || status < 0 || !(isMarked || hasKinds)) return undefined;

  for (const row of table.rows) refuseNewerFormat(table, row, format);
  const readFields = fieldReader(table);
  // The longest first, since the id of one condition may start another's.
  const conditions = titles
    .flatMap((title) => /^(?:label|accuracy)_([^.]+)$/.exec(title)?.[1] ?? [])
    .sort((a, b) => b.length - a.length);
  const proposals = titles.map((title, column) => {
    const scored = /^accuracy_([^.]+)$/.exec(title)?.[1];
    if (scored) return { measure: "accuracy", condition: scored, item: "" };
    const [, item, measure] =
      /^(?!ms_|link_|outcome_|credit_)(.+)\.([^.]+)$/.exec(table.header[column]) ?? [];
    return item
      ? { measure, item, condition: conditions.find((id) => title.startsWith(`${id}-`)) ?? "" }
      : undefined;
  });
  const keep = cellKeeper();
  return {
    name: "xrl-wide",
    rows: table.rows.map((row) =>
      row.cells.some((cell) => cell.startsWith("'"))
        ? { number: row.number, cells: keep(row.cells.map(unguardCell)) }
        : row,
    ),
    metadata: new Set([...titles.keys()].filter((column) => isMarked && !proposals[column])),
    proposals,
    participant,
    standingOf(row) {
      const { status = "completed", kind } = readFields(row);
      // Their answers are not read, so there is nothing to put back beside the analysis.
      if (status !== "completed") return { status, kind, finished: false };
      const rule = row.cells[leftOut]?.trim();
      return rule ? { setAside: `left out by the study's plan (${rule})` } : { kind };
    },
  };
}
