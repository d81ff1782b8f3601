import type { ReactNode } from "react";
import { type EndingName, endingsSchema } from "#lib/core/study/file/endings.ts";
import { TextField } from "./fields.tsx";
import { Part } from "./outline.tsx";

const USUAL = endingsSchema.parse({});

const ENDINGS: [EndingName, string][] = [
  ["completed", "Debrief"],
  ["declined", "After refusing consent"],
  ["failedComprehension", "After failing a comprehension check"],
  ["failedAttention", "After failing attention checks"],
  ["screenedOut", "After being screened out"],
  ["full", "When the study is full"],
];

export function EndingsFold(): ReactNode {
  const paths = ENDINGS.map(([name]) => ["endings", name, "text"]);
  return (
    <Part id="endings" title="Debrief and other endings" gist="What participants read last" paths={paths}>
      {ENDINGS.map(([name, label], index) => (
        <TextField key={name} path={paths[index]} label={label} kind="prose" placeholder={USUAL[name].text} />
      ))}
    </Part>
  );
}
