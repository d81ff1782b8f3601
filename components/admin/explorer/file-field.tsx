import { type ReactNode, useId, useRef } from "react";
import type { ChosenFile } from "./use-upload.ts";
import "../file-button.css";

/** It keeps no file itself: a browser reports no change when the same file is chosen again, though it was mended meanwhile. */
export function FileField({
  label,
  hint,
  accept,
  file,
  onChoose,
}: {
  label: string;
  hint: string;
  accept?: string;
  file?: ChosenFile;
  onChoose: (file?: File) => void;
}): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <span className="button small file-button">
          <span aria-hidden>{file ? "Choose again" : "Choose a file"}</span>
          <input
            id={id}
            ref={input}
            type="file"
            accept={accept}
            aria-describedby={`${id}-about`}
            onChange={({ target }) => {
              if (target.files?.[0]) onChoose(target.files[0]);
              target.value = "";
            }}
          />
        </span>
        {file && (
          <button
            type="button"
            className="button small"
            aria-label={`Remove ${file.name}`}
            onClick={() => {
              onChoose(undefined);
              input.current?.focus();
            }}
          >
            Remove
          </button>
        )}
      </div>
      <p id={`${id}-about`} className={file ? "explorer-file small" : "muted small"} aria-live="polite">
        {file?.name ?? hint}
        {file && "id" in file && ", as uploaded earlier. If you have changed it since, choose it again."}
      </p>
    </div>
  );
}
