import { type ReactNode, useId, useRef, useState } from "react";
import type { Choice } from "#lib/core/flow/pick-screen.ts";
import type { ScreenRequest } from "#lib/server/drafts/make-screen.ts";
import { CallFailure } from "../../call-failure.tsx";
import { FIRST_PART, type Selection } from "../form/use-selection.ts";
import { ScreenFrame } from "./screen-frame.tsx";
import { useScreen } from "./use-screen.ts";
import "./screen.css";

const WIDTHS = { Phone: 360, Desktop: 1280 };

interface Props {
  route: string;
  source: string;
  uploads: unknown;
  selection: Selection;
  cells: Choice;
  onCell(cell: string): void;
}

/** A part that has no screen of its own shows the task, which is what most of them change. */
function partOf({ part, step }: Selection): ScreenRequest["part"] {
  return step ?? (part === FIRST_PART ? "consent" : part === "endings" ? part : "task");
}

export function ScreenCard({ route, source, uploads, selection, cells, onCell }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [width, setWidth] = useState(WIDTHS.Phone);
  const [isLarge, setLarge] = useState(false);
  const [wishes, setWishes] = useState<Record<string, Pick<ScreenRequest, "item" | "stage">>>({});
  const wish = wishes[selection.part];
  const choose = (more: typeof wish): void =>
    setWishes({ ...wishes, [selection.part]: { ...wish, ...more } });
  const part = partOf(selection);
  const live = useScreen(route, { source, part, cell: cells.chosen, ...wish }, uploads);
  const { showing, trouble, notes = [] } = live;

  const widths = (
    <div className="views">
      {Object.entries(WIDTHS).map(([name, pixels]) => (
        <button key={name} type="button" aria-pressed={pixels === width} onClick={() => setWidth(pixels)}>
          {name}
        </button>
      ))}
    </div>
  );
  const body = (
    <>
      <div className="screen-choices">
        <Chooser label="As a participant of" choice={cells} onChoose={onCell} />
        <Chooser
          label={part === "endings" ? "Ending shown" : "Item shown"}
          choice={live.items}
          wished={wish?.item}
          onChoose={(item) => choose({ item })}
        />
        <Chooser
          label="Stage shown"
          choice={live.stages}
          wished={wish?.stage}
          onChoose={(stage) => choose({ stage })}
        />
      </div>
      <div className="screen-view" data-stale={trouble && ""} data-empty={showing ? undefined : ""}>
        <div className="screen-notes small" aria-live="polite">
          {trouble ? (
            <p data-tone="warning">
              <strong>{showing ? "Out of date." : "No screen yet."}</strong>{" "}
              <CallFailure>{trouble}</CallFailure>
            </p>
          ) : (
            notes.map((note) => <p key={note}>{note}</p>)
          )}
          {!live.notes && !trouble && <p>Loading the screen…</p>}
        </div>
        <ScreenFrame route={route} showing={showing} width={width} />
      </div>
    </>
  );
  return (
    <section
      id="screen"
      className="card screen-card"
      aria-label="The participant’s screen"
      aria-busy={live.isBusy}
    >
      <header>
        <h2>Screen</h2>
        {widths}
        <button
          type="button"
          className="button small"
          onClick={() => {
            setLarge(true);
            dialog.current?.showModal();
          }}
        >
          Larger
        </button>
      </header>
      {body}
      <dialog
        ref={dialog}
        className="card dialog screen-card"
        aria-label="The screen, larger"
        onClose={() => setLarge(false)}
      >
        <header>
          <h2>Screen</h2>
          {isLarge && widths}
          <button type="button" className="button small" onClick={() => dialog.current?.close()}>
            Back to the editor
          </button>
        </header>
        {isLarge && body}
      </dialog>
    </section>
  );
}

type ChooserProps = { label: string; choice?: Choice; wished?: string; onChoose(id: string): void };

/** Nothing where there is nothing to choose. */
function Chooser({ label, choice, wished, onChoose }: ChooserProps): ReactNode {
  const id = useId();
  if (!choice || choice.options.length < 2) return null;
  const value = choice.options.some((option) => option.id === wished) ? wished : choice.chosen;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChoose(target.value)}>
        {choice.options.map((option) => (
          <option key={option.id} value={option.id} label={option.name} />
        ))}
      </select>
    </div>
  );
}
