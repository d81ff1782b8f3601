import { fileTypeFromBuffer } from "file-type";
import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "../../common/sha256.ts";
import { agentKindOf } from "./agent-file.ts";
import type { Asset } from "./asset.ts";
import { type CleanFile, cleanRaster, RASTER_FORMATS } from "./clean-raster.ts";
import { cleanText } from "./clean-text.ts";
import { looksLikeMedia } from "./looks-like-media.ts";
import { textKindOf } from "./text-file.ts";
import { MAX_UPLOAD_BYTES } from "./upload-limit.ts";

const VIDEO_FORMATS = ["mp4", "m4v", "mov", "webm", "mkv"];

/** A researcher's picture or video, written afresh with nothing but what is seen and heard; or, if its name says so, a text or an agent. */
export async function prepareUpload({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<Asset> {
  if ((agentKindOf(name) || isModel(name, bytes)) && !(await looksLikeMedia(bytes)))
    return (await import("./prepare-agent-file.ts")).prepareAgentUpload(name, bytes);
  try {
    const file = textKindOf(name) ? cleanText(bytes) : await cleanFile(bytes, name);
    return { ...file, hash: sha256(file.bytes) };
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`, error.code) : error;
  }
}

/** A questionnaire may end in .json too. */
function isModel(name: string, bytes: Uint8Array): boolean {
  return (
    /\.json\s*$/i.test(name) &&
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('"xrl-model/')
  );
}

async function cleanFile(bytes: Uint8Array, name: string): Promise<CleanFile> {
  if (bytes.length > MAX_UPLOAD_BYTES)
    throw new UserError(`It is over the limit of ${MAX_UPLOAD_BYTES / 1e6} MB.`, "too-large");
  if (bytes.length === 0) throw new UserError("It is empty.");
  const format = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext ?? "";
  if (format === "apng") throw new UserError("Save an animated PNG as GIF, WebP or a video.");
  if (RASTER_FORMATS.includes(format)) return cleanRaster(bytes);
  // On demand: its library is large.
  if (VIDEO_FORMATS.includes(format)) return (await import("./clean-video.ts")).cleanVideo(bytes, name);
  // Likewise: its parsers would slow the start of every `xrl study` command.
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 1000))))
    return (await import("./clean-svg.ts")).cleanSvg(bytes);
  const found = format === "xml" ? "not in UTF-8" : format && `a ${format.toUpperCase()} file`;
  throw new UserError(
    `It is ${found || "no picture or video"}. Save it as PNG, JPEG, WebP, GIF, SVG (in UTF-8), MP4 or WebM. Items go in a .csv file, and a questionnaire in a .yaml file. An agent is a .xrl, .model.json or .onnx file.`,
  );
}
