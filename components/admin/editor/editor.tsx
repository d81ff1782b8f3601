"use client";

import dynamic from "next/dynamic";
import { Activity, type ReactNode, useEffect, useMemo, useState } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import type { StudyAccess } from "#lib/server/accounts/guards.ts";
import type { Design } from "#lib/server/drafts/read-design.ts";
import type { Offers } from "#lib/server/explorer/read-offers.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { CheckStatus } from "./check-status.tsx";
import { EditorBar, type View } from "./editor-bar.tsx";
import { EditorSide } from "./editor-side.tsx";
import { FormContext, isUnder } from "./form/form-context.ts";
import { FormView } from "./form/form-view.tsx";
import { useSelection } from "./form/use-selection.ts";
import { UploadsView } from "./uploads-view.tsx";
import { useContents } from "./use-contents.ts";
import { useDraft } from "./use-draft.ts";
import { useProblems } from "./use-problems.ts";
import { useUploads } from "./use-uploads.ts";
import "./editor.css";

const FileView = dynamic(() => import("./file-view.tsx"), {
  ssr: false,
  loading: () => <p className="muted">Loading the editor…</p>,
});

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
  const draft = useDraft({
    saved: design.draft,
    route,
    backupKey: `xrl-draft/1 ${userId} ${study.id}`,
    onMerged(renamed) {
      uploads.refresh();
      selection.follow(renamed);
    },
  });
  const { source, change } = draft;
  const file = useMemo(() => DraftDocument.read(source), [source]);
  const uploads = useUploads({ route, initial: design.uploads, file });
  const check = useProblems({ route, source, uploads: uploads.stamp });
  const { problems } = check;
  const contents = useContents(route, source, uploads.list);
  const [{ view, place }, show] = useState<{ view: View; place?: Problem }>({
    view: "Form",
  });
  const selection = useSelection(file);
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

  return (
    <div className="editor">
      <EditorBar
        route={route}
        draft={draft}
        uploads={uploads}
        view={view}
        onView={(name) => show({ view: name })}
      >
        <CheckStatus check={check} onPick={showProblem} />
      </EditorBar>
      <div className={view === "Form" && file ? "editor-main outlined" : "editor-main stack"}>
        {file && (
          // Only hidden, so that its open parts stay open.
          <Activity mode={view === "Form" ? "visible" : "hidden"}>
            <FormContext value={{ file, source, change, problems, sought: place, uploads, offers, contents }}>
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
      <EditorSide
        {...{ route, study, design, draft, file, selection, uploads, check }}
        onPick={showProblem}
        onPhrases={setPhrases}
      >
        {children}
      </EditorSide>
    </div>
  );
}
