import type { ReactNode } from "react";
import type { z } from "zod";
import { labelOf } from "#lib/core/common/label-of.ts";
import type { Path } from "#lib/core/common/problem.ts";
import {
  followsSides,
  isAsked,
  questionTypes,
  TYPE_NAMES,
  type TypeName,
} from "#lib/core/questions/registry.ts";
import { copyQuestion, moveQuestion } from "#lib/core/study/editing/arrange-questions.ts";
import {
  addQuestion,
  addRow,
  namedIn,
  optionsOf,
  removeQuestion,
  renameQuestion,
  typeAt,
} from "#lib/core/study/editing/edit-questions.ts";
import { nameQuestion, rewordQuestion } from "#lib/core/study/editing/name-questions.ts";
import { keyFor } from "#lib/core/study/editing/references.ts";
import { READY_QUESTIONS } from "#lib/core/study/editing/starters.ts";
import { ActionNamesField } from "./action-names-field.tsx";
import { AnswerField } from "./answer-field.tsx";
import { CreditField } from "./credit-field.tsx";
import { asChoices, NameField, SelectField, TextField, TicksField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { MovableEntry } from "./movable-entry.tsx";
import { AddMenu, EditButton, More } from "./parts.tsx";
import { RubricField } from "./rubric-field.tsx";
import { ScaleField } from "./scale-field.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { WhenField } from "./when-field.tsx";

const WORDING = ["prompt", "name"];
const RARE = ["other", "shuffleOptions"];

export function Questions({ step }: { step: Path }): ReactNode {
  const { file } = useForm();
  const items = file.entries([...step, "items"]);
  const hasSides = items.some((item) => file.has([...item, "pair"]) || file.has([...item, "sides"]));
  const fitting = TYPE_NAMES.filter(
    (type) =>
      (hasSides || !followsSides({ type })) &&
      (file.has(["game"]) || !questionTypes[type].board) &&
      (items.length > 0 || (isAsked({ type }) && !questionTypes[type].takesPicture)),
  );
  return (
    <>
      <h3>Questions</h3>
      {file.entries([...step, "questions"]).map((question) => (
        <Question key={question.join()} question={question} />
      ))}
      <AddMenu
        label="Add a question"
        choices={[
          ...fitting.map((type): [string, string] => [type, questionTypes[type].title]),
          ...Object.values(READY_QUESTIONS).map(({ id, name }): [string, string] => [
            id,
            `${name} (ready made)`,
          ]),
        ]}
        add={(choice) => (draft) => {
          const ready = Object.values(READY_QUESTIONS).find(({ id }) => id === choice);
          addQuestion(draft, step, ready?.type ?? (choice as TypeName), ready);
        }}
      />
    </>
  );
}

function Question({ question }: { question: Path }): ReactNode {
  const { file } = useForm();
  const step = question.slice(0, 2);
  const type = typeAt(file, question);
  const shape = type?.schema.shape ?? {};
  const isChecked = /^(comprehension|attention)$/i.test(file.text([...step, "purpose"]));
  const hasItems = file.has([...step, "items"]);
  const isKeyedHere =
    file.has([...question, "answer"]) || (!hasItems && (isChecked || type?.measured !== "rating"));
  const parts = {
    id: [],
    ...(shape.pinned && { options: [...RARE, "pinned", "pictures"] }),
    ...(shape.credit && { credit: ["credit"] }),
    ...(shape.actionNames && { actions: ["actionNames"] }),
    branch: ["when"],
  };
  return (
    <MovableEntry
      entry={question}
      move={moveQuestion}
      copy={(draft) => copyQuestion(draft, question)}
      name={`Question ${Number(question.at(-1)) + 1}: ${(type?.title ?? file.text([...question, "type"])).toLowerCase()}`}
      onRemove={(draft) => removeQuestion(draft, question)}
    >
      <Wording
        named={question}
        label={type && !isAsked({ type: shape.type.value }) ? "Description" : "Prompt"}
      />
      {type && (
        <SchemaFields schema={type.schema} path={question} except={[...RARE, ...WORDING, "rows", "scale"]}>
          {isKeyedHere && (
            <AnswerField question={question} path={[...question, "answer"]} label="Right answer" />
          )}
        </SchemaFields>
      )}
      {shape.scale && <ScaleField question={question} />}
      {shape.rows && <Rows question={question} schema={shape.rows.element} />}
      {shape.rubric && <RubricField question={question} />}
      <More of={question} parts={parts}>
        <IdField named={question} />
        {type && <SchemaFields schema={type.schema} path={question} only={RARE} />}
        {shape.pinned && (file.has([...question, "shuffleOptions"]) || file.has([...question, "pinned"])) && (
          <TicksField
            path={[...question, "pinned"]}
            label="Keep in place"
            choices={file.texts([...question, "options"])}
          />
        )}
        {shape.pictures && <OptionPictures question={question} />}
        {shape.actionNames && <ActionNamesField path={[...question, "actionNames"]} />}
        <CreditField question={question} path={[...question, "credit"]} label="Credit" />
        <WhenField when={[...question, "when"]} label="Asked only if" />
      </More>
    </MovableEntry>
  );
}

function Wording({ named, label }: { named: Path; label: string }): ReactNode {
  const { file } = useForm();
  return (
    <>
      <TextField
        path={[...named, "prompt"]}
        label={label}
        write={(draft, prompt) => rewordQuestion(draft, named, prompt)}
      />
      <TextField
        path={[...named, "name"]}
        label="Name in results"
        placeholder={file.has([...named, "rows"]) ? "Each row's own" : labelOf(file.text([...named, "id"]))}
        write={(draft, name) => nameQuestion(draft, named, name)}
      />
    </>
  );
}

function IdField({ named }: { named: Path }): ReactNode {
  const { file } = useForm();
  const others = namedIn(file, [named.slice(0, 2)]).filter((other) => other.join() !== named.join());
  return (
    <NameField
      path={[...named, "id"]}
      label="Id in results"
      taken={others.map((other) => file.text([...other, "id"]))}
      write={(draft, id) => renameQuestion(draft, named, id)}
    />
  );
}

function Rows({ question, schema }: { question: Path; schema: z.ZodObject }): ReactNode {
  const { file } = useForm();
  const rows = file.entries([...question, "rows"]);
  return (
    <>
      {rows.map((row, place) => (
        <MovableEntry
          entry={row}
          move={moveQuestion}
          copy={(draft) => copyQuestion(draft, row)}
          key={row.join()}
          name={`Row ${place + 1}`}
          onRemove={rows.length > 1 ? (draft) => removeQuestion(draft, row) : undefined}
        >
          <Wording named={row} label="Statement" />
          <SchemaFields schema={schema} path={row} except={WORDING}>
            <IdField named={row} />
          </SchemaFields>
        </MovableEntry>
      ))}
      <div>
        <EditButton edit={(draft) => addRow(draft, question)}>Add a row</EditButton>
      </div>
    </>
  );
}

function OptionPictures({ question }: { question: Path }): ReactNode {
  const { file, uploads } = useForm();
  const pictures = [...question, "pictures"];
  if (uploads.mediaNames.length === 0 && !file.has(pictures)) return null;
  return (
    <div className="columns">
      {optionsOf(file, question).map((option) => (
        <SelectField
          key={option}
          path={[...pictures, keyFor(file, pictures, option)]}
          label={`Picture for “${option}”`}
          choices={[["", "None"], ...asChoices(uploads.mediaNames)]}
        />
      ))}
    </div>
  );
}
