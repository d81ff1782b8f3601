import type { OnProgress } from "#explainers/progress.ts";
import { recordActivity } from "../accounts/record-activity.ts";
import { findInFolder } from "../assets/find-in-folder.ts";
import { buildInStudio } from "../drawings/build-in-studio.ts";
import { countStudyActivity } from "./is-site-unused.ts";
import { publishStudy } from "./publish-study.ts";
import { readTemplate, STUDIES_FOLDER } from "./templates.ts";

const FIRST_STUDY = "pacman";

class SiteInUse extends Error {}

export async function publishFirstStudy(onProgress: OnProgress): Promise<void> {
  const { source } = await readTemplate(FIRST_STUDY);
  const built = await buildInStudio({ source, findFile: findInFolder(STUDIES_FOLDER), onProgress });
  await publishStudy(built, async (tx, { studyId, number }) => {
    // Another server that started at the same time was quicker. Throwing undoes this publication.
    if ((await countStudyActivity(tx)) > 0) throw new SiteInUse();
    await recordActivity(
      { actor: "command-line", studyId, action: "published", detail: `version ${number}` },
      tx,
    );
  }).catch((error) => {
    if (!(error instanceof SiteInUse)) throw error;
  });
}
