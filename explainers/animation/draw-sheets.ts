import sharp from "sharp";
import type { Animation, SheetLayout } from "../core/animation.ts";
import { countFrames, renderFrames } from "./render-frames.ts";

/** Every phone can show twice this, but compressing a sheet takes many times its size in memory. */
const MOST_WIDTH = 2048;
const MOST_HEIGHT = 2048;

// No picture is made twice, and the cache would hold each sheet's pixels.
sharp.cache(false);

/** A lossless WebP picture. */
type Sheet = { bytes: Buffer; width: number; height: number };

/** All the frames on a few pictures, from which a player cuts one at a time. */
export async function drawSheets(
  animation: Animation,
  wantedWidth?: number,
): Promise<{ layout: SheetLayout; sheets: Sheet[] }> {
  const count = countFrames(animation);
  const sheets: Sheet[] = [];
  let grid = { width: 0, height: 0, columns: 0, perSheet: 0 };
  let canvas = Buffer.alloc(0);
  let done = 0;
  for await (const { rgba, width, height } of renderFrames(animation, wantedWidth)) {
    if (done === 0) {
      const columns = Math.min(count, Math.floor(MOST_WIDTH / width));
      grid = { width, height, columns, perSheet: columns * Math.floor(MOST_HEIGHT / height) };
      canvas = Buffer.alloc(4 * width * height * Math.min(grid.perSheet, count + columns));
    }
    const { columns, perSheet } = grid;
    const place = done++ % perSheet;
    if (place === 0) canvas.fill(255);
    const [row, line] = [Math.floor(place / columns), 4 * width];
    for (let y = 0; y < height; y++)
      rgba.copy(canvas, ((row * height + y) * columns + (place % columns)) * line, y * line, (y + 1) * line);
    if (place < perSheet - 1 && done < count) continue;
    const size = { width: columns * width, height: (row + 1) * height };
    const bytes = await sharp(canvas.subarray(0, 4 * size.width * size.height), {
      raw: { ...size, channels: 4 },
    })
      .removeAlpha()
      .webp({ lossless: true, effort: 0 })
      .toBuffer();
    sheets.push({ bytes, ...size });
  }
  const lengths = animation.clips.map(({ frames }) => frames.length);
  return { layout: { ...grid, lengths, perSecond: animation.perSecond }, sheets };
}
