import { fileTypeFromBuffer } from "file-type";

/** How much of a file's start tells its format. */
export const TELLING_BYTES = 4100;

export async function looksLikeMedia(start: Uint8Array): Promise<boolean> {
  const { mime = "" } = (await fileTypeFromBuffer(start).catch(() => undefined)) ?? {};
  return (
    /^(image\/(png|jpeg|gif|webp)|video\/(mp4|webm))$/.test(mime) ||
    /^\s*<(svg|\?xml)/i.test(new TextDecoder().decode(start.subarray(0, TELLING_BYTES)))
  );
}
