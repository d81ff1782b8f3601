import { z } from "zod";
import { CLIP_PAUSE_MS, type SheetLayout } from "#explainers/core/animation.ts";
import { counted } from "../../common/collections.ts";
import { assetUrl } from "../media/asset-url.ts";
import type { Media } from "../media/view.ts";

/** An animation, as a version stores it. `shownWidth` is that of its game's boards in panels. */
export type Clips = SheetLayout & { shownWidth?: number; sheets: Omit<Media, "alt">[] };

export const clipsSchema = z.object({
  kind: z.literal("clips"),
  urls: z.array(z.string()),
  width: z.number(),
  height: z.number(),
  shownWidth: z.number().optional(),
  columns: z.number(),
  perSheet: z.number(),
  lengths: z.array(z.number()),
  perSecond: z.number(),
  alt: z.string(),
  /** How to read the frames, as panels. */
  html: z.string().optional(),
});

export function clipsView({ sheets, ...layout }: Clips, alt: string): z.output<typeof clipsSchema> {
  return { kind: "clips", urls: sheets.map(({ hash }) => assetUrl(hash)), ...layout, alt };
}

function framesIn({ lengths }: SheetLayout): number {
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** To play it once. */
export function secondsOf(clips: SheetLayout): number {
  return framesIn(clips) / clips.perSecond + ((clips.lengths.length - 1) * CLIP_PAUSE_MS) / 1000;
}

export function describeClips(clips: SheetLayout): string {
  const { lengths, perSecond } = clips;
  return `An animation of ${counted(lengths.length, "clip")}, with ${counted(framesIn(clips), "frame")} in all, at ${Number(perSecond.toFixed(2))} a second.`;
}
