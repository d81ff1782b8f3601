import { UserError } from "#explainers/user-error.ts";
import type { BuiltStudy } from "#lib/core/study/build-study.ts";
import { type Actor, recordActivity } from "../accounts/record-activity.ts";
import { db } from "../db/client.ts";
import type { StudioBuild } from "../drawings/build-in-studio.ts";
import { startPreview } from "../participation/start-preview.ts";
import { type Publication, publishStudy, saveDraftBuild } from "../versions/publish-study.ts";
import type { Finish } from "../work/task.ts";
import { type Outlook, readOutlook } from "./compare-with-published.ts";
import type { DraftOrder, DraftSnapshot } from "./draft-build.ts";

/** What only a build can tell the researcher. */
type Remarks = Pick<BuiltStudy, "pictureWarnings"> & Pick<BuiltStudy["content"], "audit">;

export type PreviewOrder = DraftOrder & { cell?: string };
export type PreviewResult = {
  path: string;
  versionId: string;
  outlook?: Outlook;
} & Remarks &
  Pick<BuiltStudy, "phrases">;

export type PublishOrder = DraftOrder & { actor: Actor };
export type PublishResult = Publication & Remarks;

export async function keepPreview(
  built: StudioBuild,
  { input, finish }: { input: PreviewOrder; finish: Finish<PreviewResult> },
): Promise<void> {
  await requireFilesKept(input);
  const { studyId, number, versionId } = await saveDraftBuild(built);
  const path = await startPreview({ studyId, number, cell: input.cell });
  await finish(db(), {
    path,
    versionId,
    outlook: await readOutlook(studyId, versionId),
    phrases: built.phrases,
    pictureWarnings: built.pictureWarnings,
    audit: built.content.audit,
  });
}

export async function keepPublication(
  built: StudioBuild,
  { input, finish }: { input: PublishOrder; finish: Finish<PublishResult> },
): Promise<void> {
  await requireFilesKept(input);
  await publishStudy(built, async (tx, publication) => {
    const { studyId, number, isNew } = publication;
    await finish(tx, { ...publication, pictureWarnings: built.pictureWarnings, audit: built.content.audit });
    if (isNew)
      await recordActivity(
        { actor: input.actor, studyId, action: "published", detail: `version ${number}` },
        tx,
      );
  });
}

async function requireFilesKept({ files }: DraftSnapshot): Promise<void> {
  for (const [name, { hash }] of files) {
    if ((await db().asset.count({ where: { hash } })) === 0)
      throw new UserError(`${name} was deleted or replaced during the build. Start again.`, "conflict");
  }
}
