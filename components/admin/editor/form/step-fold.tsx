import type { ReactNode } from "react";
import type { Purpose } from "#lib/core/study/file/purposes.ts";
import { stepSchema } from "#lib/core/study/file/steps.ts";
import { countOf } from "../problem-list.tsx";
import { Arrange, useDrag } from "./arrange.tsx";
import { FactorsField } from "./factors-field.tsx";
import { asChoices, FlagField, SelectField, TextField } from "./fields.tsx";
import { textUploads, useForm } from "./form-context.ts";
import { Items } from "./items.tsx";
import { Part } from "./outline.tsx";
import { EditButton, Fold, More } from "./parts.tsx";
import { Questions } from "./questions.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { Stages } from "./stages.tsx";
import { AmongField, StepOrder } from "./step-order.tsx";
import { WhenField } from "./when-field.tsx";

const PURPOSES: Record<Purpose, string> = {
  task: "Task",
  training: "Training",
  comprehension: "Comprehension check",
  attention: "Attention check",
};

const RARE = {
  branch: ["when"],
  screening: ["screenOut"],
  id: [],
  repeats: ["perCondition", "legend"],
  factors: ["factors"],
  time: ["timeLimit", "leastTime"],
  points: ["showPoints"],
  budget: ["budget"],
  counterbalancing: ["counterbalance"],
  questionnaire: ["include", "citation"],
};

export function StepFold({ id, index, onCopy }: { id: string; index: number; onCopy(): void }): ReactNode {
  const { file, uploads } = useForm();
  const step = ["steps", index];
  const purpose = (file.text([...step, "purpose"]).toLowerCase() || "task") as Purpose;
  const questions = file.entries([...step, "questions"]).length;
  const items = file
    .entries([...step, "items"])
    .reduce((sum, item) => sum + (Number(file.text([...item, "count"])) || 1), 0);
  const stages = file.entries([...step, "stages"]).length;
  const include = file.text([...step, "include"]);
  const isPage = questions + items === 0 && include === "";
  const gist = [
    isPage ? "Page of text" : (purpose !== "task" || items > 0) && PURPOSES[purpose],
    questions > 0 && countOf(questions, "question"),
    items > 0 && countOf(items, "item"),
    stages > 0 && countOf(stages, "stage"),
    include,
    file.has([...step, "among"]) && "hidden among others",
    file.has([...step, "when"]) && "on a branch",
    file.has([...step, "screenOut"]) && "screens out",
  ];
  const isHideable = purpose === "attention" || file.has([...step, "among"]);
  const drag = useDrag({ entry: step });
  const last = file.entries(["steps"]).length - 1;
  return (
    <Part
      id={id}
      drag={drag}
      actions={
        <span className="row step-actions">
          <Arrange entry={step} name="the step" />
          <button type="button" className="button small quiet" onClick={onCopy}>
            Copy<span className="visually-hidden"> the step</span>
          </button>
          {last > 0 && (
            <EditButton edit={(draft) => draft.remove(step)} look="quiet">
              Remove<span className="visually-hidden"> the step</span>
            </EditButton>
          )}
        </span>
      }
      title={`${index + 1}. ${file.text([...step, "title"])}`}
      gist={gist.filter(Boolean).join(", ")}
      paths={[step]}
    >
      <div className="columns">
        <TextField
          path={[...step, "title"]}
          label="Heading"
          hint="{label} becomes what the participant knows the condition as."
        />
        <SelectField
          path={[...step, "purpose"]}
          label="Purpose"
          choices={Object.entries(PURPOSES)}
          usual="task"
        />
        {isHideable && <AmongField step={step} />}
        {(purpose === "comprehension" || file.has([...step, "tries"])) && (
          <TextField path={[...step, "tries"]} label="Tries" kind="number" placeholder="2" />
        )}
      </div>
      <TextField path={[...step, "text"]} label="Text" kind="prose" />
      {((questions === 0 && include === "") || file.has([...step, "instructions"])) && (
        <FlagField path={[...step, "instructions"]} label="Keep this text at hand on later screens" />
      )}
      {((purpose === "training" && questions > 0) || file.has([...step, "feedback"])) && (
        <TextField
          path={[...step, "feedback"]}
          label="Feedback"
          kind="prose"
          hint="Shown once a question is answered."
        />
      )}
      <Questions step={step} />
      <Items step={step} />
      {(!isPage || stages > 0) && (
        <div className="folds">
          <Fold
            title="Stages"
            gist={stages > 0 ? countOf(stages, "stage") : "To show an item bit by bit"}
            paths={[[...step, "stages"]]}
          >
            <Stages step={step} />
          </Fold>
        </div>
      )}
      <More of={step} parts={RARE}>
        <WhenField when={[...step, "when"]} label="Shown only if" />
        {(!isPage || file.has([...step, "screenOut"])) && (
          <WhenField when={[...step, "screenOut"]} label="The study ends here if" />
        )}
        <StepOrder step={step} />
        {!isHideable && <AmongField step={step} />}
        <FactorsField holders={[step]} />
        <SchemaFields schema={stepSchema} path={step} />
        <div className="columns">
          <SelectField
            path={[...step, "include"]}
            label="Include a questionnaire"
            choices={[["", "None"], ...asChoices(textUploads(uploads, "questionnaire"))]}
            hint="Add its file under Uploads."
          />
          <TextField
            path={[...step, "citation"]}
            label="Source of the questions"
            hint="The report cites it."
          />
        </div>
      </More>
    </Part>
  );
}
