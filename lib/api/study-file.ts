import { dirname } from "node:path";
import { UserError } from "#explainers/user-error.ts";
import type { Asset, FindFile } from "#lib/core/stimuli/media/asset.ts";
import { type CheckedStudy, checkStudy } from "#lib/core/study/check/check-study.ts";
import { decodeStudyFile } from "#lib/core/study/file/parse-study-file.ts";
import { MAX_STUDY_BYTES } from "#lib/core/study/file/read-yaml.ts";
import { findInFolder } from "#lib/server/assets/find-in-folder.ts";
import { readFileStart } from "#lib/server/host/read-file-start.ts";
import type { StudyCheck } from "./study-check.ts";

/** `files` fills with the researcher's own files as the study asks for them. */
export type StudyFile = { source: string; findFile: FindFile; files: Map<string, Asset> };

export async function readStudyFile(path: string): Promise<StudyFile> {
  const bytes = await readFileStart(path, MAX_STUDY_BYTES + 1);
  if (bytes.length > MAX_STUDY_BYTES) throw new UserError(`${path} is over the limit of 1 MB.`, "too-large");
  const files = new Map<string, Asset>();
  const findBeside = findInFolder(dirname(path));
  const findFile: FindFile = async (name, kind) => {
    const asset = files.get(name) ?? (await findBeside(name, kind));
    files.set(name, asset);
    return asset;
  };
  return { source: decodeStudyFile(bytes), findFile, files };
}

export async function checkStudyFile(
  file: string,
): Promise<{ report: StudyCheck; sound: CheckedStudy["sound"] }> {
  const { problems, sound } = await readStudyFile(file)
    .then(checkStudy)
    .catch((error): CheckedStudy => {
      if (!(error instanceof UserError)) throw error;
      return { problems: [{ severity: "error", line: 1, column: 1, key: "", message: error.message }] };
    });
  return { report: { format: "xrl-check/1", file, ok: sound !== undefined, problems }, sound };
}
