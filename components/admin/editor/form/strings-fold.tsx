import { type ReactNode, useState } from "react";
import { questionTypes } from "#lib/core/questions/registry.ts";
import { studyFileSchema } from "#lib/core/study/file/schema.ts";
import { Field } from "../../../ui/field.tsx";
import { countOf } from "../problem-list.tsx";
import { TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Part } from "./outline.tsx";

const USUAL = Object.entries<string>(
  Object.assign(
    studyFileSchema.shape.strings.parse({}),
    ...Object.values(questionTypes).map(({ words }) => words),
  ),
);

export function StringsFold(): ReactNode {
  const replaced = useForm().file.keys(["strings"]).length;
  return (
    <Part
      id="strings"
      title="Buttons and messages"
      gist={replaced > 0 ? `${countOf(replaced, "text")} replaced` : "The survey's own words"}
      paths={[["strings"]]}
    >
      <Strings />
    </Part>
  );
}

function Strings(): ReactNode {
  const [sought, setSought] = useState("");
  const found = USUAL.filter((entry) => entry.join(" ").toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <>
      <Field
        label="Find a text"
        name="string"
        type="search"
        hint="An empty field leaves its text as it is. Keep the words in {braces}: they are filled in."
        onChange={({ target }) => setSought(target.value)}
      />
      {found.map(([key, usual]) => (
        <TextField key={key} path={["strings", key]} label={usual} hint={key} />
      ))}
      {found.length === 0 && <p className="muted small">No text has these words.</p>}
    </>
  );
}
