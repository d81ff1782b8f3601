import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import { type Audit, isOpen, summariseAudit } from "#lib/core/study/audit-format.ts";
import type { StudyAccess } from "#lib/server/accounts/guards.ts";
import type { PublishResult } from "#lib/server/drafts/keep-build.ts";
import type { Design } from "#lib/server/drafts/read-design.ts";
import { Notice } from "../../ui/notice.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { callAdmin } from "../call-admin.ts";
import { CallFailure } from "../call-failure.tsx";
import { JobProgress } from "../jobs/job-progress.tsx";
import { useJob } from "../jobs/use-job.ts";
import { DraftAudit } from "./draft-audit.tsx";
import { ProblemList } from "./problem-list.tsx";
import type { Draft } from "./use-draft.ts";
import { checkSource } from "./use-problems.ts";

interface Props {
  route: string;
  study: StudyAccess["study"];
  design: Pick<Design, "published" | "publishingJob">;
  draft: Draft;
  /** From a preview of this very draft. */
  audit?: Audit;
  onPick(problem: Problem): void;
}

function consequenceFor({ state, currentVersion }: Props["study"]): string {
  if (state === "draft") return "The study opens: anyone with its link can take part.";
  const earlier = currentVersion
    ? "Those who have begun stay on their version, and results are kept by version. "
    : "";
  return earlier + (state === "open" ? "New participants get this one." : `The study stays ${state}.`);
}

export function PublishCard({ route, study, design, draft, audit, onPick }: Props): ReactNode {
  const id = useId();
  const router = useRouter();
  const dialog = useRef<HTMLDialogElement>(null);
  const job = useJob<PublishResult>({ resume: design.publishingJob, onDone: () => router.refresh() });
  const [review, setReview] = useState<{ source: string; problems: Problem[] }>();
  const [failure, setFailure] = useState<string>();
  const [isChecking, setChecking] = useState(false);
  const next = (study.currentVersion ?? 0) + 1;
  const errors = review?.problems.filter(({ severity }) => severity === "error") ?? [];
  const result = job.view?.status === "done" ? job.view.result : undefined;
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    if (review) openDialog(dialog.current);
  }, [review]);

  async function startReview(): Promise<void> {
    const { source } = draft;
    setFailure(undefined);
    setChecking(true);
    await checkSource(route, source).then(
      (problems) => setReview({ source, problems }),
      ({ message }: Error) => setFailure(message),
    );
    setChecking(false);
  }

  function publish(): void {
    close();
    job.start(async () => {
      if (!(await draft.save()))
        throw new Error("Nothing was published, since the draft could not be saved.");
      return callAdmin("POST", `${route}/publish`, { source: review?.source });
    });
  }

  return (
    <section className="card stack">
      <h2>Publish</h2>
      <p className="muted small">
        {study.currentVersion === null
          ? "Nobody can take part until you publish. That freezes the study as version 1."
          : `Version ${study.currentVersion} is frozen${design.published === draft.source ? "" : ", and this draft differs from it"}. Edits reach participants only when you publish them as version ${next}.`}
      </p>
      <button type="button" className="button primary" disabled={job.isBusy} onClick={startReview}>
        {isChecking ? "Checking…" : "Review and publish"}
      </button>
      {failure && (
        <Notice tone="danger">
          <CallFailure>{failure}</CallFailure>
        </Notice>
      )}
      <JobProgress job={job} label="Publishing" />
      {result?.isNew && design.published === draft.source && (
        <Notice tone="success">
          Version {result.number} is published.{" "}
          <a href={`/admin/studies/${study.id}/recruit`}>Get its link</a>
        </Notice>
      )}
      {result && !result.isNew && !failure && (
        <Notice>The study is unchanged, so version {result.number} stands.</Notice>
      )}
      {result && result.pictureWarnings.length > 0 && (
        <ProblemList problems={result.pictureWarnings} onPick={onPick} />
      )}
      {result?.audit?.findings.some(isOpen) && <DraftAudit audit={result.audit} draft={draft} />}
      <dialog ref={dialog} className="card dialog" aria-labelledby={id} onClose={() => setReview(undefined)}>
        {review && (
          <div className="stack">
            <h2 id={id}>{errors.length > 0 ? "Mend the mistakes first" : `Publish version ${next}?`}</h2>
            {errors.length === 0 && <p>{consequenceFor(study)}</p>}
            {errors.length === 0 && (
              <p className="muted">
                {audit
                  ? summariseAudit(audit)
                  : "This draft has not been audited for shortcuts. To see the audit first, build a preview."}
              </p>
            )}
            {review.problems.length > 0 && (
              <ProblemList
                problems={errors.length > 0 ? errors : review.problems}
                onPick={(problem) => {
                  close();
                  onPick(problem);
                }}
              />
            )}
            <div className="row">
              {errors.length === 0 && (
                <button type="button" className="button primary" onClick={publish}>
                  {review.problems.length > 0 ? "Publish despite the warnings" : "Publish"}
                </button>
              )}
              <button type="button" className="button" onClick={close}>
                Go on editing
              </button>
            </div>
          </div>
        )}
      </dialog>
    </section>
  );
}
