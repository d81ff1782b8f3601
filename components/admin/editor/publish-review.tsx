import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import { describeChanges } from "#lib/core/study/editing/describe-changes.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import type { StudyAccess } from "#lib/server/accounts/guards.ts";
import type { Outlook } from "#lib/server/drafts/compare-with-published.ts";
import { Notice } from "../../ui/notice.tsx";
import { CallFailure } from "../call-failure.tsx";
import { DesignWords } from "../design-words.tsx";
import { JobProgress } from "../jobs/job-progress.tsx";
import { DraftAudit } from "./draft-audit.tsx";
import { ProblemList } from "./problem-list.tsx";
import type { Draft } from "./use-draft.ts";
import type { Preview } from "./use-preview.ts";
import { useProblems } from "./use-problems.ts";

interface Props {
  headingId: string;
  route: string;
  study: StudyAccess["study"];
  /** The last version's file. */
  published?: string;
  draft: Draft;
  stamp: string;
  preview: Preview;
  onPick(problem: Problem): void;
  onPublish(): void;
  onClose(): void;
}

/** Accepting a cue changes no picture, so the audit still holds. */
function withoutAcceptedCues(source?: string): string | undefined {
  const file = source === undefined ? undefined : DraftDocument.read(source);
  file?.remove(["acceptedCues"]);
  return file?.toString();
}

function describeNewcomers({ state }: Props["study"]): string {
  if (state === "draft") return "The study opens: anyone with its link can take part.";
  return state === "open" ? "New participants get this version." : `The study stays ${state}.`;
}

function describeUnderWay(count: number): string {
  if (count === 0) return "Nobody is under way. Anyone who comes back stays on the version that they began.";
  return count === 1
    ? "1 person is under way, and stays on the version that they began."
    : `${count} people are under way, and stay on the version that they began.`;
}

function describePooling({ number, isPooled }: Outlook): string {
  return isPooled
    ? `Results will be pooled with those of version ${number}: the screens, the design and the plan are the same.`
    : `Results will be kept apart from those of version ${number}, since the screens, the design or the plan differ. You can still ask Results to pool them.`;
}

function Topic({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** The publish dialog's contents. The audit and pooling need a build, which publishing need not wait for. */
export function PublishReview(props: Props): ReactNode {
  const { headingId, route, study, published, draft, stamp, preview, onPick, onPublish, onClose } = props;
  const { source } = draft;
  const router = useRouter();
  const { problems, described, since, failure, isCurrent } = useProblems({ route, source, uploads: stamp });
  const errors = problems.filter(({ severity }) => severity === "error");
  const isSound = described !== undefined && errors.length === 0;

  // Someone else may have published since the page was loaded.
  const isBehind = isSound && since?.number !== (study.currentVersion ?? undefined);
  useEffect(() => {
    if (isBehind) router.refresh();
  }, [isBehind, router]);
  const edits = useMemo(
    () => (published === undefined ? [] : describeChanges(published, source)),
    [published, source],
  );
  const changes = [...edits, ...(since?.replaced ?? []).map((name) => `The file ${name} was replaced.`)];

  const { order, job } = preview;
  const isOfThisFile = useMemo(
    () => order !== undefined && withoutAcceptedCues(order.source) === withoutAcceptedCues(source),
    [order, source],
  );
  const isOfThisDraft = isOfThisFile && order?.stamp === stamp;
  const built =
    isOfThisDraft && preview.result?.outlook?.number === since?.number ? preview.result : undefined;
  const isOwnBuild = useRef(false);
  const ensureBuild = useEffectEvent(() => {
    if (built || (isOfThisDraft && job.isBusy)) return;
    isOwnBuild.current = true;
    preview.build();
  });
  useEffect(() => {
    if (isSound && isCurrent) ensureBuild();
  }, [isSound, isCurrent]);

  const isUnchanged = preview.isCurrent && built?.outlook?.isUnchanged;
  const warnings = [...problems, ...(built?.pictureWarnings ?? [])];
  return (
    <>
      <h2 id={headingId}>
        {errors.length > 0
          ? "Mend the mistakes first"
          : `Publish version ${(study.currentVersion ?? 0) + 1}?`}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
      <div className="publish-topics stack" tabIndex={0}>
        {failure && (
          <Notice tone="danger">
            <CallFailure>{failure}</CallFailure>
          </Notice>
        )}
        {!failure && !isSound && errors.length === 0 && <p role="status">Checking…</p>}
        {errors.length > 0 && <ProblemList problems={errors} onPick={onPick} />}
        {isSound && (
          <>
            <Topic title="The design">
              <DesignWords described={described} />
            </Topic>
            {since && (
              <Topic title={`Changes since version ${since.number}`}>
                {changes.length > 0 && (
                  <ul>
                    {[...new Set(changes)].map((change) => (
                      <li key={change}>{change}</li>
                    ))}
                  </ul>
                )}
                {isUnchanged && <p>The study is the same, so publishing makes no new version.</p>}
                {!isUnchanged && changes.length === 0 && <p>None were found in the file or its uploads.</p>}
              </Topic>
            )}
            {!isUnchanged && (
              <Topic title={since ? "Participants and results" : "Participants"}>
                <p>
                  {describeNewcomers(study)} {since && describeUnderWay(since.underWay)}
                </p>
                {built?.outlook && <p>{describePooling(built.outlook)}</p>}
                {since && !built && (
                  <p className="muted">
                    Results are pooled with those of version {since.number} if the screens, the design and the
                    plan are the same. That is known once the draft is built.
                  </p>
                )}
              </Topic>
            )}
            <Topic title="Warnings">
              {warnings.length > 0 ? (
                <ProblemList problems={warnings} onPick={onPick} />
              ) : (
                <p>The check found none.</p>
              )}
            </Topic>
            <Topic title="Audit for shortcuts">
              {built?.audit && <DraftAudit audit={built.audit} draft={draft} />}
              {!built && isOfThisDraft && <JobProgress job={job} label="The audit" />}
              {!built && job.isBusy && (
                <p className="muted">The draft is being built. You can publish without waiting.</p>
              )}
              {!built && !job.isBusy && (
                <button type="button" className="button small" onClick={preview.build}>
                  Run the audit
                </button>
              )}
            </Topic>
          </>
        )}
      </div>
      <div className="row">
        {isSound && (
          <button
            type="button"
            className="button primary"
            disabled={!isCurrent}
            onClick={() => {
              if (isOwnBuild.current && job.isBusy) preview.drop();
              onPublish();
            }}
          >
            {problems.length > 0 ? "Publish despite the warnings" : "Publish"}
          </button>
        )}
        <button type="button" className="button" onClick={onClose}>
          Go on editing
        </button>
      </div>
    </>
  );
}
