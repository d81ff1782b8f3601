import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { fileKey } from "#lib/core/stimuli/media/file-name.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { Thumbnail } from "../thumbnail.tsx";
import { asChoices, FlagField, SelectField, TextField } from "./fields.tsx";
import { isFromTable, playersOf, useForm } from "./form-context.ts";
import { LabelsField } from "./list-fields.tsx";
import { MethodField, MethodOptions } from "./method-fields.tsx";
import { AddMenu, EditButton, Fold, Removable } from "./parts.tsx";
import { TableField } from "./table-field.tsx";

/** Offers each kind of stimulus that the study has the means for, and hands `add` the keys that it starts with. */
export function AddStimulus({
  label,
  add,
}: {
  label: string;
  add(draft: DraftDocument, keys: object): void;
}): ReactNode {
  const { file, uploads, offers } = useForm();
  const [first, second = first] = uploads.mediaNames;
  const [policy] = playersOf(file, offers);
  const starters: Record<string, object | "" | undefined> = {
    Text: { passage: "A new text." },
    "Names with values": { table: { Name: "Value" } },
    "Table with a header": {
      table: [
        ["First", "Second"],
        ["", ""],
      ],
    },
    "Picture or video": first && { file: first },
    "Pictures with a slider": first && { frames: [first, second] },
    "Pictures of a policy": policy && { policy },
  };
  return (
    <AddMenu
      label={label}
      choices={asChoices(Object.keys(starters).filter((kind) => starters[kind]))}
      add={(kind) => (draft) => add(draft, starters[kind] as object)}
    />
  );
}

/** The fields of whichever kind of stimulus stands at `path`. The children are further short fields. */
export function Stimulus({ path, children }: { path: Path; children?: ReactNode }): ReactNode {
  const { file, offers } = useForm();
  const has = (key: string): boolean => file.has([...path, key]);
  if (has("file") && !["passage", "table", "frames", "policy"].some(has))
    return <OwnFile path={path}>{children}</OwnFile>;
  const policies = playersOf(file, offers, file.text([...path, "game"]));
  const passage = [...path, "passage"];
  return (
    <>
      {has("passage") && (
        <TextField
          path={passage}
          label="Passage"
          kind="prose"
          write={(draft, text) => draft.set(passage, text)}
        />
      )}
      {has("file") && <OwnFile path={path} />}
      {has("table") && <TableField table={[...path, "table"]} />}
      {has("frames") && <Frames path={path} />}
      <div className="columns short">
        {has("policy") && (
          <>
            <SelectField path={[...path, "policy"]} label="Policy" choices={asChoices(policies)} />
            <TextField path={[...path, "start"]} label="First start" kind="number" placeholder="1" />
          </>
        )}
        {children}
      </div>
      {has("policy") && <Drawing path={path} />}
    </>
  );
}

/** How a policy's pictures are drawn, where that is not as the study and the condition say. */
function Drawing({ path }: { path: Path }): ReactNode {
  const { file, offers } = useForm();
  const keys = ["game", "method", "options", "alt"].filter((key) => file.has([...path, key]));
  return (
    <>
      <FlagField path={[...path, "mustWatch"]} label="If animated, must be watched to the end" />
      <div className="more">
        <Fold
          title="Drawing"
          gist={keys.join(", ") || "As its condition says"}
          paths={keys.map((key) => [...path, key])}
        >
          <div className="columns">
            <SelectField
              path={[...path, "game"]}
              label="Game"
              choices={[["", "The study's"], ...asChoices(Object.keys(offers.policies))]}
              write={(draft, game) => {
                if (game === "") draft.remove([...path, "game"]);
                else draft.set([...path, "game"], game);
                const players = playersOf(draft, offers, game);
                if (players.length > 0 && !players.includes(draft.text([...path, "policy"])))
                  draft.set([...path, "policy"], players[0]);
              }}
            />
            <MethodField holder={path} unset="Its condition's" />
          </div>
          <MethodOptions holder={path} />
          <AltField path={path} />
        </Fold>
      </div>
    </>
  );
}

function FileField({ path, label }: { path: Path; label: string }): ReactNode {
  const { file, uploads } = useForm();
  if (isFromTable(file, path))
    return <TextField path={path} label={label} write={(draft, name) => draft.set(path, name)} />;
  return <SelectField path={path} label={label} choices={asChoices(uploads.mediaNames)} />;
}

function AltField({ path }: { path: Path }): ReactNode {
  return (
    <TextField
      path={[...path, "alt"]}
      label="Text alternative"
      kind="prose"
      placeholder="What it shows, for those who cannot see it"
    />
  );
}

function OwnFile({ path, children }: { path: Path; children?: ReactNode }): ReactNode {
  const { file, uploads } = useForm();
  const name = file.text([...path, "file"]);
  const namesakes = uploads.list.filter((upload) => fileKey(upload.name) === fileKey(name));
  const upload =
    namesakes.length === 1
      ? namesakes[0]
      : namesakes.find((other) => other.name.toLowerCase() === name.toLowerCase());
  const isVaried = isFromTable(file, path);
  const mustWatch = [...path, "mustWatch"];
  return (
    <div className={isVaried ? undefined : "picture-item"}>
      {!isVaried && <Thumbnail upload={upload} />}
      <div className="stack">
        <div className="columns">
          <FileField path={[...path, "file"]} label="File" />
          {children}
        </div>
        <AltField path={path} />
        {(isVaried || upload?.mediaType.startsWith("video/") || file.has(mustWatch)) && (
          <FlagField path={mustWatch} label="Must be watched to the end" />
        )}
      </div>
    </div>
  );
}

function Frames({ path }: { path: Path }): ReactNode {
  const { file } = useForm();
  const list = [...path, "frames"];
  const frames = file.entries(list);
  return (
    <>
      <div className="columns">
        {frames.map((frame, place) => (
          <Removable
            key={frame.join()}
            name={`frame ${place + 1}`}
            onRemove={frames.length > 2 ? (draft) => draft.remove(frame) : undefined}
          >
            <FileField path={frame} label={`Frame ${place + 1}`} />
          </Removable>
        ))}
      </div>
      <div>
        <EditButton edit={(draft) => draft.append(list, draft.text([...list, frames.length - 1]))}>
          Add a frame
        </EditButton>
      </div>
      <LabelsField list={[...path, "frameLabels"]} usual={["", ""]} />
      <AltField path={path} />
    </>
  );
}
