import type { ReactNode } from "react";
import { Notice } from "../../ui/notice.tsx";
import { CallFailure } from "../call-failure.tsx";
import type { JobHandle } from "./use-job.ts";

/** A job's bar and cancel button, or why it ended early. Showing a result is the caller's part. */
export function JobProgress({ job, label }: { job: JobHandle<unknown>; label: string }): ReactNode {
  const { view } = job;
  if (!view || view.status === "done") return null;
  if (view.status === "cancelled") return <Notice>{label} was cancelled.</Notice>;
  if (view.status === "failed") {
    return (
      <Notice tone="danger">
        <span style={{ whiteSpace: "pre-line" }}>
          <CallFailure>{view.error}</CallFailure>
        </span>
      </Notice>
    );
  }
  return (
    <div className="field">
      <div className="row spread">
        <span role="status">{view.doing}…</span>
        <button
          type="button"
          className="button small"
          aria-label={`Cancel ${label.toLowerCase()}`}
          disabled={!view.id}
          onClick={job.cancel}
        >
          Cancel
        </button>
      </div>
      <progress aria-label={label} value={view.share || undefined} style={{ width: "100%" }} />
    </div>
  );
}
