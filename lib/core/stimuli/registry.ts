import { z } from "zod";
import { board } from "./board/board.ts";
import type { Clips } from "./explanation/clips.ts";
import { explanation } from "./explanation/explanation.ts";
import type { Wanted } from "./explanation/fields.ts";
import { file } from "./file/file.ts";
import { frames } from "./frames/frames.ts";
import { assetUrl } from "./media/asset-url.ts";
import { type Media, mediaView } from "./media/view.ts";
import type { Readable } from "./panels/stored-panels.ts";
import { passage } from "./passage/passage.ts";
import type { StimulusKind } from "./stimulus-kind.ts";
import { table } from "./table/table.ts";

/** If a side asks for two, the later one holds. */
const kinds = [board, explanation, passage, table, frames, file];

type Listed = (typeof kinds)[number];
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The keys of an item, or of a side of its pair, that ask for a stimulus. */
export const stimulusFields = Object.fromEntries(
  // A key that kinds share stands where the last has it.
  [...new Map(kinds.flatMap(({ fields }) => Object.entries(fields)).reverse())].reverse(),
) as Merged<Listed["fields"]>;

export type Keys = z.output<z.ZodObject<typeof stimulusFields>>;

/** How a stimulus of any kind stands on its screen. */
export type Placing = {
  name?: string;
  caption?: string;
  /** The words of the button that shows it. */
  onRequest?: string;
  mustWatch?: boolean;
  /** A question's control shows it. It then comes last. */
  inQuestion?: boolean;
};

type BuiltBy<Kind> = Kind extends { view: { of(stimulus: infer Built): unknown } } ? Built : never;
export type Stimulus = BuiltBy<Listed> & Placing;
export type PlannedStimulus = (Stimulus | Wanted) & Placing;

type ViewSchema = Listed["view"]["schema"];

const placingView = z.object({
  caption: z.string().optional(),
  onRequest: z.string().optional(),
  mustWatch: z.boolean().optional(),
  /** In place of the study's. */
  legend: z.array(z.object({ url: z.string(), caption: z.string() })).optional(),
  /** A question is about this board, which stands with it. */
  isAsked: z.boolean().optional(),
});

export type StimulusView = z.output<ViewSchema> & z.output<typeof placingView>;

export const stimulusViewSchema = z.discriminatedUnion(
  "kind",
  [...new Set(kinds.map(({ view }) => view.schema))].map((schema) =>
    (schema as z.ZodObject).extend(placingView.shape),
  ) as unknown as [z.ZodObject],
) as unknown as z.ZodType<StimulusView>;

type AnyKind = StimulusKind<typeof stimulusFields, Stimulus, ViewSchema>;

const listed = kinds as unknown as AnyKind[];

export function kindOf({ origin }: PlannedStimulus): AnyKind {
  return listed.find(({ kind }) => kind === origin.kind) as AnyKind;
}

export function kindAskedBy(side: Keys): AnyKind | undefined {
  return listed.findLast((kind) => kind.nameOf(side) !== undefined);
}

export function viewOf(stimulus: Stimulus): StimulusView {
  const { caption, onRequest, mustWatch, origin } = stimulus;
  const { legend, panels } = readableOf(stimulus);
  return {
    ...kindOf(stimulus).view.of(stimulus),
    caption,
    onRequest,
    mustWatch,
    legend: legend?.map((entry) => ({ url: assetUrl(entry.hash), caption: entry.caption })),
    isAsked: panels && origin.kind === "board" ? true : undefined,
  };
}

/** An explanation has neither until it is drawn. */
export function readableOf(stimulus: PlannedStimulus): Readable {
  const { legend, panels } = stimulus as Readable;
  return { legend, panels };
}

/** Its pictures and videos. An explanation has none until it is drawn. */
export function mediaOf(stimulus: PlannedStimulus): Media[] {
  const kind = kindOf(stimulus);
  return kind.view.media(stimulus as Stimulus).filter(({ hash }) => hash !== undefined);
}

export function isVideo(stimulus: PlannedStimulus): boolean {
  return mediaOf(stimulus).some(({ mediaType }) => mediaType.startsWith("video/"));
}

/** An explanation has none until it is drawn. */
export function clipsOf(stimulus: PlannedStimulus): Clips | undefined {
  return "clips" in stimulus ? stimulus.clips : undefined;
}

export function isAnimation(stimulus: PlannedStimulus): boolean {
  return clipsOf(stimulus) !== undefined || ("isAnimated" in stimulus && stimulus.isAnimated === true);
}

/** Whether it plays, and so has an end. */
export function isMoving(stimulus: PlannedStimulus): boolean {
  return isVideo(stimulus) || isAnimation(stimulus);
}

export function isOnePicture(stimulus: PlannedStimulus): boolean {
  const { kind, view } = kindOf(stimulus);
  return (view === mediaView || kind === "explanation" || kind === "board") && !isMoving(stimulus);
}

/** What its method had to estimate, for researchers. */
export function estimatedIn(stimulus: PlannedStimulus): string[] {
  return ("estimated" in stimulus && stimulus.estimated) || [];
}

/** Equal for two stimuli that show the same. */
export function contentOf(stimulus: PlannedStimulus): string {
  return "html" in stimulus
    ? stimulus.html
    : mediaOf(stimulus)
        .map(({ hash }) => hash)
        .join();
}
