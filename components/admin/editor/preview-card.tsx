import type { ReactNode } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import { JobProgress } from "../jobs/job-progress.tsx";
import { ProblemList } from "./problem-list.tsx";
import type { Preview } from "./use-preview.ts";

export function PreviewCard({
  preview,
  cell,
  onPick,
}: {
  preview: Preview;
  /** The one chosen above the screen. */
  cell?: string;
  onPick(problem: Problem): void;
}): ReactNode {
  const { job, order, build } = preview;
  const result = preview.isCurrent && order?.cell === cell && preview.result;

  return (
    <section id="publishing" className="card stack">
      <div className="row">
        <h2>Preview</h2>
        <button type="button" className="button" disabled={order && job.isBusy} onClick={build}>
          Build a preview
        </button>
        {result && (
          <a className="button primary" href={result.path} target="_blank" rel="noreferrer">
            Open it
          </a>
        )}
      </div>
      {order && <JobProgress job={job} label="The preview" />}
      {result && result.pictureWarnings.length > 0 && (
        <ProblemList problems={result.pictureWarnings} onPick={onPick} />
      )}
      <p className="muted small">
        The whole study{cell && ` as “${cell}”`}, with your edits. It takes no place and reaches no result.
      </p>
    </section>
  );
}
