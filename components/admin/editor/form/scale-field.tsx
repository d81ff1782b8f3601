import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { freeId } from "#lib/core/study/editing/edit-conditions.ts";
import { measuresOf } from "#lib/core/study/editing/edit-plan.ts";
import { renameScale, scalesOf } from "#lib/core/study/editing/name-questions.ts";
import { asChoices, NameField, SelectField } from "./fields.tsx";
import { useForm } from "./form-context.ts";

/** One of the study's scales, or a new one. It tells what the rating is then averaged with. */
export function ScaleField({ question }: { question: Path }): ReactNode {
  const { file } = useForm();
  const path = [...question, "scale"];
  const scale = file.text(path);
  const scales = scalesOf(file);
  const taken = [...measuresOf(file), ...scales.keys()];
  const others = (scales.get(scale) ?? [])
    .filter((other) => other.join() !== question.join())
    .map((other) => {
      const name = file.text([...other, "name"]) || file.text([...other, "prompt"]);
      return `“${name}”${/^true$/i.test(file.text([...other, "reversed"])) ? " (reversed)" : ""}`;
    });
  return (
    <div className="columns">
      <SelectField
        path={path}
        label="Part of the scale"
        choices={[["", "None"], ...asChoices([...scales.keys()]), [freeId("scale", taken), "A new scale"]]}
        hint={
          others.length > 0 ? `Averaged with ${others.join(", ")}.` : "A scale is the mean of its ratings."
        }
      />
      {scale !== "" && (
        <NameField
          path={path}
          label="Rename the scale"
          taken={taken.filter((name) => name !== scale)}
          write={(draft, to) => renameScale(draft, scale, to)}
        />
      )}
    </div>
  );
}
