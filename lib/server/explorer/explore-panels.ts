import type { Game } from "#explainers/core/game.ts";
import type { Panels } from "#explainers/core/panels.ts";
import { stringsSchema } from "#lib/core/common/strings.ts";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";
import { storePanels } from "#lib/core/stimuli/panels/store-panels.ts";
import { printPanels } from "#lib/core/stimuli/panels/write-panels.ts";
import { Workbench } from "#lib/core/stimuli/workbench.ts";

/** The HTML that a study would show, with its pictures inside it, since the explorer stores none. */
export function explorePanels(shown: Panels | undefined, game: Game): string | undefined {
  const bench = new Workbench({ seed: 0, strings: stringsSchema.parse({}) }, (name) =>
    Promise.reject(new Error(`Panels need no file, but asked for ${name}.`)),
  );
  const { panels } = storePanels(shown, game, bench);
  if (!panels?.sheet) return panels && printPanels(panels).source;
  const { hash, mediaType } = panels.sheet;
  const sheet = Buffer.from(bench.assets.get(hash)?.bytes ?? []).toString("base64");
  return printPanels(panels).source.replace(assetUrl(hash), `data:${mediaType};base64,${sheet}`);
}
