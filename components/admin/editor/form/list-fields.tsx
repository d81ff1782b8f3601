import type { ClipboardEvent, ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { addOption, copyOption, insertOptions, linesOf } from "#lib/core/study/editing/arrange-questions.ts";
import { renameOption } from "#lib/core/study/editing/edit-questions.ts";
import { isSame } from "#lib/core/study/editing/references.ts";
import { Arrange, useDrag } from "./arrange.tsx";
import { TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { EditButton } from "./parts.tsx";
import "./questions.css";

export function OptionsField({ list }: { list: Path }): ReactNode {
  const { file } = useForm();
  return (
    <>
      {file.entries(list).map((option) => (
        <Option key={option.join()} option={option} />
      ))}
      <div className="row">
        <EditButton edit={(draft) => addOption(draft, list)}>Add an option</EditButton>
        <span className="muted small">Paste several lines to make several options.</span>
      </div>
    </>
  );
}

function Option({ option }: { option: Path }): ReactNode {
  const { file, edit } = useForm();
  const { handle, target } = useDrag({ entry: option });
  const place = Number(option.at(-1));
  const name = `option ${place + 1}`;
  const others = file.entries(option.slice(0, -1)).toSpliced(place, 1);
  const refusal = (wording: string): string | undefined => {
    if (wording === "") return "An option needs words.";
    return others.some((other) => isSame(file.text(other), wording))
      ? "Another option says this."
      : undefined;
  };
  function onPaste(event: ClipboardEvent): void {
    const lines = linesOf(event.clipboardData.getData("text/plain"));
    if (lines.length < 2) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
    const replaces = selectionStart === 0 && selectionEnd === value.length;
    const first = lines.find((line) => !refusal(line));
    edit((draft) => {
      if (replaces && first) renameOption(draft, option, first);
      insertOptions(draft, option, lines);
    });
  }
  return (
    <div className="option-line" onPaste={onPaste} {...target}>
      <TextField
        path={option}
        label={`Option ${place + 1}`}
        refuse={refusal}
        write={(draft, wording) => renameOption(draft, option, wording)}
      />
      <span className="step-actions">
        <span className="grip" title="Drag to move" {...handle} />
        <Arrange entry={option} name={name} copy={(draft) => copyOption(draft, option)} />
        {others.length > 1 && (
          <EditButton edit={(draft) => renameOption(draft, option)} look="quiet">
            Remove<span className="visually-hidden"> {name}</span>
          </EditButton>
        )}
      </span>
    </div>
  );
}

/** Words along a scale. `usual` are those that hold while the file gives none. */
export function LabelsField({ list, usual }: { list: Path; usual: string[] }): ReactNode {
  const { file } = useForm();
  const isGiven = file.entries(list).length > 0;
  const places = [...(isGiven ? file.entries(list) : usual).keys()];
  return (
    <div className="columns">
      {places.map((place) => (
        <TextField
          key={place}
          path={[...list, place]}
          label={places.length === 2 ? ["Low end", "High end"][place] : `Point ${place + 1}`}
          placeholder={isGiven ? undefined : usual[place]}
          write={(draft, text) => {
            if (draft.entries(list).length === 0) draft.set(list, usual);
            draft.set([...list, place], text);
            if (draft.texts(list).length === 0) draft.remove(list);
          }}
        />
      ))}
    </div>
  );
}
