import { type ChangeEvent, type ReactNode, useId, useState } from "react";
import { toDotPath } from "zod/v4/core";
import { identifier } from "#lib/core/common/fields.ts";
import type { Path, Problem } from "#lib/core/common/problem.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { isSame } from "#lib/core/study/editing/references.ts";
import { editAndSettle } from "#lib/core/study/editing/settle.ts";
import { useForm } from "./form-context.ts";
import { KeyHelp } from "./key-help.tsx";

type Remark = Pick<Problem, "severity" | "message">;

interface FieldProps {
  path: Path;
  label: string;
  hint?: string;
  /** Stands for what the file has there. */
  text?: string;
  /** In place of setting `path`. */
  write?(draft: DraftDocument, text: string): void;
}

export function Remarks({ remarks }: { remarks: Remark[] }): ReactNode {
  return remarks.map(({ severity, message }) => (
    <p key={message} className="remark small" data-tone={severity === "error" ? "danger" : "warning"}>
      {message}
    </p>
  ));
}

function Frame({
  path,
  label,
  hint,
  remarks,
  children,
}: Pick<FieldProps, "path" | "label" | "hint"> & {
  remarks: Remark[];
  children(links: object): ReactNode;
}): ReactNode {
  const id = useId();
  const isWrong = remarks.some(({ severity }) => severity === "error");
  return (
    <div className="field">
      <label htmlFor={id}>
        {label}
        <KeyHelp path={path} />
      </label>
      {children({
        id,
        "aria-describedby": `${id}-notes`,
        "aria-invalid": isWrong,
        "data-key": toDotPath(path),
      })}
      <div id={`${id}-notes`}>
        <Remarks remarks={remarks} />
        {hint && <p className="muted small">{hint}</p>}
      </div>
    </div>
  );
}

/** A text that ends with a line break is written as a block, which reads better. */
export function valueToStore(text: string, kind: TextKind): string | number {
  if (kind === "number" && /^\s*-?\d+(\.\d+)?\s*$/.test(text)) return Number(text);
  return kind === "prose" && text.trim().includes("\n") ? `${text.trimEnd()}\n` : text.trim();
}

type TextKind = "line" | "number" | "prose";

