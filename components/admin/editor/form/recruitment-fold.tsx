import type { ReactNode } from "react";
import { bonusSchema, type Recruitment } from "#lib/core/study/file/recruitment.ts";
import { CommaField, FlagField, SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Part } from "./outline.tsx";
import { Fold } from "./parts.tsx";
import { SchemaFields } from "./schema-fields.tsx";

const SOURCES: Record<Recruitment["source"], string> = {
  open: "Anyone with the link",
  "single-use": "Single-use links",
  prolific: "Prolific",
  mturk: "MTurk (closed)",
  sona: "SONA",
};

const CODES = {
  completed: "Completion code",
  declined: "Code for no consent",
  failedComprehension: "Code for failed comprehension",
  failedAttention: "Code for failed attention",
  screenedOut: "Code for being screened out",
  full: "Code for a full study",
  paused: "Code for a paused study",
  closed: "Code for a closed study",
  withdrawn: "Code for withdrawing early",
};

const RETURN_HINTS: Record<string, string> = {
  prolific: "Leave it empty to return to Prolific. {code} is filled in.",
  sona: "Paste SONA's client-side completion URL.",
};

export function RecruitmentFold(): ReactNode {
  const { file } = useForm();
  const at = (key: keyof Recruitment): string[] => ["recruitment", key];
  const source = (file.text(at("source")).toLowerCase() || "open") as Recruitment["source"];
  const target = file.text(at("targetPerCell"));
  const codePaths = Object.keys(CODES).map((ending) => ["endings", ending, "code"]);
  const offered = Object.entries(SOURCES).filter(([value]) => value !== "mturk" || value === source);
  return (
    <Part
      id="recruitment"
      title="Recruitment"
      gist={`${SOURCES[source] ?? source}, ${target ? `${target} in each cell` : "no target"}`}
      paths={[["recruitment"], ...codePaths]}
    >
      <div className="columns">
        <SelectField path={at("source")} label="Recruiter" choices={offered} usual="open" />
        <TextField
          path={at("targetPerCell")}
          label="Target n for each cell"
          kind="number"
          placeholder="No limit"
          hint="A cell is those who see the same conditions."
        />
      </div>
      <div className="columns">
        <TextField
          path={at("abandonAfterMinutes")}
          label="Minutes until a dropout's place is free"
          kind="number"
          placeholder="30"
        />
        <TextField
          path={at("attentionFailuresAllowed")}
          label="Failed attention checks allowed"
          kind="number"
          placeholder="1"
        />
      </div>
      {(source !== "mturk" || file.has(at("returnUrl"))) && (
        <TextField
          path={at("returnUrl")}
          label="Return address"
          hint={
            RETURN_HINTS[source] ?? "Where the last page leads, if anywhere. {code} and {id} are filled in."
          }
        />
      )}
      <TextField
        path={at("returnAfterSeconds")}
        label="Seconds until the last page leads back by itself"
        kind="number"
        placeholder="Never"
        hint="Counted from when every answer is saved. Prolific's clock runs until people are back."
      />
      <FlagField path={at("allowFraming")} label="Other sites may show the study in a frame" />
      <div className="folds">
        <Fold title="Bonus" gist={file.has(at("bonus")) ? "Paid by credit" : "None"} paths={[at("bonus")]}>
          <p className="muted small">
            Points come from the credit of questions and items. Where none has any, each right answer earns 1.
          </p>
          <SchemaFields schema={bonusSchema} path={at("bonus")} />
        </Fold>
        <Fold
          title="The link's parameters"
          gist={
            [...file.texts(at("idParameter")), ...file.texts(at("keepParameters"))].join(", ") ||
            "The recruiter's usual ones"
          }
          paths={[at("idParameter"), at("keepParameters")]}
        >
          <TextField
            path={at("idParameter")}
            label="Parameter that identifies a participant"
            placeholder="The recruiter's usual one"
          />
          <CommaField
            path={at("keepParameters")}
            label="Further parameters to store"
            hint="With commas between."
          />
        </Fold>
      </div>
      <h3>Codes</h3>
      <p className="muted small">
        {source === "prolific"
          ? "Copy these from your study on Prolific. Only the completion code is needed."
          : "Without a completion code, each participant who completes gets one of their own."}
      </p>
      <div className="columns">
        {Object.values(CODES).map((label, index) => (
          <TextField key={label} path={codePaths[index]} label={label} />
        ))}
      </div>
    </Part>
  );
}
