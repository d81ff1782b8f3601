import type { ReactNode } from "react";
import { MAX_AGENT_UPLOAD_BYTES } from "#lib/core/stimuli/media/agent-file.ts";
import { MAX_TEXT_BYTES } from "#lib/core/stimuli/media/text-file.ts";
import { MAX_UPLOAD_BYTES } from "#lib/core/stimuli/media/upload-limit.ts";
import { convertCommand, describeVideoTrouble } from "#lib/core/stimuli/media/video-advice.ts";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import { UploadButton } from "./upload-button.tsx";
import type { Uploads } from "./use-uploads.ts";

const SIZE = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

function describeSize(bytes: number): string {
  if (bytes < 1e3) return `${bytes} bytes`;
  return bytes < 1e6 ? `${SIZE.format(bytes / 1e3)} kB` : `${SIZE.format(bytes / 1e6)} MB`;
}

export function UploadsView({ uploads }: { uploads: Uploads }): ReactNode {
  const remove = (name: string) => () =>
    uploads.remove(name).then(
      () => ({}),
      ({ message }: Error) => ({ error: message }),
    );
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>Uploads</h2>
        <UploadButton uploads={uploads} look="primary" takes="any">
          Upload files
        </UploadButton>
      </div>
      <p className="muted small">
        PNG, JPEG, WebP, GIF, SVG, MP4 or WebM, up to {MAX_UPLOAD_BYTES / 1e6} MB each. Participants get
        neither file names nor metadata. Tables of items (CSV) and questionnaires (YAML) may have up to{" "}
        {MAX_TEXT_BYTES / 1e6} MB, and your agents (recordings, model files and networks) up to{" "}
        {MAX_AGENT_UPLOAD_BYTES / 1e6} MB. Participants never get those files. Replacing or deleting an upload
        changes no published version.
      </p>
      {uploads.list.map(
        ({ name, videoTrouble }) =>
          videoTrouble && (
            <Notice key={name} tone="warning">
              <p>{describeVideoTrouble(name, videoTrouble)} Convert it with this command, and replace it:</p>
              <code>{convertCommand(name)}</code>
            </Notice>
          ),
      )}
      {uploads.list.length === 0 && (
        <EmptyState title="Nothing is uploaded">
          <p>Upload your pictures or videos, then add them to a step in the form.</p>
        </EmptyState>
      )}
      <ul className="grid upload-grid">
        {uploads.list.map((upload) => (
          <li key={upload.name}>
            <Thumbnail upload={upload} />
            <code>{upload.name}</code>
            <span className="muted small">
              {upload.width && `${upload.width} × ${upload.height} · `}
              {describeSize(upload.size)}
            </span>
            <div className="row">
              <UploadButton
                uploads={uploads}
                look="small"
                nameOf={() => upload.name}
                single
                replaces
                takes="any"
              >
                Replace<span className="visually-hidden"> {upload.name}</span>
              </UploadButton>
              <ConfirmDialog label="Delete" title={`Delete ${upload.name}?`} action={remove(upload.name)}>
                <p>The draft can no longer use it. Published versions are not affected.</p>
              </ConfirmDialog>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
