import { UserError } from "#explainers/user-error.ts";
import { withPlainLineEnds } from "#lib/core/study/file/parse-study-file.ts";
import { MAX_STUDY_BYTES } from "#lib/core/study/file/read-yaml.ts";
import { writeTransaction } from "../db/client.ts";
import { runTask } from "../work/run-task.ts";
import { keepDraft, keepIfMissing } from "./earlier-drafts.ts";
import { describeChangesTask, outlineDraftTask } from "./tasks.ts";

/** If someone else has saved since `base` was read, nothing is stored, and `theirs` is what they saved. */
export type Saving = { isSaved: true } | { isSaved: false; theirs: string };

type Edits = { studyId: string; source: string; base: string; userId?: string };

async function describe({ source, base }: Edits): Promise<{ draft: string; changes: string[] }> {
  const draft = withPlainLineEnds(source);
  if (Buffer.byteLength(draft) > MAX_STUDY_BYTES)
    throw new UserError("The study file is over the limit of 1 MB.", "too-large");
  return { draft, changes: await runTask(describeChangesTask, { before: base, after: draft }) };
}

/** Stores the draft, mistakes and all, and keeps it among the earlier drafts. */
export async function saveDraft(edits: Edits): Promise<Saving> {
  const { studyId, base, userId } = edits;
  const { draft, changes } = await describe(edits);
  const { title } = await runTask(outlineDraftTask, draft);
  return writeTransaction(async (tx) => {
    const where = { id: studyId };
    const study = await tx.study.findUnique({
      where,
      select: { draft: true, currentVersion: true, updatedAt: true },
    });
    if (!study) throw new UserError("This study has been deleted.", "not-found");
    if (study.draft === draft) return { isSaved: true };
    if (study.draft !== base) return { isSaved: false, theirs: study.draft };
    const savedAt = new Date();
    await keepIfMissing(tx, { studyId, source: study.draft, savedAt: study.updatedAt });
    await keepDraft(tx, { studyId, source: draft, changes, userId, savedAt });
    // Once published, a study goes by the title that its participants see.
    const data = { draft, title: study.currentVersion === null ? title : undefined, updatedAt: savedAt };
    await tx.study.update({ where, data, select: { id: true } });
    return { isSaved: true };
  });
}

/** Keeps edits that clashed with another editor's among the earlier drafts. The study's draft stays as it is. */
export async function setDraftAside(edits: Edits): Promise<void> {
  const { studyId, userId } = edits;
  const { draft: source, changes } = await describe(edits);
  await writeTransaction(async (tx) => {
    if ((await tx.study.count({ where: { id: studyId } })) === 0)
      throw new UserError("This study has been deleted.", "not-found");
    await keepDraft(tx, { studyId, source, changes, userId, savedAt: new Date(), isSetAside: true });
  });
}
