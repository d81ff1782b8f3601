import type { ReactNode } from "react";
import { toDotPath } from "zod/v4/core";
import { CONDITION } from "#lib/core/common/factors.ts";
import type { Path } from "#lib/core/common/problem.ts";
import { factorsOf, levelsOf } from "#lib/core/study/editing/edit-factors.ts";
import { CommaField, Remarks, TicksField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Group } from "./parts.tsx";

/** Levels that the plan names. A factor with none ticked is not looked at. */
export function LevelsField({ path, label }: { path: Path; label: string }): ReactNode {
  const { file, problems } = useForm();
  const factors = new Set([...factorsOf(file), CONDITION, ...file.keys(path)]);
  return (
    <Group label={label} path={path}>
      <Remarks remarks={problems.filter(({ key }) => key === toDotPath(path))} />
      {[...factors].map((factor) => (
        <Levels key={factor} path={[...path, factor]} factor={factor} />
      ))}
    </Group>
  );
}

function Levels({ path, factor }: { path: Path; factor: string }): ReactNode {
  const levels = levelsOf(useForm().whole, factor);
  if (!levels.some((level) => level.includes("{")))
    return <TicksField path={path} label={factor} choices={levels} />;
  return (
    <CommaField
      path={path}
      label={factor}
      hint="Its levels are in a table. Type them, with commas between."
    />
  );
}
