import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";
import type { Picture } from "../core/picture.ts";

export type Pixels = { rgba: Buffer; width: number; height: number };

/** resvg's numbers for the values of `image-rendering`. */
const SMOOTH = 0;
const CRISP = 1;

/** Uses only the packaged fonts, so that every machine draws the same pixels. They are read anew each time, so only for words. */
function fontFor(svg: string): ResvgRenderOptions["font"] {
  const fonts = join(dirname(createRequire(import.meta.url).resolve("dejavu-fonts-ttf/package.json")), "ttf");
  const names = svg.includes("<text") ? ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"] : [];
  return {
    loadSystemFonts: false,
    fontFiles: names.map((name) => join(fonts, name)),
    defaultFontFamily: "DejaVu Sans",
  };
}

export function renderPng({ svg }: Pick<Picture, "svg">, { zoom = 2 }: { zoom?: number } = {}): Buffer {
  return new Resvg(svg, { font: fontFor(svg), fitTo: { mode: "zoom", value: zoom } }).render().asPng();
}

/** At a whole zoom, the pixels of an embedded picture are repeated, not blended. */
export function renderPixels({ svg }: Pick<Picture, "svg">, zoom: number): Pixels {
  const { pixels, width, height } = new Resvg(svg, {
    font: fontFor(svg),
    fitTo: { mode: "zoom", value: zoom },
    background: "#fff",
    imageRendering: Number.isInteger(zoom) ? CRISP : SMOOTH,
  }).render();
  return { rgba: pixels, width, height };
}
