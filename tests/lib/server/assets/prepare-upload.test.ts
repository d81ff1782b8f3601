import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { UserError } from "#explainers/user-error.ts";
import { prepareUpload } from "#lib/core/stimuli/media/prepare-upload.ts";
import { MAX_UPLOAD_BYTES } from "#lib/core/stimuli/media/upload-limit.ts";

// Written by ffmpeg and matplotlib, with SECRET in every tag and id that they would take.
const fixture = (name) => readFileSync(`tests/fixtures/uploads/${name}`);
const prepare = (content) => prepareUpload({ name: "a.dat", bytes: Buffer.from(content) });
const textOf = ({ bytes }) => Buffer.from(bytes).toString("latin1");
const pixelsOf = (bytes) => sharp(bytes, { animated: true }).ensureAlpha().raw().toBuffer();
const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="40" height="20">${body}</svg>`;
const drawn = (content) =>
  new Resvg(Buffer.from(content), { font: { loadSystemFonts: false } }).render().pixels;

function gradient() {
  const raw = Buffer.from(
    Array.from({ length: 60 * 30 }, (_, at) => [(at % 60) * 4, Math.floor(at / 60) * 8, 90]).flat(),
  );
  return sharp(raw, { raw: { width: 60, height: 30, channels: 3 } });
}

function tagged() {
  return gradient()
    .withExif({ IFD0: { ImageDescription: "SECRET" } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">SECRET</x:xmpmeta>');
}

describe("pictures", () => {
  test.each([
    ["png", {}],
    ["webp", { lossless: true }],
  ])("a %s loses its metadata and no pixel", async (format, options) => {
    const original = await tagged().toFormat(format, options).toBuffer();
    expect((await sharp(original).metadata()).exif).toBeDefined();
    const asset = await prepare(Buffer.concat([original, Buffer.from("SECRET")]));
    expect(asset).toMatchObject({ mediaType: `image/${format}`, width: 60, height: 30 });
    const { exif, xmp, comments } = await sharp(asset.bytes).metadata();
    expect([exif, xmp, comments]).toEqual([undefined, undefined, undefined]);
    expect(textOf(asset)).not.toContain("SECRET");
    expect(await pixelsOf(asset.bytes)).toEqual(await pixelsOf(original));
  });

  test("a JPEG taken on its side stays upright without its EXIF", async () => {
    const original = await tagged().withMetadata({ orientation: 6 }).jpeg().toBuffer();
    expect(original.includes("SECRET")).toBe(true);
    const asset = await prepare(original);
    expect(asset).toMatchObject({ mediaType: "image/jpeg", width: 30, height: 60 });
    expect(textOf(asset)).not.toMatch(/SECRET|Exif/);
    const upright = await sharp(original).rotate(90).ensureAlpha().raw().toBuffer();
    const errors = [...(await pixelsOf(asset.bytes))].map((value, at) => Math.abs(value - upright[at]));
    expect(Math.max(...errors)).toBeLessThan(8);
  });

  test.each(["gif", "webp"])("an animated %s keeps its frames, timing and colours", async (format) => {
    const gif = fixture("local-palettes.gif");
    const original =
      format === "gif" ? gif : await sharp(gif, { animated: true }).webp({ lossless: true }).toBuffer();
    const asset = await prepare(original);
    expect(asset).toMatchObject({ mediaType: `image/${format}`, width: 48, height: 32 });
    expect(await sharp(asset.bytes).metadata()).toMatchObject({ pages: 3, delay: [200, 200, 200], loop: 4 });
    expect(await pixelsOf(asset.bytes)).toEqual(await pixelsOf(original));
  });
});

describe("videos", () => {
  test("an MP4 loses its tags, keeps its rotation and sound, and has its index first", async () => {
    const original = fixture("tagged-rotated.mp4");
    expect(original.includes("SECRET")).toBe(true);
    const asset = await prepare(original);
    const text = textOf(asset);
    expect(asset).toMatchObject({ mediaType: "video/mp4", width: 48, height: 64 });
    expect(text).not.toMatch(/SECRET|udta|ilst/);
    expect(text).toMatch(/moov.*mp4a.*mdat/s);
    expect(await prepare(asset.bytes)).toMatchObject({ width: 48, height: 64 });
    // Its creation time is zero, so that one file always has one hash.
    expect(Buffer.from(asset.bytes).readUInt32BE(text.indexOf("mvhd") + 8)).toBe(0);
  });

  test("a streamed WebM loses its tags and gains the cues that seeking needs", async () => {
    const cues = "\x1c\x53\xbb\x6b";
    const bytes = fixture("tagged-streamed.webm");
    expect([textOf({ bytes }).includes(cues), bytes.includes("SECRET")]).toEqual([false, true]);
    const asset = await prepare(bytes);
    expect(asset.mediaType).toBe("video/webm");
    expect([textOf(asset).includes(cues), textOf(asset).includes("SECRET")]).toEqual([true, false]);
  });
});

describe("SVG", () => {
  test("matplotlib's looks the same without its titles, ids and comments", async () => {
    const original = fixture("matplotlib.svg");
    const asset = await prepare(original);
    expect(asset).toMatchObject({ mediaType: "image/svg+xml", width: 192, height: 144 });
    expect(textOf(asset)).not.toMatch(/SECRET|matplotlib|<!--|figure|DejaVu/i);
    expect(drawn(asset.bytes).equals(drawn(original))).toBe(true);
  });

  test("styles follow their renamed classes and ids, and text stays text", async () => {
    const original =
      svg(`<style>/* SECRET */ g > .SECRET { fill: url(#SECRET1) } #SECRET2 { fill: #fad }</style>
      <linearGradient id="SECRET1"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
      <g data-method="SECRET" aria-label="SECRET"><title>SECRET</title><rect class="a SECRET" width="20" height="20"/></g>
      <circle id="SECRET2" cx="30" cy="10" r="9"/><text>1 &lt; 2 <![CDATA[<b>]]></text>`);
    const asset = await prepare(`\uFEFF\r\n<?xml version="1.0"?>${original}`);
    expect(textOf(asset)).not.toContain("SECRET");
    expect(textOf(asset)).toContain("<text>1 &#60; 2 &#60;b&#62;</text>");
    expect(drawn(asset.bytes).equals(drawn(original))).toBe(true);
  });

  test("an embedded photo loses its metadata too", async () => {
    const photo = (await tagged().jpeg().toBuffer()).toString("base64");
    const text = textOf(await prepare(svg(`<image xlink:href="data:image/jpeg;base64,${photo}"/>`)));
    const embedded = Buffer.from(/base64,([^"]+)/.exec(text)[1], "base64");
    expect([(await sharp(embedded).metadata()).width, embedded.includes("SECRET")]).toEqual([60, false]);
  });

  test.each([
    "<script>BAD()</script>",
    '<svg:script xmlns:svg="http://www.w3.org/2000/svg">BAD()</svg:script>',
    '<rect onload="BAD()" onclick="BAD()"/>',
    '<a href="javascript:BAD()"><rect/></a>',
    '<set attributeName="href" to="javascript:BAD()"/>',
    '<animate attributeName="fill" values="red;url(BAD.svg#a)"/>',
    '<use xlink:href="BAD.svg#a"/>',
    '<rect fill="url(BAD.svg#a)" style="mask: image-set(\'BAD.png\' 1x); cursor: u\\72l(BAD.png); --x: url(BAD.png)"/>',
    '<style>@import "BAD.css"; @\\69mport url(BAD.css); @font-face { src: url(BAD.woff) } a { b: url("BAD.png") }</style>',
    '<switch><foreignObject><iframe src="BAD.html"/></foreignObject></switch>',
    '<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="BAD.txt" parse="text"/>',
    '<?xml-stylesheet href="BAD.css"?>',
  ])("%s runs and loads nothing", async (body) => {
    expect(textOf(await prepare(svg(body)))).not.toContain("BAD");
  });
});

test.each(
  [
    ["an empty file", "", "is empty"],
    ["plain text", "hello", "no picture or video"],
    ["a PDF", "%PDF-1.7\n", "a PDF file"],
    ["a web page", "<html><body/></html>", "starts with <html>"],
    ["broken SVG", svg("<g>"), "not well-formed SVG, at 1:"],
    ["SVG of no size", "<svg/>", "no usable size"],
    ["SVG that links a picture", svg('<image href="beside.png"/>'), "It shows beside.png"],
    ["SVG with HTML labels", svg("<foreignObject/>"), "Part of it is HTML"],
    [
      "SVG with an external entity",
      `<!DOCTYPE svg [<!ENTITY a SYSTEM "beside.txt">]>${svg("<text>&a;</text>")}`,
      "undefined entity",
    ],
    ["SVG nested too deeply", svg("<g>".repeat(300)), "limit of 200 levels"],
    ["a video that browsers cannot play", fixture("mpeg4-part-2.mp4"), "ffmpeg -i"],
    ["half a video", fixture("cut-short.mp4"), "cut short"],
    ["half a picture", readFileSync("studies/pictures/route-1.png").subarray(0, 600), "cut short"],
    [
      "too many pixels",
      Buffer.from(
        "GIF89a\x40\x1f\x40\x1f\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x40\x1f\x40\x1f\0\x02\x02D\x01\0;",
        "latin1",
      ),
      "50 million pixels",
    ],
    ["too many bytes", Buffer.alloc(MAX_UPLOAD_BYTES + 1), "limit of 50 MB"],
  ].map(([what, content, message]) => ({ what, content, message })),
)("$what is refused, by name", async ({ content, message }) => {
  await expect(prepare(content)).rejects.toThrow(new RegExp(`^a.dat: .*${message}`));
});

test("a damaged file is cleaned or refused, and never crashes", async () => {
  const files = ["local-palettes.gif", "matplotlib.svg", "tagged-rotated.mp4", "tagged-streamed.webm"].map(
    fixture,
  );
  const damage = fc.array(fc.tuple(fc.nat(10_000), fc.nat(255)), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async (file, changes) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      await prepare(bytes).catch((error) => expect(error).toBeInstanceOf(UserError));
    }),
  );
});

test("a picture is a picture, though its name ends as a network's weights do", async () => {
  const bytes = await gradient().png().toBuffer();
  expect((await prepareUpload({ name: "a.bin", bytes })).mediaType).toBe("image/png");
});
