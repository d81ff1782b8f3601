import { crc32, inflateSync } from "node:zlib";
import { UserError } from "../../user-error.ts";
import { type Count, expectLongList, expectObject, expectWholeNumber, wrongValue } from "./expect.ts";
import type { Frames } from "./model.ts";

const MOST_SIDE = 2048;
const MOST_PIXELS = 1e9;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** Any other chunk may hold a name or a path, which participants must not get. */
const KEPT_CHUNKS = ["IHDR", "PLTE", "tRNS", "IDAT", "IEND"];
const PALETTE = 3;
/** By colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, [PALETTE]: 1, 4: 2, 6: 4 };

type Chunk = { type: string; data: Buffer; whole: Buffer };
type Size = { width: number; height: number };

/** Undefined if one is cut short or fails its checksum. */
function chunksOf(png: Buffer): Chunk[] | undefined {
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; at + 12 <= png.length; ) {
    const end = at + 12 + png.readUInt32BE(at);
    if (end > png.length || crc32(png.subarray(at + 4, end - 4)) !== png.readUInt32BE(end - 4)) break;
    const type = png.toString("latin1", at + 4, at + 8);
    if (KEPT_CHUNKS.includes(type))
      chunks.push({ type, data: png.subarray(at + 8, end - 4), whole: png.subarray(at, end) });
    if (type === "IEND") return chunks;
    at = end;
  }
  return undefined;
}

function holdsEveryPixel(chunks: readonly Chunk[], { width, height }: Size): boolean {
  const [depth, colour] = chunks[0].data.subarray(8);
  if (!CHANNELS[colour] || ![1, 2, 4, 8, 16].includes(depth)) return false;
  if (colour === PALETTE && !chunks.some(({ type }) => type === "PLTE")) return false;
  const length = height * (1 + Math.ceil((width * CHANNELS[colour] * depth) / 8));
  const packed = Buffer.concat(chunks.filter(({ type }) => type === "IDAT").map(({ data }) => data));
  try {
    return inflateSync(packed, { maxOutputLength: length, chunkSize: length + 64 }).length === length;
  } catch {
    return false;
  }
}

/** The same picture, with nothing in it but its pixels. */
function readPng(value: unknown, place: string, size: Size): string {
  const png = Buffer.from(typeof value === "string" ? value : "", "base64");
  if (png.toString("base64") !== value || !SIGNATURE.equals(png.subarray(0, SIGNATURE.length)))
    throw wrongValue(value, place, 'a PNG file in base64, on one line and without "data:"');
  const damaged = (): UserError => new UserError(`${place} is a damaged PNG file.`);
  const chunks = chunksOf(png);
  if (chunks?.[0].type !== "IHDR" || chunks[0].data.length !== 13) throw damaged();
  const header = chunks[0].data;
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  if (width !== size.width || height !== size.height) {
    throw new UserError(
      `${place} has ${width} × ${height} pixels, but frames.width and frames.height say ${size.width} × ${size.height}.`,
    );
  }
  if (header[12] !== 0) throw new UserError(`${place} is interlaced. Save it without interlacing.`);
  if (!holdsEveryPixel(chunks, size)) throw damaged();
  return Buffer.concat([SIGNATURE, ...chunks.map(({ whole }) => whole)]).toString("base64");
}

export function readFrames(value: unknown, perState: Count): Frames {
  const frames = expectObject(value, "frames");
  const width = expectWholeNumber(frames.width, "frames.width", MOST_SIDE);
  const height = expectWholeNumber(frames.height, "frames.height", MOST_SIDE);
  if (width * height * perState.size > MOST_PIXELS) {
    throw new UserError(
      `${perState.size} frames of ${width} × ${height} are over the limit of ${MOST_PIXELS / 1e6} million pixels. Make them smaller.`,
      "too-large",
    );
  }
  const png = expectLongList(frames.png, "frames.png", perState, (entry, place) =>
    readPng(entry, place, { width, height }),
  );
  return { width, height, png };
}