/** Emptying it removes the key. `refuse` says why a text must not reach it. */
export function TextField(
  props: FieldProps & {
    kind?: TextKind;
    placeholder?: string;
    refuse?(text: string): string | undefined;
  },
): ReactNode {
  const { path, kind = "line", placeholder, write, refuse } = props;
  const { file, source, change, tell, problemsUnder } = useForm();
  // Each keystroke edits the file as it was before the first, so a passing empty or clashing text costs nothing.
  const [kept, setTyping] = useState<{ before: string; after: string; text: string; refusal?: string }>();
  const typing = kept?.after === source ? kept : undefined;

  function onChange({ target: { value: text } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    const before = typing?.before ?? source;
    const refusal = refuse?.(text.trim());
    const { source: after, notes } = editAndSettle(before, (draft) => {
      if (refusal) return;
      if (write) write(draft, text.trim());
      else if (text.trim() === "") draft.clear(path);
      else draft.set(path, valueToStore(text, kind));
    });
    change(() => after, typing ? "continued" : "begun");
    tell({ source: after, notes, before });
    setTyping({ before, after, text, refusal });
  }

  const control = {
    value: typing?.text ?? props.text ?? file.text(path).trimEnd(),
    placeholder,
    onChange,
    onBlur: () => setTyping(undefined),
  };
  return (
    <Frame
      {...props}
      remarks={typing?.refusal ? [{ severity: "error", message: typing.refusal }] : problemsUnder(path)}
    >
      {(links) =>
        kind === "prose" ? (
          <textarea {...links} {...control} dir="auto" rows={3} />
        ) : (
          <input {...links} {...control} dir="auto" inputMode={kind === "number" ? "decimal" : undefined} />
        )
      }
    </Frame>
  );
}

/** A list of short texts, typed with commas between. */
export function CommaField(props: Pick<FieldProps, "path" | "label" | "hint">): ReactNode {
  const { file } = useForm();
  const write = (draft: DraftDocument, text: string): void => {
    const typed = text.split(",").flatMap((part) => part.trim() || []);
    if (typed.length > 0) draft.set(props.path, typed);
    else draft.clear(props.path);
  };
  return <TextField {...props} text={file.texts(props.path).join(", ")} write={write} />;
}

/** An id, which reaches the file only while it is well formed and not `taken`. */
export function NameField({ taken, ...props }: FieldProps & { taken: string[] }): ReactNode {
  const refuse = (id: string): string | undefined =>
    taken.includes(id) ? "This is in use already." : identifier.safeParse(id).error?.issues[0].message;
  return <TextField {...props} refuse={refuse} />;
}

/** Each choice is a value and its wording. The value "" removes the key, and `usual` is what its absence means. */
export function SelectField(props: FieldProps & { choices: [string, string][]; usual?: string }): ReactNode {
  const { path, choices, usual = "", write } = props;
  const { file, edit, problemsUnder } = useForm();
  const typed = props.text ?? (file.text(path) || usual);
  const known =
    choices.find(([value]) => value === typed) ??
    choices.find(([value]) => value.toLowerCase() === typed.toLowerCase());
  const choose = (value: string): void =>
    edit((draft) =>
      write ? write(draft, value) : value === "" ? draft.clear(path) : draft.set(path, value),
    );
  return (
    <Frame {...props} remarks={problemsUnder(path)}>
      {(links) => (
        <select {...links} value={known?.[0] ?? typed} onChange={({ target }) => choose(target.value)}>
          {!known && <option>{typed}</option>}
          {[...new Map(choices)].map(([value, wording]) => (
            <option key={value} value={value}>
              {wording}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export function asChoices(values: string[]): [string, string][] {
  return values.map((value) => [value, value]);
}

export function FlagField({ path, label }: Pick<FieldProps, "path" | "label">): ReactNode {
  const { file, edit } = useForm();
  const isOn = file.text(path).toLowerCase() === "true";
  return (
    <label className="flag">
      <input
        type="checkbox"
        checked={isOn}
        data-key={toDotPath(path)}
        onChange={() => edit((draft) => (isOn ? draft.remove(path) : draft.set(path, true)))}
      />
      {label}
    </label>
  );
}

/** Ticks the entries of a list of texts. One that is not among the choices is shown too, so that it is not lost unseen. */
export function TicksField(props: Pick<FieldProps, "path" | "label"> & { choices: string[] }): ReactNode {
  const { path, label } = props;
  const { file, edit, problemsUnder } = useForm();
  const ticked = file.texts(path).map((text) => text.toLowerCase());
  const strays = file.texts(path).filter((text) => !props.choices.some((choice) => isSame(choice, text)));
  const choices = [...props.choices, ...strays];
  const isTicked = (choice: string): boolean => ticked.includes(choice.toLowerCase());
  function toggle(toggled: string): void {
    const chosen = choices.filter((choice) => isTicked(choice) !== (choice === toggled));
    edit((draft) => (chosen.length > 0 ? draft.set(path, chosen) : draft.clear(path)));
  }
  return (
    <fieldset className="ticks" tabIndex={-1} data-key={toDotPath(path)}>
      <legend>{label}</legend>
      <div className="row">
        {choices.length === 0 && <span className="muted small">Nothing to choose from yet.</span>}
        {[...new Set(choices)].map((choice) => (
          <label key={choice} className="flag">
            <input type="checkbox" checked={isTicked(choice)} onChange={() => toggle(choice)} />
            {choice}
          </label>
        ))}
      </div>
      <Remarks remarks={problemsUnder(path)} />
    </fieldset>
  );
}
