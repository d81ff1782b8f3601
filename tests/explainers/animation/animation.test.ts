import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { animatedFile, stillFile } from "#explainers/animation/animated-file.ts";
import { drawSheets } from "#explainers/animation/draw-sheets.ts";
import { element, picture } from "#explainers/drawing/svg.ts";
import { builtIn, explain } from "#tests/support/models.ts";

const colourOf = (frame) => [(37 * frame) % 256, (101 * frame + 20) % 256, 200];

/** Choosing a GIF's palette may shift a channel by one. */
const colourIn = (format, frame) =>
  format === "gif" ? colourOf(frame).map((value) => expect.closeTo(value, -0.5)) : colourOf(frame);

/** Each frame is one colour, which tells its number. */
function colours(lengths, perSecond, [width, height] = [720, 8]) {
  let count = 0;
  const frame = () => {
    const fill = `rgb(${colourOf(count++)})`;
    return () => picture({ width, height, description: "" }, element("rect", { width, height, fill }));
  };
  const clips = lengths.map((length) => ({ frames: Array.from({ length }, frame) }));
  return { clips, perSecond, description: "" };
}

async function decode(bytes) {
  const image = sharp(bytes, { animated: true });
  const { format, width, height, pages = 1, pageHeight = height, delay, loop } = await image.metadata();
  const rgb = await image.removeAlpha().raw().toBuffer();
  const at = (x, y) => [...rgb.subarray(3 * (y * width + x), 3 * (y * width + x + 1))];
  return { format, width, pages, pageHeight, delay, loop, rgb, at };
}

test.each(["gif", "webp"])("a %s holds every frame in order, at the right speed", async (format) => {
  const lengths = fc.array(fc.integer({ min: 2, max: 6 }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(lengths, fc.constantFrom(0.2, 2, 15, 30, 49, 50), async (lengths, perSecond) => {
      const file = await decode(await animatedFile(colours(lengths, perSecond), format));
      expect(file).toMatchObject({ format, loop: 0, pages: lengths.reduce((a, b) => a + b) });
      for (let page = 0; page < file.pages; page++)
        expect(file.at(5, (page + 1) * file.pageHeight - 1)).toEqual(colourIn(format, page));
      expect(Math.min(...file.delay)).toBeGreaterThanOrEqual(20);
      for (const length of lengths) {
        const total = file.delay.splice(0, length).reduce((a, b) => a + b);
        expect(Math.abs(total - 900 - (1000 * length) / perSecond)).toBeLessThanOrEqual(5);
      }
    }),
    { seed: 1, numRuns: 8 },
  );
});

test.each(["gif", "webp"])("a %s can hold one frame, or a still picture", async (format) => {
  const one = colours([1], 2);
  for (const bytes of [await animatedFile(one, format), await stillFile(one.clips[0].frames[0](), format)]) {
    const file = await decode(bytes);
    expect([file.format, file.pages, file.at(5, file.pageHeight - 1)]).toEqual([
      format,
      1,
      colourIn(format, 0),
    ]);
  }
});

test("each frame is where the layout says, across sheets", async () => {
  const { layout, sheets } = await drawSheets(colours([7, 6], 2, [72, 72]));
  expect(layout).toEqual({
    width: 720,
    height: 720,
    columns: 2,
    perSheet: 4,
    lengths: [7, 6],
    perSecond: 2,
  });
  const decoded = await Promise.all(sheets.map(({ bytes }) => decode(bytes)));
  expect(decoded.map(({ pageHeight }) => pageHeight)).toEqual([1440, 1440, 1440, 720]);
  for (let frame = 0; frame < 13; frame++) {
    const [x, y] = [720 * (frame % 2), 720 * Math.floor((frame % 4) / 2)];
    const { at } = decoded[Math.floor(frame / 4)];
    expect([at(x, y), at(x + 719, y + 719)]).toEqual([colourOf(frame), colourOf(frame)]);
  }
});

test("an environment's pixels are enlarged by a whole number, with none blended", async () => {
  const size = { width: 160, height: 210 };
  const noise = Buffer.from(Array.from({ length: 160 * 210 * 3 }, (_, index) => (index * index) % 251));
  const png = await sharp(noise, { raw: { ...size, channels: 3 } })
    .png()
    .toBuffer();
  const image = element("image", { ...size, href: `data:image/png;base64,${png.toString("base64")}` });
  const frames = [() => picture({ ...size, description: "" }, image)];
  const { sheets } = await drawSheets({ clips: [{ frames }], perSecond: 2, description: "" });
  const enlarged = await sharp(png).resize(480, 630, { kernel: "nearest" }).raw().toBuffer();
  expect((await decode(sheets[0].bytes)).rgb.equals(enlarged)).toBe(true);
});

test("too many frames are refused before any is drawn", async () => {
  const animation = { clips: [{ frames: Array(1001).fill(null) }], perSecond: 2, description: "" };
  await expect(drawSheets(animation)).rejects.toThrow("at most 1,000 frames");
  await expect(animatedFile(animation, "gif")).rejects.toThrow("would have 1,001");
});

test("a rollout's animation shows the boards of its play, and a summary's marks no moment", async () => {
  const subject = await builtIn("four-rooms", "expert");
  const rollout = explain("rollout", subject, { steps: 4, speed: 5 }, { start: 1 });
  const { clips, perSecond } = rollout.animate();
  expect([rollout.isAnimated, perSecond]).toEqual([false, 5]);
  expect(clips[0].frames.map((draw) => draw().description)).toEqual(rollout.data.descriptions);

  const summary = explain("highlights", subject, {}, { start: 1 });
  const animation = summary.animate();
  expect(animation.description).not.toMatch(/decisive|matters/i);
  for (const [index, { frames, marked }] of animation.clips.entries())
    expect(frames[marked]().svg).toContain(subject.game.board.draw(summary.targets[index]));
});
