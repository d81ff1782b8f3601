import sharp, { type Sharp } from "sharp";
import { type Animation, CLIP_PAUSE_MS } from "../core/animation.ts";
import type { Picture } from "../core/picture.ts";
import { renderPixels, renderPng } from "../drawing/render-png.ts";
import { picture, text } from "../drawing/svg.ts";
import type { OnProgress } from "../progress.ts";
import { UserError } from "../user-error.ts";
import { countFrames, type RenderedFrame, renderFrames } from "./render-frames.ts";

export type AnimatedFormat = "gif" | "webp";

const CAPTION_HEIGHT = 30;
const BAR_HEIGHT = 4;
const BAR = Buffer.from([0x1d, 0x4f, 0x91, 255]);
const TRACK = Buffer.from([0xd3, 0xd8, 0xdf, 255]);
const MOST_SIDE = { gif: 65_535, webp: 16_383 };

function encode(image: Sharp, format: AnimatedFormat, delay?: number[]): Promise<Buffer> {
  return (
    format === "gif"
      ? image.gif({
          delay,
          loop: 0,
          dither: 0,
          effort: 1,
          interPaletteMaxError: 0,
          keepDuplicateFrames: true,
        })
      : image.webp({ delay, loop: 0, lossless: true, effort: 0 })
  ).toBuffer();
}

/** A GIF counts in hundredths of a second, so each delay makes up for the rounding of those before it. */
function delaysOf({ clips, perSecond }: Animation): number[] {
  const startOf = (index: number): number => 10 * Math.round((100 * index) / perSecond);
  return clips.flatMap(({ frames }) =>
    frames.map(
      (_, index) => startOf(index + 1) - startOf(index) + (index === frames.length - 1 ? CLIP_PAUSE_MS : 0),
    ),
  );
}

function drawCaption({ clips }: Animation, { clip, width }: RenderedFrame): Buffer {
  if (clips.length === 1) return Buffer.alloc(0);
  const words = text(`Clip ${clip + 1} of ${clips.length}`, { x: 8, y: 21, "font-size": 16 });
  return renderPixels(picture({ width, height: CAPTION_HEIGHT, description: "" }, words), 1).rgba;
}

/** Fills as the clip plays. */
function drawBar({ clips }: Animation, { clip, index, width }: RenderedFrame): Buffer {
  const filled = Math.round((width * (index + 1)) / clips[clip].frames.length);
  const line = Buffer.alloc(4 * width, TRACK).fill(BAR, 0, 4 * filled);
  return Buffer.alloc(BAR_HEIGHT * line.length, line);
}

/** The animation as a file that plays by itself, over and over. */
export async function animatedFile(
  animation: Animation,
  format: AnimatedFormat,
  onProgress?: OnProgress,
): Promise<Buffer> {
  const count = countFrames(animation);
  const pages: Buffer[] = [];
  let caption: Buffer = Buffer.alloc(0);
  for await (const frame of renderFrames(animation)) {
    onProgress?.(pages.length / count, "drawing frames");
    if (frame.index === 0) caption = drawCaption(animation, frame);
    const rgba = Buffer.concat([caption, drawBar(animation, frame), frame.rgba]);
    const raw = { width: frame.width, height: rgba.length / 4 / frame.width, channels: 4 as const };
    pages.push(await sharp(rgba, { raw }).removeAlpha().png({ compressionLevel: 1 }).toBuffer());
  }
  if (count === 1) return encode(sharp(pages[0]), format);
  const joined = sharp(pages, { join: { animated: true }, limitInputPixels: false });
  return encode(joined, format, delaysOf(animation));
}

/** For a method that has no animation. */
export function stillFile(still: Picture, format: AnimatedFormat): Promise<Buffer> {
  const side = Math.ceil(Math.max(still.width, still.height));
  if (side > MOST_SIDE[format])
    throw new UserError(`This picture is too large for a .${format} file. Save it as .svg or .png.`);
  const zoom = 2 * side > MOST_SIDE[format] ? 1 : 2;
  return encode(sharp(renderPng(still, { zoom }), { limitInputPixels: false }).removeAlpha(), format);
}
