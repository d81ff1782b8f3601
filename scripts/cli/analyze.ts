import { basename } from "node:path";
import { Command } from "commander";
import { analyze } from "#lib/api/analyze.ts";
import { formatNumber, formatPercent } from "#lib/core/analysis/apa-format.ts";
import { isShare } from "#lib/core/analysis/bounds.ts";
import type { Analysis } from "#lib/core/analysis/results.ts";
import { describeImport } from "#lib/core/exchange/import/import-report.ts";
import { tabulateMarginalMeans } from "#lib/core/report/tabulate-tests.ts";
import { writeResults } from "#lib/core/report/write-sections.ts";
import { requireWritable, writeWholeFile } from "#lib/server/host/write-whole-file.ts";
import { loadResponses, printLines, type ResponseFlags, withResponseOptions } from "./response-files.ts";

type Flags = ResponseFlags & { mixedModel: boolean; json?: boolean; report?: string };

async function run(path: string, flags: Flags): Promise<void> {
  if (flags.report) await requireWritable(flags.report, [path, flags.key, flags.study, flags.plan]);
  const analysis = analyze(await loadResponses(path, flags), { mixedModel: flags.mixedModel });
  const { mixedModel, import: report } = analysis;
  for (const warning of analysis.warnings) console.error(`warning: ${warning}`);
  if (flags.report) {
    // Here, since its charts would slow every start.
    const { fileOrigin } = await import("#lib/core/exchange/import/file-origin.ts");
    const { composeReport } = await import("#lib/core/report/compose-report.ts");
    const { writeHtml } = await import("#lib/core/report/write-html.ts");
    const page = writeHtml(
      composeReport(fileOrigin(basename(path), report), { analysis, model: mixedModel }),
    );
    await writeWholeFile(flags.report, page);
  }
  if (flags.json) return console.log(JSON.stringify(analysis, null, 2));

  const sections = writeResults(analysis, mixedModel).map(({ heading, sentences }) => [
    heading,
    ...sentences.map((sentence) => `  ${sentence}`),
  ]);
  printLines([
    describeImport(report),
    report.design.description,
    ...[...sections, ...tables(analysis)].flatMap((lines) => ["", ...lines]),
  ]);
}

function tables({ measures, answers, items, freeText }: Analysis): string[][] {
  const means = measures.flatMap((measure) => {
    const format = isShare(measure) ? formatPercent : formatNumber;
    return measure.conditions.map(({ condition, n, mean, standardError }) => [
      measure.id,
      condition,
      `${n}`,
      format(mean),
      standardError === null ? "" : format(standardError),
    ]);
  });
  const leftOut = measures.flatMap(({ id, leftOut: omissions }) =>
    omissions.map(({ count, label, participants = [] }) => [
      id,
      `${count} ${label}`,
      participants.join(", "),
    ]),
  );
  const counts = answers.map(({ measure, condition, expected, answers: given }) => [
    measure,
    condition,
    expected,
    given.map(({ answer, count }) => `${answer}: ${count}`).join(", "),
  ]);
  const accuracies = items.map(({ item, measure, condition, expected, n, accuracy }) => [
    item,
    measure,
    condition,
    expected,
    `${n}`,
    accuracy === null ? "" : formatPercent(accuracy),
  ]);
  return [
    table("Means", ["measure", "condition", "n", "mean", "SE"], means),
    ...measures.map(tabulateMarginalMeans).map(({ label, columns, rows }) => table(label, columns, rows)),
    table("Left out of a measure's means and tests", ["measure", "why", "who"], leftOut),
    table("Answers", ["measure", "condition", "expected", "given"], counts),
    table("Items", ["item", "measure", "condition", "expected", "n", "accuracy"], accuracies),
    table(
      "Free text",
      ["participant", "measure", "text"],
      freeText.map(({ participant, measure, text }) => [participant, measure, text]),
    ),
  ].filter((lines) => lines.length > 2);
}

function table(heading: string, header: string[], rows: string[][]): string[] {
  const all = [header, ...rows];
  const widths = header.map((_, column) =>
    Math.min(
      40,
      all.reduce((widest, row) => Math.max(widest, row[column].length), 0),
    ),
  );
  return [
    heading,
    ...all.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`.trimEnd()),
  ];
}

export const command = withResponseOptions(new Command("analyze"))
  .argument("<file>", "a CSV or .xlsx file: long, or one row a participant with --key")
  .option("--no-mixed-model", "skip the slowest part")
  .option("--report <file>", "also write the HTML report, with figures and LaTeX tables")
  .option("--json", "print every figure, unrounded, as JSON")
  .action(run);
