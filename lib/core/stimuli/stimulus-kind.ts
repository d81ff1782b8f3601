import type { z } from "zod";
import type { Path } from "../common/problem.ts";
import type { Media, mediaView } from "./media/view.ts";
import type { panelsSchema } from "./panels/view.ts";
import type { Workbench } from "./workbench.ts";

/** Where a stimulus is asked for: an item, or one side of its pair. `condition` is the one that it is drawn for. */
export type Request<Keys> = {
  side: Keys;
  path: Path;
  condition?: { method?: string; options?: Record<string, unknown>; path: Path };
};

export type StimulusMaker<Keys, Built, Planned = Built, Building = never> = {
  /** Quick, since a check runs it. Leaves its mistakes on the workbench. */
  plan(request: Request<Keys>, bench: Workbench): Promise<Planned | undefined>;
  /** The slow part, at publishing: builds all that were planned, in their order. */
  build?(planned: Planned[], bench: Workbench, building: Building): Promise<Built[]>;
};

/** All that is known of one kind of stimulus. Versions store what it builds: add to that, never change it. */
export type StimulusKind<
  Fields extends z.ZodRawShape,
  Built extends { origin: { kind: string } },
  View extends z.ZodObject,
> = {
  kind: Built["origin"]["kind"];
  /** Its keys on an item, or on a side of a pair. */
  fields: Fields;
  /** Names the item in results, or is "" if it cannot. Nothing if the side does not ask for this kind. */
  nameOf(side: z.output<z.ZodObject<Fields>>): string | undefined;
  /** Absent if `make-stimuli.ts` has its maker, or no item asks for it. */
  plan?: StimulusMaker<z.output<z.ZodObject<Fields>>, Built>["plan"];
  /** All that the browser may see of it. The view's `kind` picks the component, and `media` lists its pictures and videos. Any kind may show as one picture, or as panels. */
  view: {
    schema: View;
    of(stimulus: Built): z.output<View | typeof mediaView.schema | typeof panelsSchema>;
    media(stimulus: Built): Media[];
  };
  /** For researchers: where it came from. */
  describe(origin: Built["origin"]): string;
  /** Whether it shows a game, whose legend then stands under it. */
  showsGame: boolean;
};
