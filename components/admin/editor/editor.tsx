"use client";

import dynamic from "next/dynamic";
import { Activity, type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import type { Audit } from "#lib/core/study/audit-format.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { cellIdsOf } from "#lib/core/study/editing/edit-conditions.ts";
import type { StudyAccess } from "#lib/server/accounts/guards.ts";
import type { Design } from "#lib/server/drafts/read-design.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Notice } from "../../ui/notice.tsx";
import { DesignWords } from "../design-words.tsx";
import { DraftAudit } from "./draft-audit.tsx";
import { DraftNotices } from "./draft-notices.tsx";
import { FormContext, isUnder, type Offers } from "./form/form-context.ts";
import { FormView } from "./form/form-view.tsx";
import { useSelection } from "./form/use-selection.ts";
import { PreviewCard } from "./preview-card.tsx";
import { ProblemCounts, ProblemList } from "./problem-list.tsx";
import { PublishCard } from "./publish-card.tsx";
import { UploadNotices } from "./upload-notices.tsx";
import { UploadsView } from "./uploads-view.tsx";
import { useDraft } from "./use-draft.ts";
import { useProblems } from "./use-problems.ts";
import { useUploads } from "./use-uploads.ts";
import "./editor.css";

const FileView = dynamic(() => import("./file-view.tsx"), {
  ssr: false,
  loading: () => <p className="muted">Loading the editor…</p>,
});

const VIEWS = ["Form", "Whole file", "Uploads"] as const;

interface Props {
  study: StudyAccess["study"];
  userId: string;
  design: Omit<Design, "versions">;
  offers: Offers;
  /** Further cards for the side. */
  children: ReactNode;
}

export function Editor({ study, userId, design, offers, children }: Props): ReactNode {
  const route = `/admin/studies/${study.id}/design`;
  const draft = useDraft({ saved: design.draft, route, backupKey: `xrl-draft/1 ${userId} ${study.id}` });
  const { source, change } = draft;
  const file = useMemo(() => DraftDocument.read(source), [source]);
  const uploads = useUploads({ route, initial: design.uploads, file });
  const check = useProblems({ route, source, uploads: uploads.stamp });
  const { problems } = check;
  const [{ view, place }, show] = useState<{ view: (typeof VIEWS)[number]; place?: Problem }>({
    view: "Form",
  });
  const selection = useSelection(file);
  const [audited, setAudited] = useState<{ audit: Audit; source: string }>();
  const [phrases, setPhrases] = useState<UsedPhrase[]>();
  const showProblem = (problem: Problem): void =>
    show({ view: view === "Form" ? "Form" : "Whole file", place: { ...problem } });
  // By the next frame, the problem's part is selected and the folds around it are open. One that has no field there is shown at its line.
  useEffect(() => {
    if (view !== "Form" || !place) return;
    const frame = requestAnimationFrame(() => {
      const field = [...document.querySelectorAll<HTMLElement>("[data-key]")].find(({ dataset }) =>
        isUnder(place, dataset.key as string),
      );
      field?.focus();
      show(field ? { view } : { view: "Whole file", place });
    });
    return () => cancelAnimationFrame(frame);
  }, [view, place]);

  const saveOnShortcut = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!draft.isSaving) draft.save();
  });
  useEffect(() => {
    window.addEventListener("keydown", saveOnShortcut);
    return () => window.removeEventListener("keydown", saveOnShortcut);
  }, []);

  return (
    <div className="editor">
      <div className="editor-bar stack">
        <div className="row spread">
          <div className="views">
            {VIEWS.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === view}
                onClick={() => show({ view: name })}
              >
                {name}
              </button>
            ))}
          </div>
          <div className="row">
            <a className="small to-publishing" href="#publishing">
              Publish ↓
            </a>
            <span className="muted small" role="status">
              {draft.isSaving ? "Saving…" : draft.isUnsaved ? "Unsaved edits" : "Draft saved"}
            </span>
            {view === "Form" && (
              <button
                type="button"
                className="button"
                disabled={draft.history.length === 0}
                onClick={draft.undo}
              >
                Undo
              </button>
            )}
            <button
              type="button"
              className="button primary"
              disabled={!draft.isUnsaved || draft.isSaving}
              onClick={draft.save}
            >
              Save
            </button>
          </div>
        </div>
        <DraftNotices draft={draft} />
        <UploadNotices uploads={uploads} />
      </div>
      <div className={view === "Form" && file ? "editor-main outlined" : "editor-main stack"}>
        {file && (
          // Only hidden, so that its open parts stay open.
          <Activity mode={view === "Form" ? "visible" : "hidden"}>
            <FormContext value={{ file, source, change, problems, sought: place, uploads, offers }}>
              <FormView selection={selection} phrases={phrases} />
            </FormContext>
          </Activity>
        )}
        {view === "Form" && !file && (
          <EmptyState title="The form cannot read this file">
            <p>Its YAML has a mistake. Mend that in the whole file, and the form comes back.</p>
          </EmptyState>
        )}
        {view === "Whole file" && (
          <FileView
            source={source}
            check={check}
            place={place}
            onChange={(text) => change(() => text, "typed")}
          />
        )}
        {view === "Uploads" && <UploadsView uploads={uploads} />}
      </div>
      <div id="publishing" className="editor-side stack">
        <section className="card stack" aria-label="Check" aria-busy={!check.isCurrent}>
          <div className="row">
            <h2>Check</h2>
            <ProblemCounts problems={problems} />
          </div>
          {check.failure && <Notice tone="danger">{check.failure}</Notice>}
          {problems.length > 0 && <ProblemList problems={problems} onPick={showProblem} />}
          {problems.length === 0 && !check.failure && (
            <p className="muted small">{check.isCurrent ? "No mistakes, and no warnings." : "Checking…"}</p>
          )}
        </section>
        {check.described && (
          <section
            className="card stack small design-in-words"
            aria-label="The design in words"
            aria-busy={!check.isCurrent}
          >
            <h2>The design in words</h2>
            <DesignWords described={check.described} />
          </section>
        )}
        <PreviewCard
          route={route}
          source={source}
          cells={file ? cellIdsOf(file) : []}
          onPick={showProblem}
          onPhrases={setPhrases}
          onAudit={(audit, built) => setAudited({ audit, source: built })}
        />
        {audited && (
          <section className="card stack" aria-label="Shortcuts">
            <h2>Shortcuts</h2>
            {audited.source !== source && (
              <p className="muted small">As of the last preview. The draft has changed since.</p>
            )}
            <DraftAudit audit={audited.audit} draft={draft} />
          </section>
        )}
        <PublishCard
          route={route}
          study={study}
          design={design}
          draft={draft}
          audit={audited?.source === source ? audited.audit : undefined}
          onPick={showProblem}
        />
        {children}
      </div>
    </div>
  );
}
