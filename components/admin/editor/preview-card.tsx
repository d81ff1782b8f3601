import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import type { Audit } from "#lib/core/study/audit-format.ts";
import type { PreviewResult } from "#lib/server/drafts/keep-build.ts";
import { callAdmin } from "../call-admin.ts";
import { JobProgress } from "../jobs/job-progress.tsx";
import { useJob } from "../jobs/use-job.ts";
import { ProblemList } from "./problem-list.tsx";

export function PreviewCard({
  route,
  source,
  cell,
  onPick,
  onAudit,
  onPhrases,
}: {
  route: string;
  source: string;
  /** The one chosen above the screen. */
  cell?: string;
  onPick(problem: Problem): void;
  onAudit(audit: Audit, source: string): void;
  onPhrases(phrases: UsedPhrase[]): void;
}): ReactNode {
  const job = useJob<PreviewResult>();
  const [built, setBuilt] = useState<{ source: string; cell?: string }>();
  const isCurrent = built?.source === source && built.cell === cell;
  const result = isCurrent && job.view?.status === "done" && job.view.result;
  const phrases = job.view?.status === "done" ? job.view.result?.phrases : undefined;
  useEffect(() => {
    if (phrases) onPhrases(phrases);
  }, [phrases, onPhrases]);

  const audit = job.view?.status === "done" ? job.view.result?.audit : undefined;
  const report = useEffectEvent((found: Audit) => onAudit(found, built?.source ?? source));
  useEffect(() => {
    if (audit) report(audit);
  }, [audit]);

  function build(): void {
    setBuilt({ source, cell });
    job.start(() => callAdmin("POST", `${route}/preview`, { source, cell }));
  }

  return (
    <section id="publishing" className="card stack">
      <div className="row">
        <h2>Preview</h2>
        <button type="button" className="button" disabled={job.isBusy} onClick={build}>
          Build a preview
        </button>
        {result && (
          <a className="button primary" href={result.path} target="_blank" rel="noreferrer">
            Open it
          </a>
        )}
      </div>
      <JobProgress job={job} label="The preview" />
      {result && result.pictureWarnings.length > 0 && (
        <ProblemList problems={result.pictureWarnings} onPick={onPick} />
      )}
      <p className="muted small">
        The whole study{cell && ` as “${cell}”`}, with your edits. It takes no place and reaches no result.
      </p>
    </section>
  );
}
