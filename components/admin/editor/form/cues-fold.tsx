import type { ReactNode } from "react";
import { PLAIN_CUES } from "#lib/core/common/cues.ts";
import type { Path } from "#lib/core/common/problem.ts";
import { questionIds } from "#lib/core/study/editing/edit-plan.ts";
import { countOf } from "../problem-list.tsx";
import { asChoices, SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Part } from "./outline.tsx";
import { EditButton, Entry } from "./parts.tsx";

const CUES = ["acceptedCues"];

const NAMED_CUES = {
  "symbol:": "whether a symbol is there",
  "count:": "the count of a symbol",
  "colour:": "whether a colour is there",
  "amount:": "the amount of a colour",
};

/** A cue of the audit. Those of a symbol or a colour take its name too. */
export function CueField({
  path,
  label,
  unset,
  hint,
}: {
  path: Path;
  label: string;
  unset?: string;
  hint?: string;
}): ReactNode {
  const cue = useForm().file.text(path);
  const kind = Object.keys(NAMED_CUES).find((start) => cue.startsWith(start));
  const none: [string, string][] = unset ? [["", unset]] : [];
  return (
    <>
      <SelectField
        path={path}
        label={label}
        hint={hint}
        text={kind ?? cue}
        choices={[...none, ...Object.entries({ ...PLAIN_CUES, ...NAMED_CUES })]}
      />
      {kind && (
        <TextField
          path={[...path, "name"]}
          label="Symbol or colour"
          hint="As the audit names it."
          text={cue.slice(kind.length)}
          write={(draft, name) => draft.set(path, kind + name)}
        />
      )}
    </>
  );
}

export function CuesFold(): ReactNode {
  const { file, whole } = useForm();
  const cues = file.entries(CUES);
  return (
    <Part
      id="cues"
      title="Accepted cues"
      gist={cues.length > 0 ? countOf(cues.length, "cue") : "None"}
      paths={[CUES]}
    >
      <p className="muted small">
        The audit looks for cues that give the right answer away. One that is accepted may stay, and the
        report prints your reason.
      </p>
      {cues.map((cue, place) => (
        <Entry key={cue.join()} name={`Cue ${place + 1}`} onRemove={(draft) => draft.clear(cue)}>
          <div className="columns">
            <CueField path={[...cue, "cue"]} label="Cue" />
            <SelectField
              path={[...cue, "question"]}
              label="For the question"
              choices={[["", "Any"], ...asChoices(questionIds(whole))]}
            />
          </div>
          <TextField path={[...cue, "reason"]} label="Reason" kind="prose" />
        </Entry>
      ))}
      <div>
        <EditButton edit={(draft) => draft.append(CUES, { cue: Object.keys(PLAIN_CUES)[0] })}>
          Add a cue
        </EditButton>
      </div>
    </Part>
  );
}
