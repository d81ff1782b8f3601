import { Command } from "commander";
import { readStudyFile } from "#lib/api/study-file.ts";
import {
  type Audit,
  type CueFinding,
  isOpen,
  statusOf,
  summariseAudit,
} from "#lib/core/study/audit-format.ts";
import { buildInStudio } from "#lib/server/drawings/build-in-studio.ts";
import { pluginOption } from "./options.ts";
import { withProgress } from "./progress.ts";
import { problemLine } from "./study-problems.ts";

export function auditLines(findings: CueFinding[]): string[] {
  return findings.map((finding) => {
    const { cue, message, advice, reason } = finding;
    const lines = [`${statusOf(finding)} [${cue}]: ${message}`, reason ? `Reason: ${reason}` : advice];
    return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n  ");
  });
}

export const auditCommand = new Command("audit")
  .description("draw a study's stimuli, and look for surface cues that give answers away")
  .argument("<file>", "YAML or JSON")
  .option("--json", "print the audit as JSON")
  .addOption(pluginOption())
  .action(async (path: string, { json }: { json?: boolean }) => {
    const file = await readStudyFile(path);
    const { content, pictureWarnings } = await withProgress((onProgress) =>
      buildInStudio({ ...file, onProgress }),
    );
    const audit = content.audit as Audit;
    for (const problem of pictureWarnings) console.error(problemLine(path, problem));
    if (audit.findings.some(isOpen)) process.exitCode = 1;
    if (json) return console.log(JSON.stringify(audit));
    console.log([summariseAudit(audit), ...auditLines(audit.findings), ...audit.notes].join("\n\n"));
  });
