import { type ReactNode, useId, useRef, useState } from "react";
import type { EarlierDraft, EarlierDrafts as Listing } from "#lib/server/drafts/earlier-drafts.ts";
import { Badge } from "../../ui/badge.tsx";
import { Notice } from "../../ui/notice.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { Time } from "../../ui/time.tsx";
import { callAdmin } from "../call-admin.ts";
import { CallFailure } from "../call-failure.tsx";
import { ChangeList } from "./change-list.tsx";
import type { Draft } from "./use-draft.ts";

/** A button that lists the study's saves. Restoring one is an edit like any other: it is not saved, and can be undone. */
export function EarlierDrafts({ route, draft }: { route: string; draft: Draft }): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [listing, setListing] = useState<Listing>();
  const [failure, setFailure] = useState<string>();
  const [restored, setRestored] = useState<number>();
  const fail = ({ message }: Error): void => setFailure(message);
  const lastSaved = listing?.drafts.find(({ isSetAside }) => !isSetAside);

  function open(): void {
    setFailure(undefined);
    setListing(undefined);
    setRestored(undefined);
    openDialog(dialog.current);
    callAdmin<Listing>("GET", `${route}/earlier-drafts`).then(setListing, fail);
  }

  function restore({ number }: EarlierDraft): void {
    setFailure(undefined);
    callAdmin<{ source: string }>("GET", `${route}/earlier-drafts?number=${number}`).then(({ source }) => {
      // However many are tried, one Undo leads back to what was in the editor.
      draft.change(() => source, restored ? "continued" : "begun");
      setRestored(number);
    }, fail);
  }

  function undo(): void {
    draft.undo();
    setRestored(undefined);
  }

  return (
    <>
      <button type="button" className="button" onClick={open}>
        Earlier drafts
      </button>
      <dialog
        ref={dialog}
        className="card dialog drafts-dialog"
        aria-labelledby={id}
        onClose={() => setListing(undefined)}
      >
        <div className="stack">
          <div className="row spread">
            <h2 id={id}>Earlier drafts</h2>
            <button type="button" className="button" onClick={() => dialog.current?.close()}>
              Back to the editor
            </button>
          </div>
          {failure && (
            <Notice tone="danger">
              <CallFailure>{failure}</CallFailure>
            </Notice>
          )}
          {listing && (
            <p className="muted small">
              The last {listing.limit} saves are kept. Restoring one brings back the study file, but no upload
              that was replaced or deleted since.
            </p>
          )}
          {listing?.drafts.length === 0 && <p>No edit has been saved yet.</p>}
          <ol className="earlier-drafts">
            {listing?.drafts.map((one) => {
              const isRestored = restored === one.number;
              return (
                <li key={one.number}>
                  <div className="row spread">
                    <span>
                      <strong>
                        <Time value={one.savedAt} />
                      </strong>
                      {one.savedBy && ` · ${one.savedBy}`} {one === lastSaved && <Badge>Last saved</Badge>}
                      {one.isSetAside && <Badge tone="warning">Set aside at a clash</Badge>}
                    </span>
                    <button
                      type="button"
                      className="button small"
                      onClick={isRestored ? undo : () => restore(one)}
                    >
                      {isRestored ? "Undo" : "Restore"}
                      <span className="visually-hidden"> draft {one.number}</span>
                    </button>
                  </div>
                  <ChangeList changes={one.changes} />
                  {isRestored && (
                    <Notice>This draft is now in the editor.{draft.isUnsaved && " Save to keep it."}</Notice>
                  )}
                </li>
              );
            })}
          </ol>
        </div>
      </dialog>
    </>
  );
}
