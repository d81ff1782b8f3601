import { nameColour } from "./colours.ts";

/** Pictures are sampled at no more than this many pixels a side. */
const SIDE = 192;
/** Fewer pixels than this are an edge's blend, not a colour that anyone sees. */
const LEAST_PIXELS = 4;

/** `colours` are shares of the picture, in percent. */
export type FileFacts = { size: number; seconds?: number; colours?: [name: string, share: number][] };

/** A video's frames are not decoded, and of an animated picture only the first is. */
export async function measureFile(bytes: Uint8Array, mediaType: string): Promise<FileFacts> {
  const size = bytes.length;
  if (mediaType.startsWith("video/")) {
    const { BufferSource, Input, MP4, WEBM } = await import("mediabunny");
    const input = new Input({ source: new BufferSource(bytes), formats: [MP4, WEBM] });
    return { size, seconds: await input.computeDuration().finally(() => input.dispose()) };
  }
  const { default: sharp } = await import("sharp");
  const pixels = await sharp(bytes)
    .resize(SIDE, SIDE, { fit: "inside", kernel: "nearest", withoutEnlargement: true })
    .flatten({ background: "#fff" })
    .toColourspace("srgb")
    .raw()
    .toBuffer();
  const counts = new Map<string, number>();
  for (let at = 0; at < pixels.length; at += 3) {
    const name = nameColour(pixels[at], pixels[at + 1], pixels[at + 2]);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const seen = [...counts].filter(([, count]) => count >= LEAST_PIXELS);
  return { size, colours: seen.map(([name, count]) => [name, (300 * count) / pixels.length]) };
}
