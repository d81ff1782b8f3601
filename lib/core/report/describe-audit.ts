import { statusOf, summariseAudit } from "../study/audit-format.ts";
import type { Version } from "../study/version.ts";
import { type Block, paragraph, tables } from "./report.ts";

export function describeAudit({ audit, number }: Version, isPooled: boolean): Block[] {
  return [
    ...paragraph([isPooled && `Version ${number}.`, summariseAudit(audit), ...(audit?.notes ?? [])]),
    ...tables({
      label: `Surface cues in version ${number}`,
      columns: ["Status", "Finding", "The researcher's reason"],
      rows: (audit?.findings ?? []).map((finding) => [
        statusOf(finding),
        finding.message,
        finding.reason ?? "–",
      ]),
    }),
  ];
}
