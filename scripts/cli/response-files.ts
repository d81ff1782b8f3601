import type { Command } from "commander";
import type { ReadResponsesOptions, Responses } from "#lib/api/read-responses.ts";
import { spareMemoryFor } from "./spare-memory.ts";

export type ResponseFlags = ReadResponsesOptions;

export function withResponseOptions(command: Command): Command {
  return command
    .option("--key <file>", "what each column holds, for a file with one row a participant")
    .option("--sheet <name>", "the sheet of an .xlsx file that holds the responses")
    .option(
      "--range <range>",
      "the range of all ratings, such as 1-7, or of one, such as trust=0-10; may be repeated",
      (range: string, earlier: string[] = []) => [...earlier, range],
    )
    .option("--study <file>", "follow the plan under this study file's analysis key")
    .option("--plan <file>", "follow the plan in a file of its own")
    .option("--keep-duplicates", "do not set repeated submissions aside");
}

/** Says on standard error whatever was not read as it stands, and why a plan that is kept confirms nothing. */
export async function loadResponses(
  path: string,
  { key, study, plan, sheet, range, keepDuplicates }: ResponseFlags,
  { isPlanKept = true } = {},
): Promise<Responses> {
  // Here, since `xrl power` has these options and seldom a file.
  const { readResponses } = await import("#lib/api/read-responses.ts");
  await spareMemoryFor(path);
  const responses = await readResponses(path, { key, study, plan, sheet, range, keepDuplicates });
  const { notes, warnings, setAside } = responses.import;
  for (const note of notes) console.error(`${warnings.includes(note) ? "warning" : "note"}: ${note}`);
  for (const { row, reason } of setAside) console.error(`set aside: row ${row}, ${reason}`);
  if (responses.planNote && isPlanKept) console.error(`note: ${responses.planNote}`);
  return responses;
}

/** Participants' words must not steer the terminal. */
export function printLines(lines: string[]): void {
  console.log(lines.map((line) => line.replace(/\p{Cc}+/gu, " ")).join("\n"));
}
