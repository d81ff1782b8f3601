import type { ReactNode } from "react";
import { toDotPath } from "zod/v4/core";
import type { Path } from "#lib/core/common/problem.ts";
import {
  addTest,
  removeTest,
  type Subject,
  starterTest,
  subjectsAt,
} from "#lib/core/study/editing/edit-tests.ts";
import { joinerOf } from "#lib/core/study/editing/references.ts";
import { Remarks, SelectField, TextField, TicksField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { AddMenu, EditButton, Entry, Group } from "./parts.tsx";

const JOINERS: [string, string][] = [
  ["all", "All of these hold"],
  ["any", "Any of these holds"],
];

type Props = { when: Path; subjects: Subject[] };

function choicesOf(subjects: Subject[]): [string, string][] {
  return subjects.map(({ key, id, prompt }) => [
    `${key} ${id}`,
    prompt ? `Answer to ${id}: ${prompt}` : `Level of ${id}`,
  ]);
}

function subjectCalled(choice: string, subjects: Subject[]): Subject | undefined {
  return subjects.find(({ key, id }) => `${key} ${id}` === choice);
}

/** A `when` or a `screenOut`, made of the questions, factors, options and levels that the study has. */
export function WhenField({ when, label }: { when: Path; label: string }): ReactNode {
  const { file, whole } = useForm();
  const subjects = subjectsAt(whole, when);
  return (
    <Group label={label} path={when}>
      {file.has(when) ? (
        <Test when={when} subjects={subjects} name="Test" />
      ) : (
        <p className="muted small">No test yet, so {when.at(-1) === "screenOut" ? "never" : "always"}.</p>
      )}
      {!joinerOf(file, when) && <AddTest when={when} subjects={subjects} />}
    </Group>
  );
}

function AddTest({ when, subjects }: Props): ReactNode {
  return (
    <AddMenu
      label="Add a test"
      choices={choicesOf(subjects)}
      add={(choice) => (draft) =>
        addTest(draft, when, starterTest(subjectCalled(choice, subjects) as Subject))
      }
    />
  );
}

function Test({ when, subjects, name }: Props & { name: string }): ReactNode {
  const { file, problems } = useForm();
  const joiner = joinerOf(file, when);
  return (
    <Entry name={joiner ? `${name} group` : name} onRemove={(draft) => removeTest(draft, when)}>
      <Remarks remarks={problems.filter(({ key }) => key === toDotPath(when))} />
      {joiner ? (
        <Joined when={when} subjects={subjects} joiner={joiner} />
      ) : (
        <Single when={when} subjects={subjects} />
      )}
    </Entry>
  );
}

function Joined({ when, subjects, joiner }: Props & { joiner: string }): ReactNode {
  const { file } = useForm();
  const list = [...when, joiner];
  const nested = { [joiner === "all" ? "any" : "all"]: [starterTest(subjects[0])] };
  // An alias can make a group hold itself.
  if (when.length > 20) return <p className="muted small">The rest is under Whole file.</p>;
  return (
    <>
      <SelectField
        path={[...when, "joiner"]}
        label="It holds if"
        choices={JOINERS}
        usual={joiner}
        write={(draft, to) => draft.renameKey(list, to)}
      />
      {file.entries(list).map((test, place) => (
        <Test key={test.join()} when={test} subjects={subjects} name={`Test ${place + 1}`} />
      ))}
      <div className="row">
        <AddTest when={when} subjects={subjects} />
        <EditButton edit={(draft) => addTest(draft, when, nested)} look="quiet">
          Add a group of tests
        </EditButton>
      </div>
    </>
  );
}

function Single({ when, subjects }: Props): ReactNode {
  const { file } = useForm();
  const key = file.has([...when, "factor"]) ? "factor" : "question";
  const chosen = `${key} ${file.text([...when, key])}`;
  const { values = [], hasOrder = key === "question" } = subjectCalled(chosen, subjects) ?? {};
  const counted = values.length > 0 && values[0] !== "1" ? ", in options chosen" : "";
  return (
    <>
      <SelectField
        path={[...when, key]}
        label="Looks at"
        text={chosen}
        choices={choicesOf(subjects)}
        write={(draft, choice) => draft.set(when, starterTest(subjectCalled(choice, subjects) as Subject))}
      />
      <div className="columns">
        {Object.entries({ is: "Is any of", isNot: "Is none of" }).map(([relation, label]) =>
          values.length > 0 || file.entries([...when, relation]).length > 0 ? (
            <TicksField key={relation} path={[...when, relation]} label={label} choices={values} />
          ) : (
            <TextField
              key={relation}
              path={[...when, relation]}
              label={relation === "is" ? "Is" : "Is not"}
            />
          ),
        )}
      </div>
      <div className="columns">
        {Object.entries({ atLeast: "At least", atMost: "At most" })
          .filter(([bound]) => hasOrder || file.has([...when, bound]))
          .map(([bound, label]) => (
            <TextField key={bound} path={[...when, bound]} label={label + counted} kind="number" />
          ))}
      </div>
    </>
  );
}
