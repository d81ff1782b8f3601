import type { OnProgress } from "#explainers/progress.ts";
import { findInFolder } from "../assets/find-in-folder.ts";
import { buildInStudio, type StudioBuild } from "../drawings/build-in-studio.ts";
import { BUILD_MEGABYTES } from "../drawings/build-limit.ts";
import { readTemplate, STUDIES_FOLDER } from "./templates.ts";

const FIRST_STUDY = "pacman";

export async function buildFirstStudy(_: undefined, onProgress: OnProgress): Promise<StudioBuild> {
  const { source } = await readTemplate(FIRST_STUDY);
  return buildInStudio({
    source,
    findFile: findInFolder(STUDIES_FOLDER),
    memory: BUILD_MEGABYTES * 2 ** 20,
    onProgress,
  });
}
