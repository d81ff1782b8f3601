import type { ReactNode } from "react";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import { addStep } from "#lib/core/study/editing/edit-steps.ts";
import { AgentsFold } from "./agents-fold.tsx";
import { ConditionsFold } from "./conditions-fold.tsx";
import { EndingsFold } from "./endings-fold.tsx";
import { TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { MeasuresFold } from "./measures-fold.tsx";
import { EditButton, Fold } from "./parts.tsx";
import { RecruitmentFold } from "./recruitment-fold.tsx";
import { StepFold } from "./step-fold.tsx";
import { WordsFold } from "./words-fold.tsx";
import "./form.css";

export function FormView({ phrases }: { phrases?: UsedPhrase[] }): ReactNode {
  const { file } = useForm();
  const steps = file.entries(["steps"]);
  const ids = steps.map((step) => file.text([...step, "id"]));
  return (
    <>
      <h2>The study</h2>
      <div className="folds">
        <Fold title="Title and consent" gist={file.text(["title"])} paths={[["title"], ["consent"]]}>
          <TextField path={["title"]} label="Title" hint="Participants see it." />
          <TextField
            path={["consent"]}
            label="Consent"
            kind="prose"
            hint="Say who you are, how to reach you, and what is stored. Long texts take Markdown: **bold**, - lists, [links](https://…)."
          />
        </Fold>
        <AgentsFold />
        <ConditionsFold />
        <RecruitmentFold />
        <MeasuresFold />
        <EndingsFold />
        <WordsFold phrases={phrases} />
      </div>
      <div className="row spread">
        <h2>Steps, in order</h2>
        <EditButton edit={addStep}>Add a step</EditButton>
      </div>
      <div className="folds">
        {steps.map((step, index) => (
          // By id, so that a step stays open as it moves.
          <StepFold key={ids.indexOf(ids[index]) === index ? ids[index] : `#${step.join()}`} index={index} />
        ))}
      </div>
    </>
  );
}
