import { Command } from "commander";
import { readStudyFile } from "#lib/api/study-file.ts";
import { writeWords } from "#lib/core/study/file/write-words.ts";
import { buildInStudio } from "#lib/server/drawings/build-in-studio.ts";
import { pluginOption } from "./options.ts";
import { withProgress } from "./progress.ts";
import { problemLine } from "./study-problems.ts";

export const wordsCommand = new Command("words")
  .description("draw a study's stimuli, and print their phrases as a block of YAML to fill in")
  .argument("<file>", "YAML or JSON")
  .addOption(pluginOption())
  .action(async (path: string) => {
    const file = await readStudyFile(path);
    const built = await withProgress((onProgress) => buildInStudio({ ...file, onProgress }));
    for (const problem of built.pictureWarnings) console.error(problemLine(path, problem));
    console.log(writeWords(built.phrases, built.content.definition.words));
  });
