import { z } from "zod";
import { altField } from "../media/alt-field.ts";
import type { Media } from "../media/view.ts";
import type { Readable } from "../panels/stored-panels.ts";
import type { Clips } from "./clips.ts";

export const NO_METHOD = "none";

export const methodFields = {
  method: z
    .string()
    .toLowerCase()
    .optional()
    .describe(
      "The method that draws generated stimuli, such as ssx, viper or rollout; `none` shows no picture.",
    ),
  options: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("The method's options: the flags of `xrl explain METHOD --help`, in camelCase."),
};

export const fields = {
  policy: z
    .string()
    .toLowerCase()
    .optional()
    .describe("The policy to explain: one of the game's, or the id of one of the `agents`."),
  start: z
    .int()
    .min(0)
    .max(1_000_000)
    .default(1)
    .describe(
      "The number of the start state. One number is the same state for every policy and method. In a recording it is an episode, and in a model file with no `starts` a state's index.",
    ),
  game: z.string().toLowerCase().optional().describe("The game, if not the study's."),
  ...methodFields,
  alt: altField,
};

export type Keys = z.output<z.ZodObject<typeof fields>>;

export type ExplanationOrigin = {
  kind: "explanation";
  game: string;
  policy: string;
  /** Of one of the study's own agents, whose id is then the `policy`. */
  file?: string;
  start: number;
  method: string;
  options: Record<string, unknown>;
  /** How the board of the screen's next-action question is reached, if the method draws for it. */
  asked?: { start: number; fromItem: boolean; after?: number };
};

/** An explanation is slow to draw, so a plan only says which one is wanted. */
export type Wanted = { origin: ExplanationOrigin; alt?: string; isAnimated?: true };

/** With `clips` or `panels`, the picture stands for them in exports and on researchers' pages. Participants never get `estimated`. */
export type Drawn = Media & Readable & { origin: ExplanationOrigin; estimated?: string[]; clips?: Clips };
