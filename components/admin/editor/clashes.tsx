import { type ReactNode, useEffect, useId, useRef } from "react";
import { Notice } from "../../ui/notice.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { ChangeList } from "./change-list.tsx";
import { countOf } from "./problem-list.tsx";
import type { Draft } from "./use-draft.ts";

const SIDES = [
  ["mine", "Yours"],
  ["theirs", "Theirs"],
] as const;

/** The fields that two editors both changed. Either value can be chosen until the notice is dismissed. */
export function Clashes({ draft }: { draft: Draft }): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const fields = draft.disputes.flatMap((dispute, round) =>
    dispute.clashes.map((clash, index) => ({ dispute, clash, index, key: `${id}-${round}-${index}` })),
  );
  const heading = `You and someone else both changed ${countOf(fields.length, "field")}`;
  const stoppedBy = draft.isUnsaved ? draft.takenIn : undefined;
  const shown = useRef<string[]>(undefined);
  useEffect(() => {
    if (stoppedBy && stoppedBy !== shown.current) openDialog(dialog.current);
    shown.current = draft.takenIn;
  }, [stoppedBy, draft.takenIn]);

  return (
    <>
      <Notice tone={draft.isUnsaved ? "warning" : "info"}>
        <div className="row spread">
          {heading}.
          <div className="row">
            <button type="button" className="button small" onClick={() => openDialog(dialog.current)}>
              See both values
            </button>
            <button type="button" className="button small" onClick={draft.dismiss}>
              Dismiss
            </button>
          </div>
        </div>
      </Notice>
      <dialog ref={dialog} className="card dialog drafts-dialog" aria-labelledby={id}>
        <div className="stack">
          <h2 id={id}>{heading}</h2>
          <p>
            Everything else is combined. Choose which value stands. You can change your mind later, even after
            saving.
          </p>
          {fields.map(({ dispute, clash, index, key }) => (
            <fieldset key={key} className="clash">
              <legend>{clash.name}</legend>
              {SIDES.map(([side, label]) => (
                <label key={side}>
                  <input
                    type="radio"
                    name={key}
                    checked={dispute.choices[index] === side}
                    onChange={() => draft.choose(dispute, index, side)}
                  />
                  <strong>{label}</strong>{" "}
                  <span>{clash[side] || <em>{clash[side] === undefined ? "Removed" : "Empty"}</em>}</span>
                </label>
              ))}
            </fieldset>
          ))}
          {draft.takenIn && (
            <details>
              <summary>All that they changed</summary>
              <ChangeList changes={draft.takenIn} />
            </details>
          )}
          <div className="row">
            <button
              type="button"
              className="button primary"
              disabled={draft.isSaving}
              onClick={() => {
                close();
                draft.save();
              }}
            >
              Save with these
            </button>
            <button type="button" className="button" onClick={close}>
              Go on editing
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
