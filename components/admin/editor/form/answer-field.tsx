import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { SEPARATOR } from "#lib/core/questions/answer.ts";
import { optionsOf, typeAt } from "#lib/core/study/editing/edit-questions.ts";
import { asChoices, SelectField, TextField, TicksField } from "./fields.tsx";
import { isFromTable, useForm } from "./form-context.ts";

const HINTS: Record<string, string> = {
  place: `The area, in percent of the picture: ${["left", "top", "right", "bottom"].join(SEPARATOR)}`,
  parts: `Every option, in order, with ${SEPARATOR.trim()} between them.`,
};

/** The right answer to `question`, kept at `path`; nothing for a type that has none. */
export function AnswerField({
  question,
  path,
  label,
  unset = "Not scored",
}: {
  question: Path;
  path: Path;
  label: string;
  unset?: string;
}): ReactNode {
  const { whole: file } = useForm();
  const type = typeAt(file, question);
  if (!type?.schema.shape.answer) return null;
  const options = optionsOf(file, question, path);
  const keyedBy = isFromTable(file, path) ? undefined : type.reorderSides ? "option" : type.keyedBy;
  if (keyedBy === "option")
    return <SelectField path={path} label={label} choices={[["", unset], ...asChoices(options)]} />;
  if (keyedBy === "options") return <TicksField path={path} label={label} choices={options} />;
  return (
    <TextField
      path={path}
      label={label}
      placeholder={unset}
      hint={HINTS[type.measured]}
      text={file.texts(path).join(SEPARATOR)}
    />
  );
}
