import { z } from "zod";
import { UserError } from "#explainers/user-error.ts";
import { answerKey, identifier, line } from "../../common/fields.ts";
import { whenSchema } from "../../common/when.ts";
import { SEPARATOR } from "../answer.ts";

// A key's `title` is its label in the editor, and `placeholder` says there what its absence means.

export const commonFields = {
  id: identifier.describe("Names the measure in the plan and in exports."),
  name: line.optional().meta({
    title: "Name in results",
    description: "What results, charts and the report call it. Participants never see it.",
  }),
  prompt: line.meta({ title: "Prompt", description: "The question, as plain text." }),
  optional: z
    .boolean()
    .default(false)
    .meta({ title: "May be skipped", description: "Lets the participant skip it." }),
  when: whenSchema.optional().describe("It is asked only if this holds."),
};

export const answerField = answerKey
  .optional()
  .describe("The right answer, if it is the same for every item. A question without one is not scored.");

export const creditField = z
  .union([z.number().min(-1e6).max(1e6), z.record(line, z.number().min(-1e6).max(1e6))], {
    error: "Give a number, or a number for each option, such as { Ghost: 1, Wall: -1 }",
  })
  .optional()
  .describe("What the right answer earns; or what each option does; or, for a number, `{ within, worth }`.");

export const optionsField = z
  .array(line)
  .min(2)
  .max(50)
  .refine(
    (options) => new Set(options.map((option) => option.toLowerCase())).size === options.length,
    "An option is listed twice",
  )
  .meta({ title: "Options", description: "The options, in order." });

export const unsureField = line.optional().meta({
  title: "Option for “cannot tell”",
  placeholder: "None",
  description: 'The option that means "I cannot tell", which results show apart.',
});

/** For a type that stores several options as one text. */
export function requireJoinable(options: string[]): void {
  if (options.some((option) => option.includes(SEPARATOR.trim())))
    throw new UserError('An option holds "|", which separates the chosen options in the export.');
}
