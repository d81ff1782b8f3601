import { type ReactNode, useId, useState } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { EditButton, Group, Removable } from "./parts.tsx";

/** An agent's file names its actions, so they are typed. The check lists them if one is wrong. */
export function ActionNamesField({ path }: { path: Path }): ReactNode {
  const { file } = useForm();
  const [typed, setTyped] = useState("");
  const id = useId();
  const action = typed.trim();
  return (
    <Group label="Words for the actions" path={path}>
      <div className="columns">
        {file.keys(path).map((known) => (
          <Removable
            key={known}
            name={`the word for ${known}`}
            onRemove={(draft) => draft.clear([...path, known])}
          >
            <TextField
              path={[...path, known]}
              label={`Word for “${known}”`}
              refuse={(word) => (word === "" ? "An action needs a word." : undefined)}
            />
          </Removable>
        ))}
      </div>
      <div className="field">
        <label htmlFor={id}>An action, as the game calls it</label>
        <input id={id} value={typed} onChange={({ target }) => setTyped(target.value)} />
      </div>
      {action !== "" && !file.has([...path, action]) && (
        <div>
          <EditButton edit={(draft) => draft.set([...path, action], action)}>Reword “{action}”</EditButton>
        </div>
      )}
    </Group>
  );
}
