import type { ReactNode } from "react";
import type { CatalogueMethod, GameFit } from "#lib/server/explorer/read-catalogue.ts";
import type { ExploreRequest } from "#lib/server/explorer/request.ts";
import { Field } from "../../ui/field.tsx";
import { Select } from "../../ui/select.tsx";

/** Only those that were set, so that the game's own defaults hold for the rest. */
export function optionsIn(form: FormData, method: CatalogueMethod): ExploreRequest["options"] {
  const entries = method.options.flatMap(({ name, type }) => {
    const typed = String(form.get(`option-${name}`) ?? "").trim();
    return typed === "" ? [] : [[name, type === "boolean" ? typed === "on" : typed]];
  });
  return Object.fromEntries(entries);
}

export function OptionFields({
  method,
  game,
  typed,
}: {
  method: CatalogueMethod;
  game?: GameFit /** What the fields begin with. */;
  typed: ExploreRequest["options"];
}): ReactNode {
  if (method.options.length === 0) return null;
  return (
    <details className="explorer-options" open={Object.keys(typed).length > 0}>
      <summary>{method.title} options</summary>
      <div className="stack">
        {method.options.map(({ name, label, description, type, ...option }) => {
          // A file has defaults of its own, which are known only once it is read.
          const usual = game && (game.methods[method.name].usual[name] ?? option.usual);
          const choices =
            type === "boolean" ? ["on", "off"] : name === "predicate" ? game?.predicates : option.choices;
          const value = typed[name] ?? "";
          const defaultValue = typeof value === "boolean" ? (value ? "on" : "off") : value;
          const field = { defaultValue, label, name: `option-${name}`, hint: description };
          if (!choices)
            return <Field key={name} {...field} placeholder={usual} autoComplete="off" maxLength={1000} />;
          return (
            <Select key={name} {...field}>
              <option value="">{usual ? `Default (${usual})` : "Default"}</option>
              {choices.map((choice) => (
                <option key={choice}>{choice}</option>
              ))}
            </Select>
          );
        })}
      </div>
    </details>
  );
}
