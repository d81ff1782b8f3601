import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { toDotPath } from "zod/v4/core";
import type { Path, Problem } from "#lib/core/common/problem.ts";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { type Edit, editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { addStep, copyStep } from "#lib/core/study/editing/edit-steps.ts";
import { AgentsFold } from "./agents-fold.tsx";
import { ConditionsFold } from "./conditions-fold.tsx";
import { CuesFold } from "./cues-fold.tsx";
import { EndingsFold } from "./endings-fold.tsx";
import { TextField } from "./fields.tsx";
import { isUnder, useForm } from "./form-context.ts";
import { GameFold } from "./game-fold.tsx";
import { MeasuresFold } from "./measures-fold.tsx";
import { OutlineContext, Part } from "./outline.tsx";
import { RecruitmentFold } from "./recruitment-fold.tsx";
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
  const steps = stepParts(file);
  const select = (part: string): void => {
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
        <button type="button" className="button small" onClick={adding(addStep)}>
          Add a step
        </button>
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
      <div ref={setPane} className="pane" tabIndex={-1} />
    </OutlineContext>
  );
}
