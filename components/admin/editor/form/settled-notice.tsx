import type { ReactNode } from "react";
import { type Told, useForm } from "./form-context.ts";
import "./questions.css";

/** Says what else the last edit changed, for as long as it is the last. */
export function SettledNotice({ told, onClose }: { told?: Told; onClose(): void }): ReactNode {
  const { source, change } = useForm();
  return (
    <div className="settled" aria-live="polite">
      {told?.source === source && told.notes.length > 0 && (
        <section className="stack" aria-label="What else changed">
          <strong>What else changed</strong>
          <ul className="small">
            {told.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          <div className="row">
            <button type="button" className="button small" onClick={() => change(() => told.before, "begun")}>
              Undo this edit
            </button>
            <button type="button" className="button small quiet" onClick={onClose}>
              Keep it
            </button>
          </div>
        </section>
      )}
    </div>
  );
}
