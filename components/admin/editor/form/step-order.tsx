import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { hostsOf } from "#lib/core/study/editing/settle-steps.ts";
import { FlagField, NameField, SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";

export function AmongField({ step }: { step: Path }): ReactNode {
  const { file } = useForm();
  const hosts = hostsOf(file).filter((host) => host[1] !== step[1]);
  return (
    <SelectField
      path={[...step, "among"]}
      label="Where it is shown"
      choices={[
        ["", "At its own place"],
        ...hosts.map((host): [string, string] => [
          file.text([...host, "id"]),
          `Hidden among ${Number(host[1]) + 1}. ${file.text([...host, "title"])}`,
        ]),
      ]}
    />
  );
}

/** A flag whose absence leaves the choice to the study. */
function EitherField({ path, label, words }: { path: Path; label: string; words: string[] }): ReactNode {
  return (
    <SelectField
      path={path}
      label={label}
      choices={["", "true", "false"].map((value, place) => [value, words[place]])}
      write={(draft, value) => (value === "" ? draft.remove(path) : draft.set(path, value === "true"))}
    />
  );
}

/** How often a step is shown, and which of its screens. */
export function StepOrder({ step }: { step: Path }): ReactNode {
  const { file } = useForm();
  return (
    <>
      <div className="columns">
        <NameField
          path={[...step, "id"]}
          label="Id of the step"
          taken={idsOf(file, ["steps"]).toSpliced(Number(step[1]), 1)}
        />
        <EitherField
          path={[...step, "perCondition"]}
          label="Repeated"
          words={["If it has items", "For each condition", "Never: shown once"]}
        />
        {!file.has([...step, "items"]) && file.has([...step, "sample"]) && (
          <TextField
            path={[...step, "sample"]}
            label="Items drawn for each person"
            kind="number"
            placeholder="All"
          />
        )}
        {(file.has(["game"]) || file.has([...step, "legend"])) && (
          <EitherField
            path={[...step, "legend"]}
            label="The game's legend"
            words={["Under boards and instructions", "Shown", "Not shown"]}
          />
        )}
      </div>
      {!file.has([...step, "items"]) && <FlagField path={[...step, "shuffle"]} label="Shuffle the screens" />}
    </>
  );
}
