import { type ReactNode, useState } from "react";
import { AGENT_ENDINGS } from "#lib/core/stimuli/media/agent-file.ts";
import { TEXT_ENDINGS } from "#lib/core/stimuli/media/text-file.ts";
import { uploadLimitOf } from "#lib/core/stimuli/media/upload-limit.ts";
import { Notice } from "../../ui/notice.tsx";
import type { Uploads } from "./use-uploads.ts";
import "../file-button.css";

const MEDIA = "image/png,image/jpeg,image/webp,image/gif,image/svg+xml,video/mp4,video/webm";
// Browsers know a file by its last ending alone.
const AGENTS = Object.values(AGENT_ENDINGS)
  .flat()
  .map((ending) => ending.slice(ending.lastIndexOf(".")))
  .join();
const ACCEPTED = {
  media: MEDIA,
  agents: AGENTS,
  any: [MEDIA, ...Object.values(TEXT_ENDINGS).flat(), AGENTS].join(),
};

interface Props {
  uploads: Uploads;
  children: ReactNode;
  look?: string;
  /** The name under which a file is stored. */
  nameOf?(file: File): string;
  /** Takes one file only. */
  single?: boolean;
  /** Pictures and videos by default. */
  takes?: keyof typeof ACCEPTED;
  onUploaded?(names: string[]): void;
}

/** Sends files one by one, so that a bad one costs no other. Files can be dropped on it too. */
export function UploadButton({
  uploads,
  children,
  look = "",
  nameOf,
  single,
  takes = "media",
  onUploaded,
}: Props): ReactNode {
  const [progress, setProgress] = useState<string>();
  const [report, setReport] = useState({ refusals: [] as string[], replaced: [] as string[] });

  async function send(files: File[]): Promise<void> {
    const limitOf = (file: File): number => uploadLimitOf(nameOf?.(file) ?? file.name);
    const allowed = files.filter((file) => file.size <= limitOf(file));
    const refusals = files
      .filter((file) => !allowed.includes(file))
      .map((file) => `${file.name} is over the limit of ${limitOf(file) / 1e6} MB.`);
    setReport({ refusals: [...refusals], replaced: [] });
    const names: string[] = [];
    for (const [index, file] of allowed.entries()) {
      setProgress(`Uploading ${index + 1} of ${allowed.length}…`);
      await uploads.put(file, nameOf?.(file) ?? file.name).then(
        (name) => names.push(name),
        ({ message }: Error) =>
          refusals.push(message.includes(file.name) ? message : `${file.name}: ${message}`),
      );
    }
    setProgress(undefined);
    setReport({ refusals, replaced: names.filter((name) => uploads.list.some((old) => old.name === name)) });
    if (names.length > 0) onUploaded?.(names);
  }

  return (
    <>
      <label className={`button file-button ${look}`}>
        <span aria-live="polite">{progress ?? children}</span>
        <input
          type="file"
          accept={ACCEPTED[takes]}
          multiple={!single}
          disabled={progress !== undefined}
          onChange={({ target }) => {
            send([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </label>
      {report.refusals.length > 0 && (
        <Notice tone="danger">
          {report.refusals.map((refusal) => (
            <p key={refusal}>{refusal}</p>
          ))}
        </Notice>
      )}
      {report.replaced.length > 0 && <Notice>Replaced {report.replaced.join(", ")}.</Notice>}
    </>
  );
}
