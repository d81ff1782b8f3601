import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { addStage, copyStage } from "#lib/core/study/editing/edit-steps.ts";
import { stimulusNames } from "#lib/core/study/editing/edit-stimuli.ts";
import { stageSchema } from "#lib/core/study/file/steps.ts";
import { NameField, TextField, TicksField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { MovableEntry } from "./movable-entry.tsx";
import { EditButton, More } from "./parts.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { WhenField } from "./when-field.tsx";

export function Stages({ step }: { step: Path }): ReactNode {
  const { file, whole } = useForm();
  const list = [...step, "stages"];
  return (
    <>
      <p className="muted small">
        Each item unfolds through the stages, a screen for each. An answer is locked before the next stage is
        shown.
      </p>
      {file.entries(list).map((stage, place) => (
        <MovableEntry
          entry={stage}
          copy={(draft) => copyStage(draft, stage)}
          key={stage.join()}
          name={`Stage ${place + 1}`}
          onRemove={(draft) => draft.clear(stage)}
        >
          <div className="columns">
            <NameField path={[...stage, "id"]} label="Id" taken={idsOf(file, list).toSpliced(place, 1)} />
            <TicksField path={[...stage, "show"]} label="Shows" choices={stimulusNames(file, step)} />
            <TicksField
              path={[...stage, "ask"]}
              label="Asks"
              choices={idsOf(whole, [...step, "questions"])}
            />
          </div>
          <TextField path={[...stage, "text"]} label="Text for this stage" kind="prose" />
          <More
            of={stage}
            parts={{ "own heading": ["title"], time: ["timeLimit", "leastTime"], branch: ["when"] }}
          >
            <SchemaFields schema={stageSchema} path={stage} />
            <WhenField when={[...stage, "when"]} label="Shown only if" />
          </More>
        </MovableEntry>
      ))}
      <div>
        <EditButton edit={(draft) => addStage(draft, step)}>Add a stage</EditButton>
      </div>
    </>
  );
}
