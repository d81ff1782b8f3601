import { readdir } from "node:fs/promises";
import { join, parse, resolve, sep } from "node:path";
import { UserError } from "#explainers/user-error.ts";
import { nearMiss } from "#lib/core/common/suggest.ts";
import type { FindFile } from "#lib/core/stimuli/media/asset.ts";
import { pathKey, tidyPath } from "#lib/core/stimuli/media/file-name.ts";
import { prepareUpload } from "#lib/core/stimuli/media/prepare-upload.ts";
import { MAX_UPLOAD_BYTES } from "#lib/core/stimuli/media/upload-limit.ts";
import { openFile } from "../host/open-file.ts";
import { readFileStart } from "../host/read-file-start.ts";

/** Finds files by their path from `folder`, in any letter case and with either slash, as Windows would. */
export function findInFolder(folder: string): FindFile {
  return async (name, kind) => {
    if (/\p{Cc}/u.test(name))
      throw new UserError("The name holds a control character. In double quotes, write / in place of \\.");
    const wanted = resolve(folder, tidyPath(name));
    let path = parse(wanted).root;
    for (const part of wanted.slice(path.length).split(sep))
      path = join(path, await spelling(path, part, name));
    if (kind === "agent")
      return (await import("#lib/core/stimuli/media/prepare-agent-file.ts")).assetOfAgentFile(
        name,
        openFile(path),
      );
    return prepareUpload({ name, bytes: await readFileStart(path, MAX_UPLOAD_BYTES + 1) });
  };
}

async function spelling(folder: string, part: string, name: string): Promise<string> {
  // A folder that cannot be listed may still be passed through; if not, reading the file says why.
  const entries = await readdir(folder).catch(() => [part]);
  if (entries.includes(part)) return part;
  const found = entries.filter((entry) => pathKey(entry) === pathKey(part));
  if (found.length === 1) return found[0];
  if (found.length > 1) throw new UserError(`${name} could be any of: ${found.join(", ")}.`);
  throw new UserError(
    `There is no file ${name}. ${nearMiss(part, entries) ?? "Paths start at the study file's folder."}`,
  );
}
