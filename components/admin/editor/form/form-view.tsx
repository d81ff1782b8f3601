import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { toDotPath } from "zod/v4/core";
import type { Path, Problem } from "#lib/core/common/problem.ts";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { type Edit, editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { copyStep } from "#lib/core/study/editing/edit-steps.ts";
import { addStep, STEP_KINDS, type StepKind } from "#lib/core/study/editing/starters.ts";
import { AgentsFold } from "./agents-fold.tsx";
import { ConditionsFold } from "./conditions-fold.tsx";
import { CuesFold } from "./cues-fold.tsx";
import { EndingsFold } from "./endings-fold.tsx";
import { TextField } from "./fields.tsx";
import { isUnder, TellContext, type Told, useForm } from "./form-context.ts";
import { GameFold } from "./game-fold.tsx";
import { MeasuresFold } from "./measures-fold.tsx";
import { OutlineContext, Part } from "./outline.tsx";
import { RecruitmentFold } from "./recruitment-fold.tsx";
import { SettledNotice } from "./settled-notice.tsx";
import { StepFold } from "./step-fold.tsx";
import { StringsFold } from "./strings-fold.tsx";
import { UnknownKeys } from "./unknown-keys.tsx";
import { FIRST_PART, type Selection, stepParts } from "./use-selection.ts";
import { WordsFold } from "./words-fold.tsx";
import "./form.css";
import "./outline.css";

export function FormView({
  selection,
  phrases,
}: {
  selection: Selection;
  phrases?: UsedPhrase[];
}): ReactNode {
  const { file, source, change, sought } = useForm();
  const outline = useRef<HTMLElement>(null);
  const [pane, setPane] = useState<HTMLElement | null>(null);
  const [told, tell] = useState<Told>();
  const [kind, setKind] = useState<StepKind>("page");
  const steps = stepParts(file);
  const select = (part: string): void => {
    tell(undefined);
    flushSync(() => selection.select(part));
    pane?.focus({ preventScroll: true });
    if (pane && Math.abs(pane.getBoundingClientRect().top - innerHeight / 3) > innerHeight / 3)
      pane.scrollIntoView();
  };
  /** Makes an edit that adds a step, and goes to that step. */
  const adding = (edit: Edit) => (): void => {
    const edited = editDraft(source, edit);
    change(() => edited, "begun");
    const added = stepParts(DraftDocument.read(edited)).find((part) => !steps.includes(part));
    if (added) select(added);
  };
  const selectSought = useEffectEvent((problem: Problem) => {
    const lines = [...(outline.current?.querySelectorAll<HTMLElement>("[data-part]") ?? [])];
    const holder = lines.find(({ dataset }) =>
      (JSON.parse(dataset.keys as string) as Path[]).some((path) => isUnder(problem, toDotPath(path))),
    );
    if (holder) selection.select(holder.dataset.part as string);
  });
  useLayoutEffect(() => sought && selectSought(sought), [sought]);
  return (
    <OutlineContext value={{ selected: selection.part, pane, select }}>
      <TellContext value={tell}>
        <nav ref={outline} className="outline" aria-label="Outline">
          <h2>The study</h2>
          <ul>
            <Part
              id={FIRST_PART}
              title="Title and consent"
              gist={file.text(["title"])}
              paths={[["title"], ["consent"]]}
            >
              <TextField path={["title"]} label="Title" hint="Participants see it." />
              <TextField
                path={["consent"]}
                label="Consent"
                kind="prose"
                hint="Say who you are, how to reach you, and what is stored. Long texts take Markdown: **bold**, - lists, [links](https://…)."
              />
            </Part>
            <UnknownKeys />
            <GameFold />
            <AgentsFold />
            <ConditionsFold />
          </ul>
          <h2>Steps, in order</h2>
          <ul>
            {steps.map((part, index) => (
              <StepFold
                key={part}
                id={part}
                index={index}
                onCopy={adding((draft) => copyStep(draft, ["steps", index]))}
              />
            ))}
          </ul>
          <div className="add-menu">
            <select
              aria-label="Kind of step to add"
              value={kind}
              onChange={({ target }) => setKind(target.value as StepKind)}
            >
              {Object.entries(STEP_KINDS).map(([value, { label }]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
            <button type="button" className="button small" onClick={adding((draft) => addStep(draft, kind))}>
              Add a step
            </button>
          </div>
          <h2>Running it</h2>
          <ul>
            <EndingsFold />
            <RecruitmentFold />
            <MeasuresFold />
            <CuesFold />
            <WordsFold phrases={phrases} />
            <StringsFold />
          </ul>
        </nav>
      </TellContext>
      <div ref={setPane} className="pane" tabIndex={-1} />
      <SettledNotice told={told} onClose={() => tell(undefined)} />
    </OutlineContext>
  );
}
