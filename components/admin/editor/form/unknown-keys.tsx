import { type ReactNode, useContext } from "react";
import { toDotPath } from "zod/v4/core";
import type { Path, Problem } from "#lib/core/common/problem.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { countOf } from "../problem-list.tsx";
import { Remarks } from "./fields.tsx";
import { isUnder, useForm } from "./form-context.ts";
import { OutlineContext, Part } from "./outline.tsx";
import { EditButton, Group } from "./parts.tsx";

const PART = "unknown-keys";

function placeOf(file: DraftDocument, problem: Problem, from: Path = []): Path | undefined {
  const children = [...file.keys(from).map((key) => [...from, key]), ...file.entries(from)];
  const next = children.find((child) => isUnder(problem, toDotPath(child)));
  return next && toDotPath(next) !== problem.key ? placeOf(file, problem, next) : next;
}

/** Keys that the check does not know, such as typos made in the file. They have no field, so they are removed here. */
export function UnknownKeys(): ReactNode {
  const { file, problems } = useForm();
  const isSelected = useContext(OutlineContext)?.selected === PART;
  const strays = problems
    .filter(({ message }) => /^(Unknown key|Merging with <<)/.test(message))
    .flatMap((problem) => {
      const path = placeOf(file, problem);
      return path ? [{ problem, path }] : [];
    });
  if (strays.length === 0 && !isSelected) return null;
  return (
    <Part
      id={PART}
      title="Unknown keys"
      gist={countOf(strays.length, "key")}
      paths={strays.map(({ path }) => path)}
    >
      {strays.length === 0 && <p className="muted small">The file has none.</p>}
      {strays.map(({ problem, path }) => (
        <Group
          key={problem.key}
          label={[problem.key, file.text(path).slice(0, 80)].filter(Boolean).join(": ")}
          path={path}
        >
          <Remarks remarks={[problem]} />
          <div>
            <EditButton edit={(draft) => draft.remove(path)}>
              Remove<span className="visually-hidden"> {problem.key}</span>
            </EditButton>
          </div>
        </Group>
      ))}
    </Part>
  );
}
