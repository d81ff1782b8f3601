import { type ReactNode, useId, useState } from "react";
import type { Audit, CueFinding } from "#lib/core/study/audit-format.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { AuditFindings } from "../audit-findings.tsx";
import type { Draft } from "./use-draft.ts";

type Editable = Pick<Draft, "source" | "change">;

function AcceptCue({
  finding: { cue, question },
  draft,
}: {
  finding: CueFinding;
  draft: Editable;
}): ReactNode {
  const id = useId();
  const [reason, setReason] = useState("");
  const accept = (): void =>
    draft.change(
      (source) =>
        editDraft(source, (file) =>
          file.append(["acceptedCues"], { cue, ...(question && { question }), reason: reason.trim() }),
        ),
      "begun",
    );
  return (
    <div className="field">
      <label htmlFor={id}>Why {cue} may stay</label>
      <textarea
        id={id}
        rows={2}
        maxLength={1000}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      <button type="button" className="button small" disabled={reason.trim() === ""} onClick={accept}>
        Accept with this reason
      </button>
    </div>
  );
}

/** A build's audit, with the reasons that the draft gives now, and a field for each that it lacks. */
export function DraftAudit({ audit, draft }: { audit: Audit; draft: Editable }): ReactNode {
  const file = DraftDocument.read(draft.source);
  const findings = audit.findings.map((finding) => {
    if (!file) return finding;
    const entry = file
      .entries(["acceptedCues"])
      .find(
        (path) =>
          file.text([...path, "cue"]) === finding.cue &&
          ["", finding.question].includes(file.text([...path, "question"])),
      );
    return { ...finding, reason: entry && file.text([...entry, "reason"]) };
  });
  return (
    <AuditFindings
      audit={{ ...audit, findings }}
      action={(finding) => file && <AcceptCue finding={finding} draft={draft} />}
    />
  );
}
