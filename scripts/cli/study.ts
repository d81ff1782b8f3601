import { Command } from "commander";
import { recordActivity } from "#lib/server/accounts/record-activity.ts";
import { db } from "#lib/server/db/client.ts";
import { setStudyState } from "#lib/server/drafts/set-study-state.ts";
import { countStudy } from "#lib/server/recruitment/summarise-studies.ts";
import { type DatabaseOptions, dataDirOption, withDatabase } from "./database.ts";
import { auditCommand } from "./study-audit.ts";
import { checkCommand } from "./study-check.ts";
import { initCommand } from "./study-init.ts";
import { publishCommand } from "./study-publish.ts";
import { wordsCommand } from "./study-words.ts";

const JSON_FORMAT = "xrl-studies/1";

const CHANGES = [
  { verb: "open", state: "open", action: "opened", description: "admit new participants" },
  { verb: "pause", state: "paused", action: "paused", description: "ask newcomers to come back later" },
  { verb: "close", state: "closed", action: "closed", description: "tell newcomers that the study is over" },
  {
    verb: "archive",
    state: "archived",
    action: "archived",
    description: "close a study and put it away, keeping its data",
  },
] as const;

async function list(json: boolean): Promise<void> {
  const rows = await db().study.findMany({
    orderBy: { id: "asc" },
    select: {
      id: true,
      title: true,
      state: true,
      currentVersion: true,
    },
  });
  const counts = await Promise.all(rows.map(({ id }) => countStudy(id)));
  const studies = rows.map(({ id, state, currentVersion, title }, index) => ({
    id,
    state,
    version: currentVersion,
    completed: counts[index].completed,
    title,
  }));
  if (json) {
    const listed = studies.map((study, index) => ({ ...study, analysed: counts[index].analysed }));
    return console.log(JSON.stringify({ format: JSON_FORMAT, studies: listed }));
  }
  if (studies.length === 0)
    return console.log("There are no studies yet. Start one with: xrl study init FILE");
  const table = [
    Object.keys(studies[0]),
    ...studies.map((study) =>
      Object.values(study).map((cell) => String(cell ?? "-").replace(/\p{Cc}/gu, " ")),
    ),
  ];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  for (const row of table)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
    );
  for (const [index, { completed, analysed }] of counts.entries()) {
    if (analysed < completed)
      console.error(
        `note: ${rows[index].id} counts ${analysed} toward its target; the plan's rules leave out the rest.`,
      );
  }
}

export const command = new Command("study")
  .addCommand(initCommand)
  .addCommand(checkCommand)
  .addCommand(auditCommand)
  .addCommand(wordsCommand)
  .addCommand(publishCommand);

command
  .command("list")
  .description("list the studies, with how many participants have completed each")
  .option("--json", "print the list as JSON")
  .addOption(dataDirOption())
  .action((options: DatabaseOptions & { json?: boolean }) =>
    withDatabase(options, () => list(options.json === true)),
  );

for (const { verb, state, action, description } of CHANGES) {
  command
    .command(verb)
    .description(description)
    .argument("<id>", "the study's id")
    .addOption(dataDirOption())
    .action(async (studyId: string, options: DatabaseOptions) => {
      await withDatabase(options, () =>
        setStudyState({ studyId, state }, (tx) =>
          recordActivity({ actor: "command-line", studyId, action }, tx),
        ),
      );
      console.log(`${studyId} is ${state}.${state === "open" ? "" : " Whoever has begun can still finish."}`);
    });
}
