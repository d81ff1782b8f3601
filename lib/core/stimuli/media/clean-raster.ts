import sharp, { type Sharp } from "sharp";
import { UserError } from "#explainers/user-error.ts";
import type { Asset } from "./asset.ts";

export type CleanFile = Omit<Required<Asset>, "hash" | "source" | "videoTrouble" | "text"> &
  Pick<Asset, "videoTrouble">;

export const RASTER_FORMATS = ["png", "jpg", "webp", "gif"];

const MAX_FRAME_PIXELS = 50_000_000;
const MAX_ANIMATION_PIXELS = 200_000_000;

/** Encodes the pixels again, upright and in sRGB. sharp writes no metadata unless asked to. */
export async function cleanRaster(original: Uint8Array): Promise<CleanFile> {
  try {
    const { format, autoOrient, pages = 1 } = await sharp(original, { limitInputPixels: false }).metadata();
    const { width, height } = autoOrient;
    if (width * height > MAX_FRAME_PIXELS)
      throw new UserError(`At ${width} × ${height}, it is over the limit of 50 million pixels.`, "too-large");
    if (width * height * pages > MAX_ANIMATION_PIXELS) {
      throw new UserError(
        `Its ${pages} frames are over the limit of 200 million pixels in all. Save it as a video.`,
        "too-large",
      );
    }
    const image = sharp(original, { animated: true, autoOrient: true, failOn: "error" });
    const bytes = await encoderOf(image, format, original).toBuffer();
    return { bytes, mediaType: `image/${format}`, width, height };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError("The picture is damaged or cut short. Export it again.");
  }
}

function encoderOf(image: Sharp, format: string, original: Uint8Array): Sharp {
  if (format === "jpeg") return image.jpeg({ quality: 95, chromaSubsampling: "4:4:4" });
  // Reusing a palette would shift the colours of frames that have their own.
  if (format === "gif") return image.gif({ reuse: false, dither: 0, interPaletteMaxError: 0 });
  if (format === "png") return image.png();
  // "VP8L" names the chunk of a lossless frame.
  const lossless = Buffer.from(original.buffer, original.byteOffset, original.length).includes("VP8L");
  return image.webp({ lossless, quality: 95, smartSubsample: true, effort: 2 });
}
