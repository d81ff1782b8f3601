import type { Panel } from "#explainers/core/panels.ts";
import type { Media } from "../media/view.ts";

/** The band of a sheet that holds one picture, and the size in CSS pixels at which a page shows it. */
export type Cut = { top: number; width: number; height: number; alt: string };

/** All the pictures lie one under another on one sheet, each scaled to its width, so that they take one request. */
export type StoredPanels = {
  sheet?: Required<Omit<Media, "alt">>;
  panels: Panel<Cut>[];
  /** The researcher's own text alternative, in place of the pictures'. */
  alt?: string;
};

/** `replaced` is the caption before the study's `words`, if they changed it. */
export type LegendEntry = Omit<Media, "alt"> & { caption: string; replaced?: string };

/** What a drawn stimulus has beside its one figure. Those of release 0.1.0 have neither. */
export type Readable = { panels?: StoredPanels; legend?: LegendEntry[] };
