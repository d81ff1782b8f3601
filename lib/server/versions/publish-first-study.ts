import type { OnProgress } from "#explainers/progress.ts";
import { recordActivity } from "../accounts/record-activity.ts";
import { runTask } from "../work/run-task.ts";
import { countStudyActivity } from "./is-site-unused.ts";
import { publishStudy } from "./publish-study.ts";
import { firstStudyTask } from "./tasks.ts";

class SiteInUse extends Error {}

export async function publishFirstStudy(onProgress: OnProgress): Promise<void> {
  const built = await runTask(firstStudyTask, undefined, { onProgress });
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
