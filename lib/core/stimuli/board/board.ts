import { type Media, mediaView } from "../media/view.ts";
import type { StimulusKind } from "../stimulus-kind.ts";

export type Board = Media & { caption: string; origin: { kind: "board"; game: string } };

/** One state of a game, or an entry of its legend. No item asks for it: a question does, with `planDecision`. */
export const board: StimulusKind<Record<never, never>, Board, typeof mediaView.schema> = {
  kind: "board",
  fields: {},
  nameOf: () => undefined,
  view: mediaView,
  describe: ({ game }) => `A board of ${game}`,
  showsGame: true,
};
