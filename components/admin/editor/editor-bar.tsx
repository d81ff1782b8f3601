import { type ComponentProps, type ReactNode, useEffect, useEffectEvent } from "react";
import { DraftNotices } from "./draft-notices.tsx";
import { EarlierDrafts } from "./earlier-drafts.tsx";
import { UploadNotices } from "./upload-notices.tsx";
import type { Uploads } from "./use-uploads.ts";

const VIEWS = ["Form", "Whole file", "Uploads"] as const;

export type View = (typeof VIEWS)[number];

type Props = Pick<ComponentProps<typeof DraftNotices>, "draft"> & {
  route: string;
  uploads: Uploads;
  view: View;
  onView(view: View): void;
  children: ReactNode;
};

/** Stays in sight: the views, the check, and saving. */
export function EditorBar({ route, draft, uploads, view, onView, children }: Props): ReactNode {
  const saveOnShortcut = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!draft.isSaving) draft.save();
  });
  useEffect(() => {
    window.addEventListener("keydown", saveOnShortcut);
    return () => window.removeEventListener("keydown", saveOnShortcut);
  }, []);

  return (
    <div className="editor-bar stack">
      <div className="row spread">
        <div className="views">
          {VIEWS.map((name) => (
            <button key={name} type="button" aria-pressed={name === view} onClick={() => onView(name)}>
              {name}
            </button>
          ))}
        </div>
        {children}
        <a className="small to-screen" href="#screen">
          Screen ↓
        </a>
        <div className="row">
          <a className="small to-publishing" href="#publishing">
            Publish ↓
          </a>
          <span className="muted small" role="status">
            {draft.isSaving ? "Saving…" : draft.isUnsaved ? "Unsaved edits" : "Draft saved"}
          </span>
          <EarlierDrafts route={route} draft={draft} />
          {view === "Form" && (
            <button
              type="button"
              className="button"
              disabled={draft.history.length === 0}
              onClick={draft.undo}
            >
              Undo
            </button>
          )}
          <button
            type="button"
            className="button primary"
            disabled={!draft.isUnsaved || draft.isSaving}
            onClick={draft.save}
          >
            Save
          </button>
        </div>
      </div>
      <DraftNotices draft={draft} />
      <UploadNotices uploads={uploads} />
    </div>
  );
}
