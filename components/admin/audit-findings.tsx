import type { ReactNode } from "react";
import {
  type Audit,
  type CueFinding,
  isOpen,
  statusOf,
  summariseAudit,
} from "#lib/core/study/audit-format.ts";
import { Badge } from "../ui/badge.tsx";

/** `action` gives what stands under a finding that is not yet explained. */
export function AuditFindings({
  audit,
  action,
}: {
  audit?: Audit;
  action?(finding: CueFinding): ReactNode;
}): ReactNode {
  return (
    <div className="stack" style={{ overflowWrap: "anywhere" }}>
      <p>{summariseAudit(audit)}</p>
      {audit?.findings.map((finding) => (
        <div
          key={`${finding.step} ${finding.question} ${finding.cue}`}
          className="small"
          style={{ display: "grid", gap: "0.375rem" }}
        >
          <p>
            <Badge tone={isOpen(finding) ? "warning" : undefined}>{statusOf(finding)}</Badge>{" "}
            <code>{finding.cue}</code>
          </p>
          <p>{finding.message}</p>
          <p className="muted">
            {finding.reason ? `Reason: ${finding.reason}` : finding.advice.replaceAll("`", "")}
          </p>
          {isOpen(finding) && action?.(finding)}
        </div>
      ))}
      {audit?.notes.map((note) => (
        <p key={note} className="muted small">
          {note}
        </p>
      ))}
    </div>
  );
}
