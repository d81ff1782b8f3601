import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { addContrast, measuresOf } from "#lib/core/study/editing/edit-plan.ts";
import { CONTRASTS } from "#lib/core/study/editing/plan-references.ts";
import { asChoices, FlagField, NameField, SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { LevelsField } from "./levels-field.tsx";
import { EditButton, Entry, More } from "./parts.tsx";

const DIRECTIONS: [string, string][] = [
  ["", "Differs (two-sided)"],
  ["greater", "Is higher (one-sided)"],
  ["less", "Is lower (one-sided)"],
];
const TESTS: [string, string][] = [
  ["", "As the plan's tests"],
  ["t", "t-test"],
  ["rank", "Rank test"],
];

export function Contrasts(): ReactNode {
  const { file } = useForm();
  return (
    <>
      <h3>Contrasts</h3>
      <p className="muted small">A measure that has a contrast is confirmed by its contrasts alone.</p>
      {file.entries(CONTRASTS).map((contrast) => (
        <Contrast key={contrast.join()} contrast={contrast} />
      ))}
      <div>
        <EditButton edit={addContrast}>Add a contrast</EditButton>
      </div>
    </>
  );
}

function Contrast({ contrast }: { contrast: Path }): ReactNode {
  const { file, whole } = useForm();
  const place = Number(contrast.at(-1));
  const at = (key: string): Path => [...contrast, key];
  return (
    <Entry name={`Contrast ${place + 1}`} onRemove={(draft) => draft.clear(contrast)}>
      <TextField path={at("hypothesis")} label="Hypothesis, in your words" />
      <div className="columns">
        <NameField path={at("id")} label="Id" taken={idsOf(file, CONTRASTS).toSpliced(place, 1)} />
        <SelectField path={at("measure")} label="Measure" choices={asChoices(measuresOf(whole))} />
        <SelectField path={at("direction")} label="The first side" choices={DIRECTIONS} />
        <SelectField path={at("test")} label="Test" choices={TESTS} />
      </div>
      <LevelsField path={at("of")} label="First side" />
      {file.text(at("against")) === "" && <LevelsField path={at("against")} label="Second side" />}
      {file.keys(at("against")).length === 0 && (
        <TextField path={at("against")} label="A fixed number as the second side" kind="number" />
      )}
      <More of={contrast} parts={{ equivalence: ["equivalentWithin"], exploratory: ["exploratory"] }}>
        <TextField
          path={at("equivalentWithin")}
          label="Equivalent within"
          kind="number"
          hint="Tests that the sides differ by less than this. A share runs from 0 to 1."
        />
        <FlagField path={at("exploratory")} label="Exploratory: outside the plan's correction" />
      </More>
    </Entry>
  );
}
