import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { cellIdsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { DesignWords } from "../design-words.tsx";
import { DraftAudit } from "./draft-audit.tsx";
import type { Selection } from "./form/use-selection.ts";
import { PreviewCard } from "./preview-card.tsx";
import { PublishCard } from "./publish-card.tsx";
import { ScreenCard } from "./screen/screen-card.tsx";
import { usePreview } from "./use-preview.ts";
import type { Check } from "./use-problems.ts";
import type { Uploads } from "./use-uploads.ts";

type Props = Pick<ComponentProps<typeof PublishCard>, "route" | "study" | "design" | "draft" | "onPick"> & {
  file?: DraftDocument;
  selection: Selection;
  uploads: Uploads;
  check: Check;
  onPhrases(phrases: UsedPhrase[]): void;
  children: ReactNode;
};

/** The participant's screen, and below it all that concerns the whole study. */
export function EditorSide(props: Props): ReactNode {
  const { route, study, design, draft, file, selection, uploads, check, onPick, onPhrases, children } = props;
  const { source } = draft;
  const [wishedCell, setCell] = useState("");
  const cells = [...new Set(file ? cellIdsOf(file) : [])];
  const cell = cells.includes(wishedCell) ? wishedCell : cells.at(0);
  const preview = usePreview({ route, source, stamp: uploads.stamp, cell });
  const { audit, phrases, isCurrent } = preview.last ?? {};
  useEffect(() => {
    if (phrases) onPhrases(phrases);
  }, [phrases, onPhrases]);
  return (
    <div className="editor-side stack">
      <ScreenCard
        route={route}
        source={source}
        uploads={uploads.stamp}
        selection={selection}
        cells={{ chosen: cell, options: cells.map((id) => ({ id, name: id })) }}
        onCell={setCell}
      />
      <PreviewCard preview={preview} cell={cell} onPick={onPick} />
      {audit && (
        <section className="card stack" aria-label="Shortcuts">
          <h2>Shortcuts</h2>
          {!isCurrent && <p className="muted small">As of the last preview. The draft has changed since.</p>}
          <DraftAudit audit={audit} draft={draft} />
        </section>
      )}
      <PublishCard
        route={route}
        study={study}
        design={design}
        draft={draft}
        uploads={uploads}
        check={check}
        preview={preview}
        onPick={onPick}
      />
      {check.described && (
        <section
          className="card stack small design-in-words"
          aria-label="The design in words"
          aria-busy={!check.isCurrent}
        >
          <h2>The design in words</h2>
          <DesignWords described={check.described} />
        </section>
      )}
      {children}
    </div>
  );
}
