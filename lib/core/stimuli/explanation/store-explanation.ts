import type { Game } from "#explainers/core/game.ts";
import type { Explanation } from "#explainers/core/method.ts";
import { playedWidthOf } from "#explainers/drawing/tiles.ts";
import { panelsOf } from "#explainers/drawing/with-panels.ts";
import { sha256 } from "../../common/sha256.ts";
import { assetOfPicture } from "../media/asset.ts";
import { storePanels } from "../panels/store-panels.ts";
import type { Workbench } from "../workbench.ts";
import type { Drawn } from "./fields.ts";

/** Sharp on a dense screen. Any more would only cost memory, here and on a phone. */
const PIXEL_RATIO = 2;

/** Draws an explanation, and leaves its files on the workbench. */
export async function storeExplanation(
  explanation: Explanation,
  game: Game,
  bench: Workbench,
): Promise<Omit<Drawn, "origin">> {
  const estimated = explanation.estimated?.length ? [...explanation.estimated] : undefined;
  const animation = explanation.isAnimated ? explanation.animate?.() : undefined;
  if (!animation) {
    const picture = explanation.draw();
    const readable = storePanels(panelsOf(picture), game, bench);
    return { ...bench.use(assetOfPicture(picture)), ...readable, alt: picture.description, estimated };
  }
  const { drawSheets } = await import("#explainers/animation/draw-sheets.ts");
  const { drawPoster } = await import("#explainers/animation/draw-poster.ts");
  const shownWidth = playedWidthOf(game.board) * (bench.definition.boardScale ?? 1);
  const { layout, sheets } = await drawSheets(animation, PIXEL_RATIO * shownWidth);
  const stored = sheets.map((sheet) =>
    bench.use({ ...sheet, hash: sha256(sheet.bytes), mediaType: "image/webp" }),
  );
  return {
    ...bench.use(assetOfPicture(drawPoster(animation))),
    ...storePanels(animation.key, game, bench),
    alt: animation.description,
    estimated,
    clips: { ...layout, shownWidth, sheets: stored },
  };
}
