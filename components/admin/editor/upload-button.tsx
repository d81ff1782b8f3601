import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { AGENT_ENDINGS } from "#lib/core/stimuli/media/agent-file.ts";
import { TEXT_ENDINGS } from "#lib/core/stimuli/media/text-file.ts";
import { Notice } from "../../ui/notice.tsx";
import { CallFailure } from "../call-failure.tsx";
import { type Sent, sendFiles } from "./send-files.ts";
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
  tables: TEXT_ENDINGS.table.join(),
  any: [MEDIA, ...Object.values(TEXT_ENDINGS).flat(), AGENTS].join(),
};

const NO_REPORT = { refusals: [], replaced: [] };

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
  /** Does not ask before it replaces an upload. */
  replaces?: boolean;
  /** The parts of the draft that the files are for. They may move during the upload, so use the paths that `onUploaded` gets. */
  into?: Path[];
  onUploaded?(names: string[], into: Path[]): void;
}

/** Files can be dropped on it too. */
export function UploadButton({
  uploads,
  children,
  look = "",
  nameOf = ({ name }) => name,
  single,
  takes = "media",
  replaces,
  into = [],
  onUploaded,
}: Props): ReactNode {
  const [progress, setProgress] = useState<string>();
  const [report, setReport] = useState<Omit<Sent, "names">>(NO_REPORT);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  async function send(files: File[]): Promise<void> {
    const findPlaces = uploads.follow(into);
    setReport(NO_REPORT);
    const { names, ...rest } = await sendFiles(files, { uploads, nameOf, replaces, onProgress: setProgress });
    const places = findPlaces();
    setProgress(undefined);
    if (isShown.current) setReport(rest);
    else uploads.tell(rest.refusals);
    if (names.length === 0) return;
    if (places) onUploaded?.(names, places);
    else
      uploads.tell([`The place for ${names.join(", ")} was removed during the upload. Look under Uploads.`]);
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
            <p key={refusal}>
              <CallFailure>{refusal}</CallFailure>
            </p>
          ))}
        </Notice>
      )}
      {report.replaced.length > 0 && <Notice>Replaced {report.replaced.join(", ")}.</Notice>}
    </>
  );
}
