import type { ReactNode } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { FILE_KEYS } from "#lib/core/stimuli/agent-fields.ts";
import { agentKindOf, kindOfAgentUpload } from "#lib/core/stimuli/media/agent-file.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { addAgent, removeAgent, renameAgent, usesOfAgent } from "#lib/core/study/editing/edit-agents.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { countOf } from "../problem-list.tsx";
import { UploadButton } from "../upload-button.tsx";
import { asChoices, NameField, SelectField, TextField } from "./fields.tsx";
import { policiesOf, useForm } from "./form-context.ts";
import { Part } from "./outline.tsx";
import { AddMenu, Entry } from "./parts.tsx";

const FILE_LABELS = { recording: "Recording", model: "Model file", onnx: "Network" };

export function AgentsFold(): ReactNode {
  const { file, uploads, offers, edit } = useForm();
  const agents = file.entries(["agents"]);
  const ids = idsOf(file, ["agents"]);
  const used = agents.flatMap((agent) => FILE_KEYS.map((key) => file.text([...agent, key])));
  const unused = uploads.list.filter(
    (upload) => (kindOfAgentUpload(upload) ?? "weights") !== "weights" && !used.includes(upload.name),
  );
  const add = (names: string[]) => (draft: DraftDocument) => {
    const game = draft.text(["game"]) || Object.keys(offers.policies)[0];
    for (const name of names) {
      const kind = agentKindOf(name) ?? "model";
      if (kind !== "weights")
        addAgent(draft, kind, name, kind === "onnx" ? { game, policy: policiesOf(offers, game)[0] } : {});
    }
  };
  return (
    <Part
      id="agents"
      title="Your agents"
      gist={ids.join(", ") || "Recordings, model files and networks"}
      paths={[["agents"]]}
    >
      <p className="muted small">
        Record an agent in Python with <code>xrl_study.record</code>, and upload the file. Then choose each
        condition's method, and add the agent's pictures to a step. Participants never get these files.
      </p>
      {agents.map((path, index) => (
        <AgentEntry key={path.join()} index={index} ids={ids} />
      ))}
      <div className="row">
        <UploadButton
          uploads={uploads}
          look="small primary"
          takes="agents"
          onUploaded={(names) => edit(add(names))}
        >
          Upload an agent
        </UploadButton>
        <AddMenu
          label="Add this uploaded agent"
          choices={asChoices(unused.map(({ name }) => name))}
          add={(name) => add([name])}
        />
      </div>
    </Part>
  );
}

function AgentEntry({ index, ids }: { index: number; ids: string[] }): ReactNode {
  const { file, uploads } = useForm();
  const path = ["agents", index];
  const key = FILE_KEYS.find((each) => file.has([...path, each])) ?? "recording";
  const files = uploads.list.filter((upload) => kindOfAgentUpload(upload) === key).map(({ name }) => name);
  const uses = usesOfAgent(file, index).length;
  return (
    <Entry name={`Agent ${index + 1}`} onRemove={(draft) => removeAgent(draft, index)}>
      <div className="columns">
        <NameField
          path={[...path, "id"]}
          label="Id"
          hint={
            uses > 0
              ? `Shown in ${countOf(uses, "place")}. Renaming or removing it applies there too.`
              : "No step shows it yet."
          }
          taken={ids.toSpliced(index, 1)}
          write={(draft, id) => renameAgent(draft, index, id)}
        />
        <SelectField path={[...path, key]} label={FILE_LABELS[key]} choices={asChoices(files)} />
      </div>
      {key === "onnx" && <NetworkFields path={path} />}
    </Entry>
  );
}

function NetworkFields({ path }: { path: Path }): ReactNode {
  const { file, offers } = useForm();
  const studyGame = file.text(["game"]);
  const policies = policiesOf(offers, file.text([...path, "game"]) || studyGame);
  return (
    <div className="columns">
      <SelectField
        path={[...path, "game"]}
        label="Game that it plays"
        choices={asChoices(Object.keys(offers.policies))}
        usual={studyGame}
        write={(draft, game) => {
          draft.set([...path, "game"], game);
          draft.set([...path, "policy"], policiesOf(offers, game)[0]);
        }}
      />
      <SelectField
        path={[...path, "policy"]}
        label="In place of the policy"
        choices={asChoices(policies)}
        usual={policies.length === 1 ? policies[0] : ""}
      />
      <TextField
        path={[...path, "temperature"]}
        label="Temperature"
        kind="number"
        placeholder="1"
        hint="Lower it if the outputs are action values."
      />
    </div>
  );
}
