import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { copyItem } from "#lib/core/study/editing/edit-items.ts";
import { pathInItem, sideName, typeAt } from "#lib/core/study/editing/edit-questions.ts";
import {
  addSide,
  addStimulus,
  removeShown,
  renameSide,
  renameStimulus,
  stimulusNames,
} from "#lib/core/study/editing/edit-stimuli.ts";
import { namedSchema } from "#lib/core/study/file/steps.ts";
import { AnswerField } from "./answer-field.tsx";
import { Arrange, useDrag } from "./arrange.tsx";
import { CreditField } from "./credit-field.tsx";
import { CueField } from "./cues-fold.tsx";
import { FactorsField } from "./factors-field.tsx";
import { asChoices, NameField, SelectField, TextField } from "./fields.tsx";
import { textUploads, useForm } from "./form-context.ts";
import { Entry, More } from "./parts.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { AddStimulus, Stimulus } from "./stimulus.tsx";
import { TableColumns } from "./table-columns.tsx";
import { WhenField } from "./when-field.tsx";

export function Item({ item, name, among }: { item: Path; name: string; among: Path[] }): ReactNode {
  const { file, whole, uploads } = useForm();
  const drag = useDrag({ entry: item });
  const has = (key: string): boolean => file.has([...item, key]);
  const questions = whole.entries([...item.slice(0, 2), "questions"]);
  const scorable = questions.filter((question) => {
    const type = typeAt(whole, question);
    return (
      (type?.schema.shape.answer && type.measured !== "rating") ||
      file.has(pathInItem(whole, item, question, "answer"))
    );
  });
  const numberOf = (question: Path): string => `question ${Number(question.at(-1)) + 1}`;
  const isTraining = /^training$/i.test(file.text([...item.slice(0, 2), "purpose"]));
  const isTextUsual = questions.length === 0 || isTraining;
  const text = <TextField path={[...item, "text"]} label="Text for this item" kind="prose" />;
  return (
    <Entry
      name={name}
      drag={drag}
      actions={<Arrange entry={item} name={name} among={among} copy={(draft) => copyItem(draft, item)} />}
      onRemove={(draft) => removeShown(draft, [item])}
    >
      {has("from") && (
        <SelectField
          path={[...item, "from"]}
          label="One item for each row of"
          choices={asChoices(textUploads(uploads, "table"))}
          hint="In any field of this item, {column} stands for that row's cell."
        />
      )}
      {has("from") && <TableColumns item={item} />}
      {[...file.entries([...item, "pair"]), ...file.entries([...item, "sides"])].map((side) => (
        <Side key={side.join()} side={side} />
      ))}
      {file.entries([...item, "stimuli"]).map((stimulus) => (
        <Named key={stimulus.join()} stimulus={stimulus} />
      ))}
      <Stimulus path={item}>
        {(has("policy") || has("count")) && (
          <TextField path={[...item, "count"]} label="How many" kind="number" placeholder="1" />
        )}
        {(has("policy") || has("count") || has("matchOn")) && (
          <CueField
            path={[...item, "matchOn"]}
            label="Match starts on the cue"
            unset="None"
            hint="Give it to an item for each answer."
          />
        )}
        {scorable.map((question) => (
          <AnswerField
            key={question.join()}
            question={question}
            path={pathInItem(whole, item, question, "answer")}
            label={scorable.length > 1 ? `Right answer to ${numberOf(question)}` : "Right answer"}
          />
        ))}
      </Stimulus>
      {isTextUsual && text}
      <More
        of={item}
        parts={{
          stimuli: [],
          sides: [],
          ...(isTextUsual ? {} : { text: ["text"] }),
          id: ["id"],
          condition: [],
          ...((isTraining || has("feedback")) && { feedback: ["feedback"] }),
          factors: ["factors"],
          ...(questions.length > 0 && { advice: ["advice"] }),
          credit: ["credit", "credits"],
        }}
      >
        <div className="row">
          <AddStimulus label="Add a stimulus" add={(draft, keys) => addStimulus(draft, item, keys)} />
          {!has("pair") && (
            <AddStimulus label="Add a side" add={(draft, keys) => addSide(draft, item, keys)} />
          )}
        </div>
        {!isTextUsual && text}
        <TextField
          path={[...item, "id"]}
          label="Id in results"
          hint="Items with one id are the same item, in any condition or step."
        />
        <SelectField
          path={[...item, "condition"]}
          label="Shown in"
          choices={[["", "Every condition"], ...asChoices(idsOf(file, ["conditions"]))]}
        />
        {(isTraining || has("feedback")) && (
          <TextField path={[...item, "feedback"]} label="Feedback for this item" kind="prose" />
        )}
        <FactorsField holders={[item]} />
        {questions.length > 0 && (
          <AnswerField
            question={questions[0]}
            path={[...item, "advice"]}
            label="Advised answer"
            unset="No advice"
          />
        )}
        {questions.map((question) => (
          <CreditField
            key={question.join()}
            question={question}
            path={pathInItem(whole, item, question, "credit")}
            label={`Credit for ${numberOf(question)}`}
          />
        ))}
      </More>
    </Entry>
  );
}

function Side({ side }: { side: Path }): ReactNode {
  const { file } = useForm();
  const place = Number(side.at(-1));
  const others = file
    .entries(side.slice(0, -1))
    .toSpliced(place, 1)
    .map((other) => sideName(file, other).toLowerCase());
  return (
    <Entry
      name={`Side ${place + 1}`}
      onRemove={side.at(-2) === "sides" ? (draft) => renameSide(draft, side) : undefined}
    >
      <Stimulus path={side}>
        <TextField
          path={[...side, "name"]}
          label="Name in results"
          text={sideName(file, side)}
          refuse={(name) =>
            name === "" || others.includes(name.toLowerCase())
              ? "Each side needs a name of its own."
              : undefined
          }
          write={(draft, name) => renameSide(draft, side, name)}
        />
      </Stimulus>
    </Entry>
  );
}

function Named({ stimulus }: { stimulus: Path }): ReactNode {
  const { file } = useForm();
  const name = [...stimulus, "name"];
  return (
    <Entry
      name={`Stimulus ${Number(stimulus.at(-1)) + 1}`}
      onRemove={(draft) => removeShown(draft, [stimulus])}
    >
      <NameField
        path={name}
        label="Name"
        hint="Stages show it by this name, which changes in all the step's items."
        taken={stimulusNames(file, stimulus.slice(0, 2)).filter((other) => other !== file.text(name))}
        write={(draft, to) => renameStimulus(draft, stimulus, to)}
      />
      <Stimulus path={stimulus} />
      <More of={stimulus} parts={{ caption: ["caption"], "on request": ["onRequest"], branch: ["when"] }}>
        <SchemaFields schema={namedSchema} path={stimulus} except={["mustWatch"]} />
        <WhenField when={[...stimulus, "when"]} label="Shown only if" />
      </More>
    </Entry>
  );
}
