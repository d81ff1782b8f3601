import { mistake, type Problem } from "#lib/core/common/problem.ts";
import { type DescribedDesign, describeDesign } from "#lib/core/flow/describe-design.ts";
import type { Asset } from "#lib/core/stimuli/media/asset.ts";
import { checkStudy } from "#lib/core/study/check/check-study.ts";
import { parseStudyFile } from "#lib/core/study/file/parse-study-file.ts";
import { findInUploads } from "../assets/uploads.ts";
import { loadPlugins } from "../host/load-plugins.ts";
import { auditRepublishing } from "../recruitment/audit-republishing.ts";
import { readSincePublishing, type SincePublishing } from "./compare-with-published.ts";
import type { DraftSnapshot } from "./draft-build.ts";

type Draft = { studyId: string; source: string; describe?: boolean };

/** `described` and `since` are there if the first was asked for, and the file is sound. */
export type Checked = { problems: Problem[]; described?: DescribedDesign; since?: SincePublishing };

/** The file's own check, and that its `id` is the study's: a build is stored under the id in its file. */
export async function checkDraft({ studyId, source, describe }: Draft): Promise<DraftSnapshot & Checked> {
  await loadPlugins();
  const files: DraftSnapshot["files"] = [];
  const findUpload = findInUploads(studyId);
  const findFile = async (name: string, kind?: "agent"): Promise<Asset> => {
    const asset = await findUpload(name, kind);
    files.push([name, { ...asset, source: undefined }]);
    return asset;
  };
  const { problems, sound } = await checkStudy({ source, findFile });
  const parsed = sound?.plan.definition.id === studyId ? undefined : parseStudyFile(source);
  if (parsed?.definition && parsed.definition.id !== studyId) {
    const message = `The id must stay "${studyId}". For another id, make a copy of the study.`;
    problems.unshift(parsed.locate(mistake(["id"], message)));
  }
  if (sound && !parsed) problems.push(...(await auditRepublishing(sound.plan.definition)).map(sound.locate));
  if (!describe || !sound) return { source, files, problems };
  const since = await readSincePublishing(studyId, files);
  return { source, files, problems, described: describeDesign(sound.plan), since };
}
