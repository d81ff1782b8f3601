import { createHash } from "node:crypto";
import { type ByteSource, sourceOfBytes } from "#explainers/core/byte-source.ts";
import { parseModel } from "#explainers/environments/model/read-model.ts";
import { MAX_RECORDING_BYTES, openRecording } from "#explainers/environments/recording/open-recording.ts";
import { UserError } from "#explainers/user-error.ts";
import { AGENT_TYPE, agentKindOf, MAX_AGENT_UPLOAD_BYTES } from "./agent-file.ts";
import type { Asset } from "./asset.ts";
import { looksLikeMedia, TELLING_BYTES } from "./looks-like-media.ts";

const PIECE_BYTES = 4_000_000;

/** An agent's file is kept as it is, under the SHA-256 by which a paper can cite it. */
export async function assetOfAgentFile(name: string, source: ByteSource): Promise<Asset> {
  refuseSize(name, source.size, MAX_RECORDING_BYTES);
  // Files are stored by their contents, so a picture kept as an agent could no longer be served to anyone.
  if (await looksLikeMedia(source.read(0, TELLING_BYTES)))
    throw new UserError(`${name} is a picture or a video, and no agent.`);
  const hash = createHash("sha256");
  for (let at = 0; at < source.size; at += PIECE_BYTES) hash.update(source.read(at, PIECE_BYTES));
  return { hash: hash.digest("hex"), mediaType: AGENT_TYPE, source };
}

/** Refuses at once what a study could not use. A network can be tried only with its game. */
export async function prepareAgentUpload(name: string, bytes: Uint8Array): Promise<Asset> {
  refuseSize(name, bytes.length, MAX_AGENT_UPLOAD_BYTES);
  const source = sourceOfBytes(bytes);
  const kind = agentKindOf(name) ?? "model";
  if (kind === "recording") await openRecording(source, name);
  if (kind === "model") parseModel(bytes, name);
  const { hash, mediaType } = await assetOfAgentFile(name, source);
  return { hash, mediaType, bytes };
}

function refuseSize(name: string, size: number, most: number): void {
  if (size === 0) throw new UserError(`${name} is empty.`);
  if (size > most) throw new UserError(`${name} is over the limit of ${most / 1e6} MB.`, "too-large");
}
