import { createContext, type ReactNode, useContext } from "react";
import { createPortal } from "react-dom";
import type { Path } from "#lib/core/common/problem.ts";
import { PartHelp } from "../../manual/manual-link.tsx";
import { ProblemCounts } from "../problem-list.tsx";
import { useForm } from "./form-context.ts";

/** `pane` is where the selected part's form goes. */
export type Outline = { selected: string; pane: HTMLElement | null; select(id: string): void };

export const OutlineContext = createContext<Outline | undefined>(undefined);

interface PartProps {
  id: string;
  title: string;
  /** Says what is inside. */
  gist: string;
  /** The keys that it has fields for, and whose problems it counts. */
  paths: Path[];
  /** Beside its heading. */
  actions?: ReactNode;
  drag?: { handle: object; target: object };
  children: ReactNode;
}

/** A line of the outline and, while it is selected, its form. Only that one exists, so that a long study stays quick to type in. */
export function Part({ id, title, gist, paths, actions, drag, children }: PartProps): ReactNode {
  const { problemsUnder, isUnfolded } = useForm();
  const { selected, pane, select } = useContext(OutlineContext) as Outline;
  const isSelected = selected === id;
  return (
    <>
      <li {...drag?.handle} {...drag?.target}>
        <button
          type="button"
          aria-current={isSelected}
          data-part={id}
          data-keys={JSON.stringify(paths)}
          onClick={() => select(id)}
        >
          <strong>{title}</strong> <span className="muted">{gist}</span>
          <ProblemCounts problems={problemsUnder(...paths)} />
        </button>
      </li>
      {isUnfolded && children}
      {isSelected &&
        pane &&
        createPortal(
          <section className="fold part" aria-label={title}>
            <header className="row spread">
              <h2>{title}</h2>
              <PartHelp paths={paths} />
              {actions}
            </header>
            <div className="stack">{children}</div>
          </section>,
          pane,
        )}
    </>
  );
}
