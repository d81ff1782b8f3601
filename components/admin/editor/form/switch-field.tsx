import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { SelectField } from "./fields.tsx";

/** A key that is true, false, or left to a default that depends on other things. */
export function SwitchField({
  unset,
  ...field
}: {
  path: Path;
  label: string;
  hint?: string;
  unset: string;
}): ReactNode {
  return (
    <SelectField
      {...field}
      choices={[
        ["", unset],
        ["true", "Yes"],
        ["false", "No"],
      ]}
      write={(draft, value) =>
        value === "" ? draft.clear(field.path) : draft.set(field.path, value === "true")
      }
    />
  );
}
