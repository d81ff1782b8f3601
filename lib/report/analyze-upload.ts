import { analyze } from "../analysis/analyze.ts";
import type { AnalysisPlan } from "../analysis/plan.ts";
import { listPilotEffects, type Pilot } from "../analysis/plan-sample-size.ts";
import type { ImportReport } from "../exchange/import/import-report.ts";
import { type ReadOptions, readResponses } from "../exchange/import/read-responses.ts";
import { thinAnalysis } from "../results/figures/thin-analysis.ts";
import { analyzeInFull, composeReport, type Findings } from "./compose-report.ts";
import { fileOrigin } from "./describe-origin.ts";
import { writeHtml } from "./write-html.ts";

/** `choices` apply to a file that carries no plan of its own. */
export type Upload = ReadOptions & { name: string; choices: Partial<Pick<AnalysisPlan, "test" | "unclear">> };

export type UploadResult = Findings & { import: ImportReport; hasOwnPlan: boolean; reportHtml: string };

export function analyzeUpload({ name, choices, ...options }: Upload): UploadResult {
  const { rows, plan, report } = readResponses(options);
  const findings = analyzeInFull({ rows, plan: plan ?? choices });
  const reportHtml = writeHtml(composeReport(fileOrigin(name, report), findings));
  thinAnalysis(findings.analysis);
  return { ...findings, import: report, hasOwnPlan: plan !== undefined, reportHtml };
}

export function readPilot(options: ReadOptions): Pilot & { import: ImportReport } {
  const { rows, plan, report } = readResponses(options);
  return { ...listPilotEffects(analyze({ rows, plan })), import: report };
}
