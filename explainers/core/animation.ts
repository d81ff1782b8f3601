import type { Panels } from "./panels.ts";
import type { Picture } from "./picture.ts";

export type Clip = {
  /** In order of play, each drawn when it is called. All the frames of an animation have one size, and none is marked. */
  frames: readonly (() => Picture)[];
  /** The frame that the clip was chosen for, if any. Participants are not shown which. */
  marked?: number;
};

/** Participants get `description`, so it names no method, policy or marked frame. */
export type Animation = {
  clips: readonly Clip[];
  perSecond: number;
  description: string;
  /** How to read what is drawn on the boards. */
  key?: Panels;
};

/** How long the last frame of a clip stays, beyond its own time. */
export const CLIP_PAUSE_MS = 900;

/** How an animation's frames, each `width` × `height`, lie on its sheets: row by row, one clip straight after another. */
export type SheetLayout = {
  width: number;
  height: number;
  columns: number;
  perSheet: number;
  /** The number of frames in each clip. */
  lengths: number[];
  perSecond: number;
};
