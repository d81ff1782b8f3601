import { rosterOf } from "#lib/core/stimuli/agents/roster.ts";
import { drawExplanations } from "#lib/core/stimuli/explanation/draw-explanations.ts";
import type { Drawn, ExplanationOrigin } from "#lib/core/stimuli/explanation/fields.ts";
import type { Asset } from "#lib/core/stimuli/media/asset.ts";
import { Workbench } from "#lib/core/stimuli/workbench.ts";
import { loadPlugins } from "../host/load-plugins.ts";
import { type DraftSnapshot, findInSnapshot } from "./draft-build.ts";

/** The explanations that one item lacks, each with the key under which it is to be kept. */
export type DrawingOrder = Pick<DraftSnapshot, "files"> & {
  setting: Workbench["definition"];
  wanted: { key: string; origin: ExplanationOrigin }[];
};

export type Drawing = { drawn: Drawn[]; assets: Asset[] };

export async function drawForScreen({ setting, files, wanted }: DrawingOrder): Promise<Drawing> {
  await loadPlugins();
  const bench = new Workbench(setting, findInSnapshot(files));
  const roster = rosterOf(bench);
  await roster.enlist();
  const drawn = await drawExplanations(wanted, bench).finally(() => roster.close());
  return { drawn, assets: [...bench.assets.values()] };
}
