"use client";

import { type ReactNode, useRef } from "react";
import type { Exploration } from "#lib/server/explorer/explore.ts";
import type { DraftTarget } from "#lib/server/explorer/list-draft-targets.ts";
import type { Catalogue } from "#lib/server/explorer/read-catalogue.ts";
import type { Recalled } from "#lib/server/explorer/recall-exploration.ts";
import type { FileRole } from "#lib/server/explorer/request.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { callAdmin } from "../call-admin.ts";
import { JobProgress } from "../jobs/job-progress.tsx";
import { useJob } from "../jobs/use-job.ts";
import { AddToDraft } from "./add-to-draft.tsx";
import { type Choice, ChoiceForm } from "./choice-form.tsx";
import { EpisodeView } from "./episode-view.tsx";
import { ExplanationView } from "./explanation-view.tsx";
import { useUpload } from "./use-upload.ts";
import "./explorer.css";

export function Explorer({
  catalogue,
  limits,
  targets,
  last,
}: {
  catalogue: Catalogue;
  limits: Record<FileRole, number>;
  targets: DraftTarget[];
  last?: Recalled;
}): ReactNode {
  const job = useJob<Exploration>({ resume: last?.job });
  const upload = useUpload(limits);
  const output = useRef<HTMLDivElement>(null);

  function explain({ files: chosen, ...choice }: Choice): void {
    if (job.isBusy) return;
    // On a phone the result is below the form, out of sight.
    output.current?.scrollIntoView({ block: "nearest" });
    void job.start(async () => {
      const files: Partial<Record<FileRole, string>> = {};
      for (const [role, file] of chosen) files[role] = await upload(role, file);
      const request = { ...choice, files };
      const started = await callAdmin<{ job: string }>("POST", "/admin/explorer/run", request);
      // Kept in the address, so that a reload or the Back button leads here again.
      if (output.current)
        history.replaceState(
          null,
          "",
          `?${new URLSearchParams({ job: started.job, asked: JSON.stringify(request) })}`,
        );
      return started;
    });
  }

  const { view } = job;
  return (
    <div className="explorer">
      <ChoiceForm catalogue={catalogue} last={last} isBusy={job.isBusy} upload={upload} onChoose={explain} />
      <div className="stack loose" ref={output}>
        <JobProgress job={job} label="Explaining" />
        {!view && (
          <EmptyState title="Nothing explained yet">
            <p>Choose a game and a policy, or a file of your own, and a method, then press Explain.</p>
          </EmptyState>
        )}
        {view?.status === "done" && (
          <>
            <ExplanationView exploration={view.result} />
            <EpisodeView episode={view.result.episode} />
            <AddToDraft job={view.id} targets={targets} />
          </>
        )}
      </div>
    </div>
  );
}
