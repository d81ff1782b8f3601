import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import type { Edit } from "#lib/core/study/editing/edit-draft.ts";
import { Arrange, useDrag } from "./arrange.tsx";
import { EditButton } from "./parts.tsx";
import "./questions.css";

/** An `Entry` that is moved by its heading or its arrows, and copied. */
export function MovableEntry(props: {
  name: string;
  entry: Path;
  move?(draft: DraftDocument, entry: Path, to: number): void;
  copy: Edit;
  onRemove?: Edit;
  children: ReactNode;
}): ReactNode {
  const { name, entry, move, copy, onRemove, children } = props;
  const { handle, target } = useDrag({ entry, move });
  return (
    <fieldset className="entry stack" aria-label={name} {...target}>
      <div className="movable-head">
        <strong className="small grip" {...handle}>
          {name}
        </strong>
        <span className="step-actions">
          <Arrange entry={entry} move={move} name={name} copy={copy} />
          {onRemove && (
            <EditButton edit={onRemove} look="quiet">
              Remove<span className="visually-hidden"> {name}</span>
            </EditButton>
          )}
        </span>
      </div>
      {children}
    </fieldset>
  );
}
