import type { Game } from "#explainers/core/game.ts";
import type { Panel, Panels } from "#explainers/core/panels.ts";
import type { Picture } from "#explainers/core/picture.ts";
import { element, picture } from "#explainers/drawing/svg.ts";
import { legendOf } from "#explainers/drawing/tiles.ts";
import { assetOfPicture } from "../media/asset.ts";
import type { Workbench } from "../workbench.ts";
import { mapPanels } from "./map-panels.ts";
import type { Cut, Readable, StoredPanels } from "./stored-panels.ts";

const SHEET_WIDTH = 400;
/** So that no picture bleeds into the next. */
const GAP = 12;

function storeSheet(panels: readonly Panel[], bench: Workbench): StoredPanels {
  const tops = new Map<string, number>();
  const parts: string[] = [];
  let bottom = 0;
  const place = ({ svg, width, height, description }: Picture, role: "board" | "symbol"): Cut => {
    if (!tops.has(svg)) {
      const factor = SHEET_WIDTH / width;
      tops.set(svg, bottom);
      parts.push(element("g", { transform: `translate(0 ${bottom}) scale(${factor.toFixed(5)})` }, svg));
      bottom += Math.ceil(height * factor) + GAP;
    }
    const scale = role === "board" ? (bench.definition.boardScale ?? 1) : 1;
    return { top: tops.get(svg) as number, width: width * scale, height: height * scale, alt: description };
  };
  const placed = mapPanels(panels, { words: (text) => text, image: place });
  if (parts.length === 0) return { panels: placed };
  const size = { width: SHEET_WIDTH, height: bottom };
  const sheet = bench.use(assetOfPicture(picture({ ...size, description: "" }, ...parts)));
  return { sheet: { ...sheet, ...size }, panels: placed };
}

/** Leaves the pictures on the workbench. With no panels, the stimulus still brings its game's legend. */
export function storePanels(shown: Partial<Panels> | undefined, game: Game, bench: Workbench): Readable {
  const { panels, legend = legendOf(game.board) } = shown ?? {};
  const { game: studyGame, legend: captions } = bench.definition;
  const captionOf = (entry: Picture): string =>
    (game.name === studyGame && captions?.[game.board.legend.indexOf(entry)]) || entry.description;
  return {
    panels: panels && storeSheet(panels, bench),
    legend: legend.map((entry) => ({ ...bench.use(assetOfPicture(entry)), caption: captionOf(entry) })),
  };
}
