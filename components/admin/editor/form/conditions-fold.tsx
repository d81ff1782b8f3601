import type { ReactNode } from "react";
import {
  addCondition,
  addGroup,
  idsOf,
  removeCondition,
  renameCondition,
  setDesignType,
} from "#lib/core/study/editing/edit-conditions.ts";
import { factorsOf } from "#lib/core/study/editing/edit-factors.ts";
import { countOf } from "../problem-list.tsx";
import { FactorGrid } from "./factor-grid.tsx";
import { FactorsField } from "./factors-field.tsx";
import { NameField, SelectField, TextField, TicksField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { MethodField, MethodOptions } from "./method-fields.tsx";
import { Part } from "./outline.tsx";
import { EditButton, Entry, Fold } from "./parts.tsx";
import { TextsField } from "./texts-field.tsx";

const TYPES: [string, string][] = [
  ["within", "Within subjects: everyone sees every condition"],
  ["between", "Between subjects: each sees one condition"],
  ["mixed", "Mixed: each sees one group of conditions"],
];

const ORDERS: [string, string][] = [
  ["interleaved", "Interleaved"],
  ["blocked", "In blocks, by a balanced Latin square"],
];

const LABELS: [string, string][] = [
  ["balanced", "Each condition has each label equally often"],
  ["fixed", "In the order of the conditions"],
];

export function ConditionsFold(): ReactNode {
  const { file } = useForm();
  const ids = idsOf(file, ["conditions"]);
  const type = file.text(["design", "type"]).toLowerCase() || "within";
  const conditions = file.entries(["conditions"]);
  const groups = file.entries(["design", "groups"]);
  return (
    <Part
      id="conditions"
      title="Design and conditions"
      gist={`${countOf(ids.length, "condition")}, ${type}: ${ids.join(", ")}`}
      paths={[["design"], ["conditions"]]}
    >
      <div className="columns">
        <SelectField
          path={["design", "type"]}
          label="Design"
          choices={TYPES}
          usual="within"
          write={setDesignType}
        />
        {type !== "between" && (
          <SelectField
            path={["design", "order"]}
            label="Order of conditions"
            choices={ORDERS}
            usual="interleaved"
          />
        )}
      </div>
      <FactorGrid />
      <h3>Conditions</h3>
      {conditions.map((path, index) => (
        <ConditionEntry key={path.join()} index={index} ids={ids} />
      ))}
      <div className="row">
        <EditButton edit={addCondition}>Add a condition</EditButton>
        {type === "mixed" && <EditButton edit={addGroup}>Add a group</EditButton>}
      </div>
      {ids.length > 0 && (
        <div className="folds">
          <Fold
            title="Factors by condition"
            gist={factorsOf(file, conditions).join(" × ") || "For designs that are not a full grid"}
            paths={conditions.map((condition) => [...condition, "factors"])}
          >
            <FactorsField holders={conditions} />
          </Fold>
          <Fold
            title="Labels"
            gist="What participants call the conditions"
            paths={[
              ["design", "labels"],
              ["design", "labelNames"],
            ]}
          >
            <SelectField
              path={["design", "labels"]}
              label="Who gets which label"
              choices={LABELS}
              usual="balanced"
            />
            <TextsField
              list={["design", "labelNames"]}
              label="The labels"
              noun="Label"
              usual={ids.map((_, place) => `Type ${String.fromCharCode(65 + place)}`)}
            />
          </Fold>
        </div>
      )}
      {groups.map((group, index) => (
        <Entry
          key={group.join()}
          name={`Group ${index + 1}`}
          onRemove={groups.length > 2 ? (draft) => draft.remove(group) : undefined}
        >
          <div className="columns">
            <NameField
              path={[...group, "id"]}
              label="Id"
              taken={idsOf(file, ["design", "groups"]).toSpliced(index, 1)}
            />
            <TicksField path={[...group, "conditions"]} label="Sees" choices={ids} />
          </div>
        </Entry>
      ))}
    </Part>
  );
}

function ConditionEntry({ index, ids }: { index: number; ids: string[] }): ReactNode {
  const { file } = useForm();
  const path = ["conditions", index];
  return (
    <Entry
      name={`Condition ${index + 1}`}
      onRemove={ids.length > 1 ? (draft) => removeCondition(draft, index) : undefined}
    >
      <div className="columns">
        <NameField
          path={[...path, "id"]}
          label="Id"
          hint="Its items and branches follow if you change it."
          taken={ids.toSpliced(index, 1)}
          write={(draft, id) => renameCondition(draft, index, id)}
        />
        <TextField path={[...path, "name"]} label="Name in results" hint="Participants never see it." />
        {(file.has(["game"]) || file.has(["agents"]) || file.has([...path, "method"])) && (
          <MethodField holder={path} unset="Not set" />
        )}
      </div>
      <TextField
        path={[...path, "guide"]}
        label="Guide"
        kind="prose"
        hint="Tells participants how to read this condition's pictures."
      />
      <MethodOptions holder={path} />
    </Entry>
  );
}
