import { extname } from "node:path";
import { InvalidArgumentError } from "commander";
import type { Explanation } from "#explainers/core/method.ts";
import { standaloneSvg } from "#explainers/drawing/svg.ts";
import type { OnProgress } from "#explainers/progress.ts";

const FORMATS = ["svg", "png", "gif", "webp"] as const;

function formatOf(path: string): (typeof FORMATS)[number] {
  const format = FORMATS.find((each) => `.${each}` === extname(path).toLowerCase());
  if (format) return format;
  throw new InvalidArgumentError("Give a file name that ends in .svg or .png, or in .gif or .webp.");
}

export function picturePath(path: string): string {
  formatOf(path);
  return path;
}

/** What is to be saved at `path`. The renderers load on demand, since most runs need none. */
export async function pictureFile(
  explanation: Explanation,
  path: string,
  onProgress: OnProgress,
): Promise<string | Buffer> {
  const format = formatOf(path);
  if (format === "svg") return standaloneSvg(explanation.draw());
  if (format === "png")
    return (await import("#explainers/drawing/render-png.ts")).renderPng(explanation.draw());
  const { animatedFile, stillFile } = await import("#explainers/animation/animated-file.ts");
  return explanation.animate
    ? animatedFile(explanation.animate(), format, onProgress)
    : stillFile(explanation.draw(), format);
}
