import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Inspection } from "#lib/server/explorer/inspect.ts";
import type { InspectRequest } from "#lib/server/explorer/request.ts";
import { callAdmin } from "../call-admin.ts";
import { JobProgress } from "../jobs/job-progress.tsx";
import { useJob } from "../jobs/use-job.ts";
import type { ChosenFile, Upload } from "./use-upload.ts";

/** Reads a newly chosen recording or model file, so that the form can say what suits it. Give each file its own `key`. */
export function Inspector({
  kind,
  file,
  upload,
  onRead,
}: {
  kind: InspectRequest["role"];
  file: ChosenFile;
  upload: Upload;
  onRead: (inspection: Inspection) => void;
}): ReactNode {
  const job = useJob<Inspection>({ onDone: onRead });
  const start = useEffectEvent(() =>
    job.start(async () =>
      callAdmin("POST", "/admin/explorer/inspect", { role: kind, file: await upload(kind, file) }),
    ),
  );
  useEffect(() => void start(), []);
  const { view } = job;
  if (view?.status !== "done") return <JobProgress job={job} label="Reading" />;
  return (
    <p className="explorer-file muted small" role="status">
      {view.result.title}: {view.result.summary}.
    </p>
  );
}
