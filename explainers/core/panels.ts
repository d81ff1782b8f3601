import type { Picture } from "./picture.ts";

/** Places along a bar run from 0 to 1. `zero` marks the place from which it grows, if that is not its start. */
export type Bar = {
  label?: string;
  value?: string;
  parts: readonly { from: number; to: number; colour: string }[];
  zero?: number;
  isChosen?: boolean;
};

/** A board and what belongs to it. Its picture holds no words, and is shown at its own size in CSS pixels. */
export type Tile<Image = Picture> = {
  picture?: Image;
  caption?: string;
  /** A small symbol beside the caption. */
  badge?: Image;
  frame?: "solid" | "dashed";
  bars?: readonly Bar[];
  lines?: readonly string[];
};

/** Words, and the tiles that they are about. */
export type Panel<Image = Picture> = {
  title?: string;
  /** A small symbol beside the title. */
  symbol?: Image;
  bars?: readonly Bar[];
  lines?: readonly string[];
  tiles?: readonly Tile<Image>[];
  /** The words stand beside the tiles, where there is room, and not above them. */
  isBeside?: boolean;
  /** It is narrow, and shares a row with other cards where there is room. */
  isCard?: boolean;
  /** It says how to read the rest. */
  isNote?: boolean;
};

/**
 * An explanation for a browser to lay out. The `legend` has every symbol that its method can draw in this game, whether or
 * not these panels do, so that it tells nothing of the answer. Each symbol's `description` is its caption.
 */
export type Panels = { panels: readonly Panel[]; legend: readonly Picture[] };
