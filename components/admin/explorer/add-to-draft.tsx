import { type ReactNode, type SubmitEvent, useState, useTransition } from "react";
import type { Addition } from "#lib/server/explorer/add-to-draft.ts";
import type { DraftTarget } from "#lib/server/explorer/list-draft-targets.ts";
import { Notice } from "../../ui/notice.tsx";
import { Select } from "../../ui/select.tsx";
import { callAdmin } from "../call-admin.ts";
import { CallFailure } from "../call-failure.tsx";

type Outcome = { added?: Addition & { design: string }; error?: string };

export function AddToDraft({ job, targets }: { job: string; targets: DraftTarget[] }): ReactNode {
  const [studyId, setStudyId] = useState(targets[0]?.id);
  const target = targets.find(({ id }) => id === studyId);
  const [{ added, error }, setOutcome] = useState<Outcome>({});
  const [isAdding, startAdding] = useTransition();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const design = `/admin/studies/${studyId}/design`;
    const body = { job, step: form.get("step") || undefined, condition: form.get("condition") || undefined };
    setOutcome({});
    startAdding(() =>
      callAdmin<Addition>("POST", `${design}/explorations`, body).then(
        (addition) => setOutcome({ added: { ...addition, design } }),
        ({ message }: Error) => setOutcome({ error: message }),
      ),
    );
  }

  return (
    <section className="card stack" aria-label="Add to a study">
      <div>
        <h2>Add to a study</h2>
        <p className="muted small">
          It goes into the study’s draft. Participants see it only once you publish.
        </p>
      </div>
      {target ? (
        <form className="explorer-target" onSubmit={submit}>
          <Select label="Study" value={studyId} onChange={(event) => setStudyId(event.target.value)}>
            {targets.map(({ id, title }) => (
              <option key={id} value={id}>
                {title} ({id})
              </option>
            ))}
          </Select>
          <Select key={`step ${studyId}`} label="In step" name="step">
            <option value="">A new step</option>
            {target.steps.map((step) => (
              <option key={step}>{step}</option>
            ))}
          </Select>
          <Select key={`condition ${studyId}`} label="For condition" name="condition">
            <option value="">Every condition</option>
            {target.conditions.map((condition) => (
              <option key={condition}>{condition}</option>
            ))}
          </Select>
          <button type="submit" className="button" disabled={isAdding}>
            Add to draft
          </button>
        </form>
      ) : (
        <p>
          You have no study to edit yet. <a href="/admin/new">Create one</a>, then come back.
        </p>
      )}
      {error && (
        <Notice tone="danger">
          <CallFailure>{error}</CallFailure>
        </Notice>
      )}
      {added && (
        <Notice tone={added.problems.length > 0 ? "warning" : "success"}>
          Added to the step “{added.step}”. <a href={added.design}>Open the draft</a>
          {added.problems.length > 0 ? " to settle what its check now says:" : "."}
          <span className="explorer-words">{added.problems.join("\n")}</span>
        </Notice>
      )}
    </section>
  );
}
