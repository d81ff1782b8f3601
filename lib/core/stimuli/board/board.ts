import { type Media, mediaView } from "../media/view.ts";
import type { Readable } from "../panels/stored-panels.ts";
import { panelsSchema, panelsView } from "../panels/view.ts";
import type { StimulusKind } from "../stimulus-kind.ts";

export type Board = Media & Readable & { caption: string; origin: { kind: "board"; game: string } };

/** One state of a game, or an entry of its legend. No item asks for it: a question does, with `planDecision`. */
export const board: StimulusKind<Record<never, never>, Board, typeof panelsSchema> = {
  kind: "board",
  fields: {},
  nameOf: () => undefined,
  view: { schema: panelsSchema, of: panelsView, media: mediaView.media },
  describe: ({ game }) => `A board of ${game}`,
  showsGame: true,
};
