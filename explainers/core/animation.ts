import type { Picture } from "./picture.ts";

export type Clip = {
  /** In order of play, each drawn when it is called. All the frames of an animation have one size, and none is marked. */
  frames: readonly (() => Picture)[];
  /** The frame that the clip was chosen for, if any. Participants are not shown which. */
  marked?: number;
};

/** Participants get `description`, so it names no method, policy or marked frame. */
export type Animation = { clips: readonly Clip[]; perSecond: number; description: string };
