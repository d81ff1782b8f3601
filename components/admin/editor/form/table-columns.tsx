import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { slotsOf } from "#lib/core/study/editing/edit-items.ts";
import { contentOf } from "#lib/core/study/editing/file-contents.ts";
import { countOf } from "../problem-list.tsx";
import { SelectField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Group } from "./parts.tsx";

/** Which column fills each key of an entry that stands for a table's rows. */
export function TableColumns({ item }: { item: Path }): ReactNode {
  const { file, contents } = useForm();
  const { columns, rows = 0 } = contentOf(contents.list, file.text([...item, "from"])) ?? {};
  if (!columns) return null;
  const choices = columns.map(({ title }): [string, string] => [`{${title}}`, title]);
  return (
    <Group label={`Columns of its ${countOf(rows, "row")}`}>
      <div className="columns">
        {slotsOf(file, item).map(({ path, label }) => (
          <SelectField
            key={path.join()}
            path={path}
            label={`Column for ${label}`}
            choices={[["", "None"], ...choices]}
          />
        ))}
      </div>
    </Group>
  );
}
