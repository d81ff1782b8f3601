import type { ReactNode } from "react";
import { Notice } from "../../ui/notice.tsx";
import { ChangeList } from "./change-list.tsx";
import { Clashes } from "./clashes.tsx";
import type { Draft } from "./use-draft.ts";

export function DraftNotices({ draft }: { draft: Draft }): ReactNode {
  const hasClashes = draft.disputes.length > 0;
  return (
    <>
      {draft.error && <Notice tone="danger">{draft.error}</Notice>}
      {hasClashes && <Clashes draft={draft} />}
      {draft.takenIn && !hasClashes && (
        <Notice>
          <div className="row spread">
            <details className="taken-in">
              <summary>
                Someone else saved while you were editing. Their changes and yours are combined.
              </summary>
              <ChangeList changes={draft.takenIn} />
            </details>
            <button type="button" className="button small" onClick={draft.dismiss}>
              Dismiss
            </button>
          </div>
        </Notice>
      )}
      {draft.wasRestored && draft.isUnsaved && (
        <Notice>
          <div className="row spread">
            The edits that you left unsaved are back.
            <button type="button" className="button small" onClick={draft.discard}>
              Discard them
            </button>
          </div>
        </Notice>
      )}
    </>
  );
}
