import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import {
  addDeclared,
  measuresOf,
  questionIds,
  renameDeclared,
  type SourceKey,
  setSourceKey,
  sourceKeyOf,
} from "#lib/core/study/editing/edit-plan.ts";
import { DECLARED } from "#lib/core/study/editing/plan-references.ts";
import { asChoices, NameField, SelectField, TextField, TicksField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { LevelsField } from "./levels-field.tsx";
import { EditButton, Entry, More } from "./parts.tsx";

const KINDS: Record<SourceKey, string> = {
  of: "A measure at some levels",
  sum: "A sum",
  mean: "A mean",
  agreement: "Agreement with advice",
  reliance: "Reliance on wrong advice",
  change: "Changes of mind",
};

export function DeclaredMeasures(): ReactNode {
  const { file } = useForm();
  return (
    <>
      <h3>Measures made of others</h3>
      {file.entries(DECLARED).map((declared) => (
        <Declared key={declared.join()} declared={declared} />
      ))}
      <div>
        <EditButton edit={addDeclared}>Add a measure</EditButton>
      </div>
    </>
  );
}

function Declared({ declared }: { declared: Path }): ReactNode {
  const { file, whole } = useForm();
  const place = Number(declared.at(-1));
  const at = (key: string): Path => [...declared, key];
  const kind = sourceKeyOf(file, declared);
  const isList = kind === "sum" || kind === "mean";
  return (
    <Entry name={`Measure ${place + 1}`} onRemove={(draft) => draft.clear(declared)}>
      <div className="columns">
        <NameField
          path={at("id")}
          label="Id"
          taken={measuresOf(whole).filter((id) => id !== file.text(at("id")))}
          write={(draft, id) => renameDeclared(draft, declared, id)}
        />
        <TextField path={at("label")} label="Name in results" />
        <SelectField
          path={at("kind")}
          label="Kind"
          text={kind}
          choices={Object.entries(KINDS)}
          write={(draft, key) => setSourceKey(draft, declared, key as SourceKey)}
        />
        {!isList && (
          <SelectField
            path={at(kind)}
            label={kind === "of" ? "Measure" : "Question"}
            choices={asChoices(kind === "of" ? measuresOf(whole, place) : questionIds(whole))}
          />
        )}
      </div>
      {isList && <TicksField path={at(kind)} label="Of" choices={measuresOf(whole, place)} />}
      <More of={declared} parts={{ levels: ["where"], difference: ["minus"] }}>
        <LevelsField path={at("where")} label="Only the answers at" />
        <LevelsField path={at("minus")} label="Minus its value at" />
      </More>
    </Entry>
  );
}
