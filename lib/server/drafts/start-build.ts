import { UserError } from "#explainers/user-error.ts";
import { describeProblem } from "#lib/core/common/problem.ts";
import type { Researcher } from "../accounts/roles.ts";
import { db } from "../db/client.ts";
import { startJob } from "../work/jobs/start-job.ts";
import { runTask } from "../work/run-task.ts";
import type { DraftSnapshot } from "./draft-build.ts";
import { checkDraftTask, previewTask, publishTask } from "./tasks.ts";

type Build = { studyId: string; source: string; researcher: Researcher };

/** `source` is what the researcher saw and approved; it must still be the saved draft. Gives the job's id. */
export async function startPublishing({ studyId, source, researcher }: Build): Promise<string> {
  if ((await db().study.count({ where: { id: studyId, draft: source } })) === 0) {
    throw new UserError(
      "Someone else has saved this study since you opened it. Reload the page to see their changes, then publish.",
      "conflict",
    );
  }
  const snapshot = await requireSoundDraft({ studyId, source });
  return startJob({
    task: publishTask,
    input: {
      ...snapshot,
      studyId,
      actor: { id: researcher.id, name: researcher.name, email: researcher.email },
    },
    userId: researcher.id,
    studyId,
    ifBusy: "This study is already being published. Wait until that ends.",
  });
}

/** `source` need not be saved. Gives the job's id. */
export async function startPreviewing({
  studyId,
  source,
  researcher,
  cell,
}: Build & { cell?: string }): Promise<string> {
  const snapshot = await requireSoundDraft({ studyId, source });
  return startJob({
    task: previewTask,
    input: { ...snapshot, studyId, cell },
    userId: researcher.id,
    studyId,
  });
}

async function requireSoundDraft(draft: Omit<Build, "researcher">): Promise<DraftSnapshot> {
  const { problems, ...snapshot } = await runTask(checkDraftTask, draft);
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0)
    throw new UserError(`The study file has mistakes.\n${errors.map(describeProblem).join("\n")}`);
  return snapshot;
}
