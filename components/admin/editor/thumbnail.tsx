import type { ReactNode } from "react";
import { kindOfAgentUpload } from "#lib/core/stimuli/media/agent-file.ts";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";
import { isMedia } from "#lib/core/stimuli/media/is-media.ts";
import { textKindOf } from "#lib/core/stimuli/media/text-file.ts";
import type { Upload } from "#lib/server/assets/uploads.ts";

/** What each file is that nobody is shown, and the key that reads it. */
const UNSEEN = {
  table: ["Table of items", "from"],
  questionnaire: ["Questionnaire", "include"],
  recording: ["Recording of an agent", "agents"],
  model: ["Model file", "agents"],
  onnx: ["Network", "agents"],
  weights: ["A network's weights", "agents"],
};

export function Thumbnail({ upload }: { upload?: Upload }): ReactNode {
  if (!upload) return <div className="thumbnail muted small">Not uploaded</div>;
  if (!isMedia(upload)) {
    const [title, key] = UNSEEN[kindOfAgentUpload(upload) ?? textKindOf(upload.name) ?? "questionnaire"];
    return (
      <div className="thumbnail small">
        <p style={{ textAlign: "center" }}>
          <strong>{title}</strong>
          <br />
          <span className="muted">
            Read with <code>{key}</code>
          </span>
        </p>
      </div>
    );
  }
  const url = assetUrl(upload.hash);
  return (
    <a className="thumbnail" href={url} target="_blank" rel="noreferrer" aria-label={`Open ${upload.name}`}>
      {upload.mediaType.startsWith("video/") ? (
        <video src={url} preload="metadata" muted />
      ) : (
        <img src={url} alt="" loading="lazy" />
      )}
    </a>
  );
}
