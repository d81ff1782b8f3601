import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { isPartOfNetwork } from "#lib/core/stimuli/media/agent-file.ts";
import { Notice } from "../../ui/notice.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { CallFailure } from "../call-failure.tsx";
import type { Clash, ClashAnswer, Uploads } from "./use-uploads.ts";

function ClashDialog({ clash: { name, hasMore, answer } }: { clash: Clash }): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [isForAll, setForAll] = useState(false);
  useEffect(() => openDialog(dialog.current), []);
  const button = (choice: ClashAnswer["choice"], label: string, look = ""): ReactNode => (
    <button type="button" className={`button ${look}`} onClick={() => dialog.current?.close(choice)}>
      {label}
    </button>
  );
  return (
    <dialog
      ref={dialog}
      className="card dialog"
      aria-labelledby={id}
      onClose={({ currentTarget }) =>
        answer({ choice: (currentTarget.returnValue || "skip") as ClashAnswer["choice"], isForAll })
      }
    >
      <div className="stack" style={{ overflowWrap: "anywhere" }}>
        <h2 id={id}>Replace {name}?</h2>
        <p>
          Another upload has this name. Replacing it changes every place in the draft that uses it, but no
          published version.{" "}
          {isPartOfNetwork(name)
            ? "A network finds its weights by their name, so to keep both, export it under another name."
            : "If you keep both, the new one gets a number."}
        </p>
        {hasMore && (
          <label className="row">
            <input type="checkbox" checked={isForAll} onChange={({ target }) => setForAll(target.checked)} />
            Do the same for the other files
          </label>
        )}
        <div className="row">
          {button("replace", "Replace", "primary")}
          {!isPartOfNetwork(name) && button("keep-both", "Keep both")}
          {button("skip", "Skip")}
        </div>
      </div>
    </dialog>
  );
}

export function UploadNotices({ uploads: { clash, messages, dismiss } }: { uploads: Uploads }): ReactNode {
  return (
    <>
      {clash && <ClashDialog key={clash.id} clash={clash} />}
      {messages.length > 0 && (
        <Notice tone="warning">
          {messages.map((message) => (
            <p key={message}>
              <CallFailure>{message}</CallFailure>
            </p>
          ))}
          <button type="button" className="button small" onClick={dismiss}>
            Dismiss
          </button>
        </Notice>
      )}
    </>
  );
}
