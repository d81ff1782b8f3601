import { type ReactNode, useState } from "react";
import { toDotPath } from "zod/v4/core";
import type { Path } from "#lib/core/common/problem.ts";
import type { Edit } from "#lib/core/study/editing/edit-draft.ts";
import { PartHelp } from "../../manual/manual-link.tsx";
import { ProblemCounts } from "../problem-list.tsx";
import { isUnder, useForm } from "./form-context.ts";

interface FoldProps {
  title: string;
  /** Says what is inside while it is shut. */
  gist: string;
  /** The keys whose problems it counts. */
  paths: Path[];
  children: ReactNode;
}

/** Its contents exist only while it is open, so that a long study stays quick to type in. */
export function Fold({ title, gist, paths, children }: FoldProps): ReactNode {
  const { sought, problemsUnder, isUnfolded = false } = useForm();
  const [isOpen, setOpen] = useState(isUnfolded);
  if (!isOpen && sought && paths.some((path) => isUnder(sought, toDotPath(path)))) setOpen(true);
  return (
    <section className="fold" aria-label={title}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span>
          <strong>{title}</strong> <span className="muted small">{gist}</span>
        </span>
        <ProblemCounts problems={problemsUnder(...paths)} />
      </button>
      {isOpen && (
        <div className="stack">
          {children}
          {title !== "More" && <PartHelp paths={paths} />}
        </div>
      )}
    </section>
  );
}

/** Rarely used fields of the entry at `of`. `parts` gives the keys behind each word of its gist, which tells those in use. */
export function More({
  of,
  parts,
  children,
}: {
  of: Path;
  parts: Record<string, string[]>;
  children: ReactNode;
}): ReactNode {
  const { file } = useForm();
  const pathsOf = (keys: string[]): Path[] => keys.map((key) => [...of, key]);
  const gist = Object.entries(parts).map(([word, keys]) =>
    pathsOf(keys).some((path) => file.has(path)) ? `${word} (set)` : word,
  );
  return (
    <div className="more">
      <Fold title="More" gist={gist.join(", ")} paths={pathsOf(Object.values(parts).flat())}>
        {children}
      </Fold>
    </div>
  );
}

/** A problem under `path` leads to it. */
export function Group({
  label,
  path,
  children,
}: {
  label: string;
  path?: Path;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="group" tabIndex={-1} data-key={path && toDotPath(path)}>
      <legend className="small">{label}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}

type EntryProps = { name: string; onRemove?: Edit; children: ReactNode };

function RemoveButton({ name, onRemove }: Omit<EntryProps, "children">): ReactNode {
  if (!onRemove) return null;
  return (
    <EditButton edit={onRemove} look="quiet">
      Remove<span className="visually-hidden"> {name}</span>
    </EditButton>
  );
}

/** Fields with a small button in their corner, for an entry too slight to have a box. */
export function Removable({ name, onRemove, children }: EntryProps): ReactNode {
  return (
    <div className="removable">
      {children}
      <RemoveButton name={name} onRemove={onRemove} />
    </div>
  );
}

/** One entry of a list: a condition, a question, a picture. */
export function Entry({
  name,
  onRemove,
  actions,
  drag,
  children,
}: EntryProps & { actions?: ReactNode; drag?: { handle: object; target: object } }): ReactNode {
  return (
    <fieldset className="entry stack" aria-label={name} {...drag?.target}>
      <div className="row spread" {...drag?.handle}>
        <strong className="small">{name}</strong>
        <span className="arrange">
          {actions}
          <RemoveButton name={name} onRemove={onRemove} />
        </span>
      </div>
      {children}
    </fieldset>
  );
}

export function EditButton({
  edit,
  look = "",
  children,
}: {
  edit: Edit;
  look?: string;
  children: ReactNode;
}): ReactNode {
  const form = useForm();
  return (
    <button type="button" className={`button small ${look}`} onClick={() => form.edit(edit)}>
      {children}
    </button>
  );
}

/** Choosing only picks; the button adds, since arrow keys change a select's value. */
export function AddMenu(props: {
  label: string;
  choices: [string, string][];
  add(choice: string): Edit;
}): ReactNode {
  const { label, choices, add } = props;
  const [picked, setPicked] = useState("");
  const choice = choices.some(([value]) => value === picked) ? picked : choices[0]?.[0];
  if (choice === undefined) return null;
  return (
    <div className="add-menu">
      <select
        aria-label={`Choice for: ${label}`}
        value={choice}
        onChange={({ target }) => setPicked(target.value)}
      >
        {choices.map(([value, wording]) => (
          <option key={value} value={value}>
            {wording}
          </option>
        ))}
      </select>
      <EditButton edit={add(choice)}>{label}</EditButton>
    </div>
  );
}
