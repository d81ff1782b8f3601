import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Inspection } from "#lib/server/explorer/inspect.ts";
import type { Catalogue } from "#lib/server/explorer/read-catalogue.ts";
import type { Recalled } from "#lib/server/explorer/recall-exploration.ts";
import type { ExploreRequest, FileRole } from "#lib/server/explorer/request.ts";
import { Field } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Select } from "../../ui/select.tsx";
import { FileField } from "./file-field.tsx";
import { Inspector } from "./inspector.tsx";
import { OptionFields, optionsIn } from "./option-fields.tsx";
import type { ChosenFile, Upload } from "./use-upload.ts";

export type Choice = Omit<ExploreRequest, "files"> & { files: [FileRole, ChosenFile][] };

/** By their values in the list of games, which no game's name can be. */
const OWN_GAMES = {
  "own recording": {
    role: "recording",
    title: "Your own recording",
    field: { label: "Recording", accept: ".xrl", hint: "Your agent’s play, from xrl_study.record." },
  },
  "own model": {
    role: "model",
    title: "Your own model file",
    field: {
      label: "Model file",
      accept: ".json",
      hint: "A finite game and its policy, such as xrl_study.tabulate writes.",
    },
  },
} as const;

const SEEDED_START: Inspection["start"] = { label: "Start", min: 1, usual: 1 };

function firstGame({ games }: Catalogue, last?: Recalled): string {
  const own = Object.entries(OWN_GAMES).find(([, { role }]) => last?.request.files[role]);
  return own?.[0] ?? (games.find(({ name }) => name === last?.request.game) ?? games[0]).name;
}

export function ChoiceForm({
  catalogue,
  last,
  isBusy,
  upload,
  onChoose,
}: {
  catalogue: Catalogue;
  last?: Recalled;
  isBusy: boolean;
  upload: Upload;
  onChoose: (choice: Choice) => void;
}): ReactNode {
  const [gameName, setGameName] = useState(firstGame(catalogue, last));
  const [methodName, setMethodName] = useState(last?.request.method);
  // Policies and options belong to the game that they were chosen for.
  const earlier = gameName === firstGame(catalogue, last) ? last?.request : undefined;
  const game = catalogue.games.find(({ name }) => name === gameName);
  const method = catalogue.methods.find(({ name }) => name === methodName) ?? catalogue.methods[0];
  const own = game ? undefined : OWN_GAMES[gameName as keyof typeof OWN_GAMES];
  const [files, setFiles] = useState<Partial<Record<FileRole, ChosenFile>>>(last?.files ?? {});
  const ownFile = own && files[own.role];
  const [reading, setReading] = useState<{ count: number; inspection?: Inspection }>({ count: 0 });
  const fit = game ?? reading.inspection;
  const start = reading.inspection?.start ?? SEEDED_START;
  const obstacle = fit?.methods[method.name].obstacle;

  const readAfresh = (): void => setReading(({ count }) => ({ count: count + 1 }));
  const holding = (role: FileRole): { file?: ChosenFile; onChoose(file?: File): void } => ({
    file: files[role],
    onChoose(file) {
      setFiles((others) => ({ ...others, [role]: file }));
      if (role === own?.role) readAfresh();
    },
  });

  function chooseGame(name: string): void {
    setGameName(name);
    setFiles({});
    readAfresh();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const chosen = Object.entries({ ...files, ...(!method.takesHistory && { history: undefined }) });
    onChoose({
      method: method.name,
      game: game?.name ?? "",
      policy: String(form.get("policy") ?? ""),
      options: optionsIn(form, method),
      seed: Number(form.get("seed")),
      start: form.get("start") === "" ? undefined : Number(form.get("start")),
      onnxTemperature: form.get("temperature") ? Number(form.get("temperature")) : undefined,
      files: chosen.flatMap(([role, file]) => (file ? [[role as FileRole, file]] : [])),
    });
  }

  return (
    <form className="card stack" aria-label="What to explain" onSubmit={submit}>
      <Select label="Game" value={gameName} onChange={({ target }) => chooseGame(target.value)}>
        {catalogue.games.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
        {Object.entries(OWN_GAMES).map(([name, { title }]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </Select>
      {game && (
        <Select key={game.name} label="Policy" name="policy" defaultValue={earlier?.policy}>
          {game.policies.map((policy) => (
            <option key={policy}>{policy}</option>
          ))}
        </Select>
      )}
      {own && <FileField {...own.field} {...holding(own.role)} />}
      {ownFile && (
        <Inspector
          key={reading.count}
          kind={own.role}
          file={ownFile}
          upload={upload}
          onRead={(inspection) => setReading((read) => ({ ...read, inspection }))}
        />
      )}
      <Select label="Method" value={method.name} onChange={({ target }) => setMethodName(target.value)}>
        {catalogue.methods.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </Select>
      {obstacle && (
        <Notice tone="warning">
          {method.title} cannot explain {fit?.title}: {obstacle}
        </Notice>
      )}
      <div className="explorer-pair">
        <Field
          label="Seed"
          name="seed"
          type="number"
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          defaultValue={last?.request.seed ?? 1}
          required
        />
        <Field
          label={start.label}
          name="start"
          type="number"
          min={start.min}
          max={start.max ?? Number.MAX_SAFE_INTEGER}
          defaultValue={last?.request.start}
          placeholder={String(start.usual)}
        />
      </div>
      {method.takesHistory && own?.role !== "recording" && (
        <FileField
          label="History file (optional)"
          {...holding("history")}
          accept=".json"
          hint="The episode to explain. Without one, it is played from the start."
        />
      )}
      {game && (
        <details
          key={`network ${gameName}`}
          className="explorer-options"
          open={earlier?.files.onnx !== undefined}
        >
          <summary>Your own network</summary>
          <div className="stack">
            <FileField
              label="ONNX file"
              {...holding("onnx")}
              accept=".onnx"
              hint="It plays in place of the policy above, for the same task."
            />
            <FileField
              label="File of weights"
              {...holding("weights")}
              hint="If the export wrote a second file, such as mine.onnx.data."
            />
            <Field
              label="Temperature"
              name="temperature"
              type="number"
              min={0.000001}
              max={1_000_000}
              step="any"
              placeholder="1"
              defaultValue={earlier?.onnxTemperature}
              hint="Divides its outputs before the softmax. Lower it if they are action values."
            />
          </div>
        </details>
      )}
      <OptionFields
        key={`${gameName} ${method.name}`}
        method={method}
        game={fit}
        typed={earlier?.method === method.name ? earlier.options : {}}
      />
      <button
        type="submit"
        className="button primary"
        disabled={obstacle !== undefined || (own && !ownFile)}
        aria-disabled={isBusy}
      >
        Explain
      </button>
    </form>
  );
}
