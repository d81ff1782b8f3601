import type { ReactNode } from "react";
import { type EndingName, endingsSchema } from "#lib/core/study/file/endings.ts";
import { TextField } from "./fields.tsx";
import { Part } from "./outline.tsx";
import { Fold } from "./parts.tsx";

const USUAL = endingsSchema.parse({});

const LABELS: Record<EndingName, string> = {
  completed: "Debrief",
  declined: "After refusing consent",
  failedComprehension: "After failing a comprehension check",
  failedAttention: "After failing attention checks",
  screenedOut: "After being screened out",
  full: "When the study is full",
  withdrawn: "After withdrawing",
  paused: "When the study is paused",
  closed: "When the study is closed",
  badLink: "When the link is incomplete",
  acceptFirst: "Before an MTurk task is accepted",
};

const NAMES = Object.keys(LABELS) as EndingName[];
const pathsOf = (key: string): string[][] => NAMES.map((name) => ["endings", name, key]);

export function EndingsFold(): ReactNode {
  const fieldsOf = (key: "title" | "text"): ReactNode =>
    NAMES.map((name) => (
      <TextField
        key={name}
        path={["endings", name, key]}
        label={
          key === "title"
            ? `Heading: ${LABELS[name].replace(/^./, (first) => first.toLowerCase())}`
            : LABELS[name]
        }
        kind={key === "title" ? "line" : "prose"}
        placeholder={USUAL[name][key]}
      />
    ));
  return (
    <Part
      id="endings"
      title="Debrief and other endings"
      gist="What participants read last"
      paths={[...pathsOf("text"), ...pathsOf("title")]}
    >
      {fieldsOf("text")}
      <div className="folds">
        <Fold title="Headings" gist="Above each of these texts" paths={pathsOf("title")}>
          <div className="columns">{fieldsOf("title")}</div>
        </Fold>
      </div>
    </Part>
  );
}
