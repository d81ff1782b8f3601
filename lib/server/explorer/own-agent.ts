import { posix } from "node:path";
import { sourceOfBytes } from "#explainers/core/byte-source.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { FILE_KEYS } from "#lib/core/stimuli/agent-fields.ts";
import { AGENT_TYPE } from "#lib/core/stimuli/media/agent-file.ts";
import { fileKey, pathKey } from "#lib/core/stimuli/media/file-name.ts";
import { assetOfAgentFile } from "#lib/core/stimuli/media/prepare-agent-file.ts";
import { listUploads, saveUpload } from "../assets/uploads.ts";
import { readJobFiles } from "../work/jobs/job-files.ts";
import type { Files } from "./load-subject.ts";
import type { ExploreRequest } from "./request.ts";

/** An entry of a study's `agents`, but for its files' place. The first of `files` is the one that `key` names. */
export type ExploredAgent = {
  key: (typeof FILE_KEYS)[number];
  files: { id: string; name: string; hash: string }[];
  settings: { game?: string; policy?: string; temperature?: number };
};

/** The files are hashed here, in the job, so that the server's own thread need not do it. */
export async function ownAgentOf(request: ExploreRequest, files: Files): Promise<ExploredAgent | undefined> {
  const key = FILE_KEYS.find((role) => files[role]);
  if (!key) return undefined;
  const { game, policy, onnxTemperature: temperature } = request;
  const agent: ExploredAgent = {
    key,
    files: [],
    settings: key === "onnx" ? { game, policy, temperature } : {},
  };
  for (const role of [key, "weights"] as const) {
    const [file, id] = [files[role], request.files[role]];
    if (!file || !id) continue;
    const { hash } = await assetOfAgentFile(file.name, sourceOfBytes(file.bytes));
    agent.files.push({ id, name: file.name, hash });
  }
  return agent;
}

/** Gives the main file's name among the study's uploads. Other items may show a namesake, so none is replaced. */
export async function copyToUploads({ files }: ExploredAgent, studyId: string): Promise<string> {
  const uploads = await listUploads(studyId);
  const isThere = (path: string, hash: string): boolean =>
    uploads.some((upload) => pathKey(upload.name) === pathKey(path) && upload.hash === hash);
  const isTaken = files.some(
    ({ name, hash }) =>
      !isThere(name, hash) && uploads.some((upload) => fileKey(upload.name) === fileKey(name)),
  );
  // A folder, since a network finds its weights by their name.
  const folder = isTaken ? sha256(files.map(({ hash }) => hash).join()).slice(0, 8) : "";
  for (const { id, name, hash } of files) {
    const path = posix.join(folder, name);
    if (isThere(path, hash)) continue;
    const { bytes } = (await readJobFiles([id]))[id];
    await saveUpload({ studyId, name: path, asset: { hash, mediaType: AGENT_TYPE, bytes } });
  }
  return posix.join(folder, files[0].name);
}
