// The browser loads this file, so it imports nothing.

export const ACTIONS = [
  "play",
  "pause",
  "seek",
  "step",
  "replay",
  "end",
  "slide",
  "open",
  "enlarge",
  "close",
  "leave",
  "limit",
] as const;

export type Action = (typeof ACTIONS)[number];

/** One thing done on a screen. `stimulus` is its place there as shown, and `atMs` counts from the screen's first showing. */
export type StimulusEvent = { action: Action; atMs: number; stimulus?: number; value?: number };

export const MOST_EVENTS = 500;

/** Past the limit, there is this much room for those on which a budget, Next or a time depends. */
export const SPARE_EVENTS = 50;
