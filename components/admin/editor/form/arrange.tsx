import { type DragEvent, type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import type { Path } from "#lib/core/common/problem.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import type { Edit } from "#lib/core/study/editing/edit-draft.ts";
import { useForm } from "./form-context.ts";

/** `move` stands in for the plain move, where other things depend on the order. */
type Movable = { entry: Path; move?(draft: DraftDocument, entry: Path, to: number): void };

/** While it is dragged, only the type of what is dragged can be read. So that names the list. */
const dragTypeOf = (entry: Path): string => `application/x-xrl-${entry.slice(0, -1).join("-").toLowerCase()}`;

function moving({ entry, move }: Movable, from: number, to: number): Edit {
  const moved = [...entry.slice(0, -1), from];
  return (draft) => (move ? move(draft, moved, to) : draft.move(moved, to));
}

/** Spread `handle` on what is picked up, and `target` on the whole entry. */
export function useDrag(movable: Movable): { handle: object; target: object } {
  const { edit } = useForm();
  const [isOver, setOver] = useState(false);
  const type = dragTypeOf(movable.entry);
  const place = Number(movable.entry.at(-1));
  const accepting =
    (then: (event: DragEvent) => void) =>
    (event: DragEvent): void => {
      if (!event.dataTransfer.types.includes(type)) return;
      event.preventDefault();
      then(event);
    };
  return {
    handle: {
      draggable: true,
      onDragStart: (event: DragEvent) => event.dataTransfer.setData(type, String(place)),
    },
    target: {
      "data-drop": isOver || undefined,
      onDragOver: accepting(() => setOver(true)),
      onDragLeave: () => setOver(false),
      onDrop: accepting(({ dataTransfer }) => {
        setOver(false);
        edit(moving(movable, Number(dataTransfer.getData(type)), place));
      }),
    },
  };
}

/** Buttons that move and copy a list's entry. After a move, the focus is on the same button of the same entry. */
export function Arrange({
  name,
  copy,
  among,
  ...movable
}: Movable & {
  name: string;
  copy?: Edit;
  /** The entries that it moves among, if not all the list's. */
  among?: Path[];
}): ReactNode {
  const { file, edit } = useForm();
  const { entry } = movable;
  const [list, place] = [entry.slice(0, -1), Number(entry.at(-1))];
  const places = (among ?? file.entries(list)).map((each) => Number(each.at(-1)));
  const markOf = (at: number, way: string): string => `${list.join()} ${at} ${way}`;
  const mover = (way: string, to: number, arrow: string): ReactNode => {
    const isAtEnd = to < 0;
    const press = (): void => {
      if (isAtEnd) return;
      flushSync(() => edit(moving(movable, place, to)));
      [...document.querySelectorAll<HTMLElement>("[data-mover]")]
        .find(({ dataset }) => dataset.mover === markOf(to, way))
        ?.focus();
    };
    return (
      <button
        type="button"
        className="button small quiet"
        aria-label={`Move ${name} ${way}`}
        title={`Move ${way}`}
        aria-disabled={isAtEnd}
        data-mover={markOf(place, way)}
        onClick={press}
      >
        {arrow}
      </button>
    );
  };
  return (
    <span className="arrange">
      {mover("up", places.findLast((other) => other < place) ?? -1, "↑")}
      {mover("down", places.find((other) => other > place) ?? -1, "↓")}
      {copy && (
        <button type="button" className="button small quiet" onClick={() => edit(copy)}>
          Copy<span className="visually-hidden"> {name}</span>
        </button>
      )}
    </span>
  );
}
