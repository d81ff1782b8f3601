import { Command } from "commander";
import { UserError } from "#explainers/user-error.ts";
import { readStudyFile } from "#lib/api/study-file.ts";
import { isOpen } from "#lib/core/study/audit-format.ts";
import { checkStudy } from "#lib/core/study/check/check-study.ts";
import { recordActivity } from "#lib/server/accounts/record-activity.ts";
import { storeAhead } from "#lib/server/assets/store-asset.ts";
import { replaceUploads } from "#lib/server/assets/uploads.ts";
import { db } from "#lib/server/db/client.ts";
import { buildInStudio } from "#lib/server/drawings/build-in-studio.ts";
import { readPacks } from "#lib/server/drawings/stored-drawings.ts";
import { readSettings } from "#lib/server/host/settings.ts";
import { auditRepublishing } from "#lib/server/recruitment/audit-republishing.ts";
import { participantLink } from "#lib/server/recruitment/participant-link.ts";
import { publishStudy } from "#lib/server/versions/publish-study.ts";
import { type DatabaseOptions, dataDirOption, withDatabaseOrNew } from "./database.ts";
import { pluginOption } from "./options.ts";
import { withProgress } from "./progress.ts";
import { auditLines } from "./study-audit.ts";
import { problemLine, tally } from "./study-problems.ts";

async function publish(path: string, options: DatabaseOptions): Promise<void> {
  const file = await readStudyFile(path);
  const checked = await checkStudy(file);
  const { problems, sound } = checked;
  for (const problem of problems) console.error(problemLine(path, problem));
  if (!sound) throw new UserError(`Nothing was published: ${tally(problems)}.`);
  await withDatabaseOrNew(options, async () => {
    for (const finding of await auditRepublishing(sound.plan.definition))
      console.error(problemLine(path, sound.locate(finding)));
    const built = await withProgress((onProgress) =>
      buildInStudio({ ...file, checked, packs: readPacks(sound.plan.definition.id), onProgress }),
    );
    for (const problem of built.pictureWarnings) console.error(problemLine(path, problem));
    for (const line of auditLines(built.content.audit?.findings.filter(isOpen) ?? [])) console.error(line);
    await storeAhead([...file.files.values()].filter(({ source }) => source));
    const { studyId, number, isNew } = await publishStudy(built, async (tx, { studyId, number, isNew }) => {
      await replaceUploads(tx, { studyId, files: file.files });
      if (isNew)
        await recordActivity(
          { actor: "command-line", studyId, action: "published", detail: `version ${number}` },
          tx,
        );
    });
    const { state, draft } = await db().study.findUniqueOrThrow({
      where: { id: studyId },
      select: { state: true, draft: true },
    });
    // A running server may have taken its port from a flag, so no address is guessed.
    const { publicUrl: origin = "" } = readSettings();
    const { definition } = built.content;
    console.log(
      isNew
        ? `Published version ${number} of ${studyId}.`
        : `Nothing has changed since version ${number} of ${studyId}.`,
    );
    if (definition.recruitment.source !== "single-use")
      console.log(`Participants:  ${participantLink(origin, definition)}`);
    console.log(`Recruiting:    ${origin}/admin/studies/${studyId}/recruit`);
    if (state !== "open")
      console.error(`The study is ${state}, so it admits nobody until: xrl study open ${studyId}`);
    if (draft !== built.source)
      console.error(
        "The Design tab holds edits that were never published. They are kept there, and are not in this version.",
      );
    if (!origin)
      console.error(
        "Put these paths after the address that `xrl serve` prints. For whole links, set XRL_PUBLIC_URL.",
      );
  });
}

export const publishCommand = new Command("publish")
  .description("check a study file, draw its stimuli and freeze them as the study's next version")
  .argument("<file>", "YAML or JSON")
  .addOption(dataDirOption())
  .addOption(pluginOption())
  .action(publish);
