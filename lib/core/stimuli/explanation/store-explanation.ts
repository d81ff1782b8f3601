import type { Explanation } from "#explainers/core/method.ts";
import { sha256 } from "../../common/sha256.ts";
import { assetOfPicture } from "../media/asset.ts";
import type { Workbench } from "../workbench.ts";
import type { Drawn } from "./fields.ts";

/** Draws an explanation, and leaves its files on the workbench. */
export async function storeExplanation(
  explanation: Explanation,
  bench: Workbench,
): Promise<Omit<Drawn, "origin">> {
  const estimated = explanation.estimated?.length ? [...explanation.estimated] : undefined;
  const animation = explanation.isAnimated ? explanation.animate?.() : undefined;
  if (!animation) {
    const picture = explanation.draw();
    return { ...bench.use(assetOfPicture(picture)), alt: picture.description, estimated };
  }
  const { drawSheets } = await import("#explainers/animation/draw-sheets.ts");
  const { drawPoster } = await import("#explainers/animation/draw-poster.ts");
  const { layout, sheets } = await drawSheets(animation);
  const stored = sheets.map((sheet) =>
    bench.use({ ...sheet, hash: sha256(sheet.bytes), mediaType: "image/webp" }),
  );
  return {
    ...bench.use(assetOfPicture(drawPoster(animation))),
    alt: animation.description,
    estimated,
    clips: { ...layout, sheets: stored },
  };
}
