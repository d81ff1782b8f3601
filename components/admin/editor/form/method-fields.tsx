import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { NO_METHOD } from "#lib/core/stimuli/explanation/fields.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { asChoices, SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Fold } from "./parts.tsx";
import { SwitchField } from "./switch-field.tsx";

/** Options that the new method lacks go with the old one. */
export function MethodField({ holder, unset }: { holder: Path; unset: string }): ReactNode {
  const { offers } = useForm();
  const methods = offers.methods.map(({ name, title }): [string, string] => [name, title]);
  const write = (draft: DraftDocument, to: string): void => {
    const kept = offers.methods.find(({ name }) => name === to)?.options.map(({ name }) => name) ?? [];
    for (const key of draft.keys([...holder, "options"]))
      if (!kept.includes(key)) draft.clear([...holder, "options", key]);
    if (to === "") draft.remove([...holder, "method"]);
    else draft.set([...holder, "method"], to);
  };
  return (
    <SelectField
      path={[...holder, "method"]}
      label="Method"
      choices={[["", unset], ...methods, [NO_METHOD, "No picture"]]}
      write={write}
    />
  );
}

/** The method of a condition or a stimulus. A stimulus without one has its condition's, if that is known. */
function methodsAt(file: DraftDocument, holder: Path): string[] {
  if (holder[0] === "conditions" || file.has([...holder, "method"])) return file.texts([...holder, "method"]);
  const only = idsOf(file, ["conditions"]).indexOf(file.text([...holder.slice(0, 4), "condition"]));
  const conditions = only < 0 ? file.entries(["conditions"]) : [["conditions", only]];
  return conditions.flatMap((condition) => file.texts([...condition, "method"]));
}

/** A field for each option in the method's own schema. */
export function MethodOptions({ holder }: { holder: Path }): ReactNode {
  const { file, offers } = useForm();
  const [first, ...others] = methodsAt(file, holder).flatMap((typed) =>
    offers.methods.filter(({ name }) => name === typed.toLowerCase()),
  );
  const options = [...holder, "options"];
  const set = file.keys(options);
  const known = (first?.options ?? []).filter(({ name }) =>
    others.every((other) => other.options.some((option) => option.name === name)),
  );
  if (known.length + set.length === 0) return null;
  const played = (file.text([...holder, "game"]) || file.text(["game"])).toLowerCase();
  const game = offers.games.find(({ name }) => name === played);
  return (
    <div className="more">
      <Fold title="Drawing options" gist={set.join(", ") || "All as usual"} paths={[options]}>
        <div className="columns">
          {known.map(({ name, label, description, type, ...option }) => {
            const usual = game?.methods[first.name].usual[name] ?? option.usual;
            const field = { path: [...options, name], label, hint: description };
            const unset = usual ? `Default (${usual})` : "Default";
            const choices = name === "predicate" ? game?.predicates : option.choices;
            if (type === "boolean") return <SwitchField key={name} {...field} unset={unset} />;
            if (choices && type === "string")
              return <SelectField key={name} {...field} choices={[["", unset], ...asChoices(choices)]} />;
            return (
              <TextField
                key={name}
                {...field}
                kind={type === "string" ? "line" : "number"}
                placeholder={usual}
              />
            );
          })}
          {set
            .filter((key) => !known.some(({ name }) => name === key))
            .map((key) => (
              <TextField key={key} path={[...options, key]} label={key} kind="number" />
            ))}
        </div>
      </Fold>
    </div>
  );
}
