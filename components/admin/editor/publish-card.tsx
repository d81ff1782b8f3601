import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import { isOpen } from "#lib/core/study/audit-format.ts";
import type { StudyAccess } from "#lib/server/accounts/guards.ts";
import type { PublishResult } from "#lib/server/drafts/keep-build.ts";
import type { Design } from "#lib/server/drafts/read-design.ts";
import { Notice } from "../../ui/notice.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { callAdmin } from "../call-admin.ts";
import { JobProgress } from "../jobs/job-progress.tsx";
import { useJob } from "../jobs/use-job.ts";
import { DraftAudit } from "./draft-audit.tsx";
import { ProblemList } from "./problem-list.tsx";
import { PublishReview } from "./publish-review.tsx";
import type { Draft } from "./use-draft.ts";
import type { Preview } from "./use-preview.ts";
import type { Check } from "./use-problems.ts";
import type { Uploads } from "./use-uploads.ts";
import "./publish.css";

interface Props {
  route: string;
  study: StudyAccess["study"];
  design: Pick<Design, "published" | "publishingJob">;
  draft: Draft;
  uploads: Uploads;
  check: Check;
  preview: Preview;
  onPick(problem: Problem): void;
}

export function PublishCard({
  route,
  study,
  design,
  draft,
  uploads,
  check,
  preview,
  onPick,
}: Props): ReactNode {
  const id = useId();
  const router = useRouter();
  const dialog = useRef<HTMLDialogElement>(null);
  const job = useJob<PublishResult>({ resume: design.publishingJob, onDone: () => router.refresh() });
  const [isReviewing, setReviewing] = useState(false);
  const next = (study.currentVersion ?? 0) + 1;
  const { since } = check;
  const hasNewFiles = since?.number === study.currentVersion && since.replaced.length > 0;
  const differs = design.published !== draft.source || hasNewFiles;
  const result = job.view?.status === "done" ? job.view.result : undefined;
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    if (isReviewing) openDialog(dialog.current);
  }, [isReviewing]);

  function startReview(): void {
    uploads.refresh();
    setReviewing(true);
  }

  function publish(): void {
    close();
    job.start(async () => {
      if (!(await draft.save()))
        throw new Error("Nothing was published, since the draft could not be saved.");
      return callAdmin("POST", `${route}/publish`, { source: draft.source });
    });
  }

  return (
    <section className="card stack">
      <h2>Publish</h2>
      <p className="muted small">
        {study.currentVersion === null
          ? "Nobody can take part until you publish. That freezes the study as version 1."
          : `Version ${study.currentVersion} is frozen${differs ? ", and this draft differs from it" : ""}. Edits reach participants only when you publish them as version ${next}.`}
      </p>
      <button type="button" className="button primary" disabled={job.isBusy} onClick={startReview}>
        Review and publish
      </button>
      <JobProgress job={job} label="Publishing" />
      {result?.isNew && !differs && (
        <Notice tone="success">
          Version {result.number} is published.{" "}
          <a href={`/admin/studies/${study.id}/recruit`}>Get its link</a>
        </Notice>
      )}
      {result && !result.isNew && <Notice>The study is unchanged, so version {result.number} stands.</Notice>}
      {result && result.pictureWarnings.length > 0 && (
        <ProblemList problems={result.pictureWarnings} onPick={onPick} />
      )}
      {result?.audit?.findings.some(isOpen) && <DraftAudit audit={result.audit} draft={draft} />}
      <dialog
        ref={dialog}
        className="card dialog publish-dialog"
        aria-labelledby={id}
        onClose={() => setReviewing(false)}
      >
        {isReviewing && (
          <PublishReview
            {...{ route, study, draft, preview }}
            headingId={id}
            published={design.published}
            stamp={uploads.stamp}
            onPick={(problem) => {
              close();
              onPick(problem);
            }}
            onPublish={publish}
            onClose={close}
          />
        )}
      </dialog>
    </section>
  );
}
