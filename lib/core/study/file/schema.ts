import { z } from "zod";
import { acceptedCueSchema } from "../../common/cues.ts";
import { factorsField } from "../../common/factors.ts";
import { identifier, line, markdown } from "../../common/fields.ts";
import { stringsSchema } from "../../common/strings.ts";
import { wordFields } from "../../questions/registry.ts";
import { agentSchema } from "../../stimuli/agent-fields.ts";
import { methodFields } from "../../stimuli/explanation/fields.ts";
import { analysisPlanSchema } from "./analysis-plan.ts";
import { endingsSchema } from "./endings.ts";
import { recruitmentSchema } from "./recruitment.ts";
import { stepSchema } from "./steps.ts";

export const STUDY_FORMAT = "xrl-study/1";

export const MOST_CONDITIONS = 26;

const conditionSchema = z.strictObject({
  id: identifier.describe("Names the condition in results. Participants never see it."),
  name: line.optional().describe("Its name in charts. Participants never see it."),
  factors: factorsField,
  ...methodFields,
  guide: markdown
    .optional()
    .describe("How to read this condition's stimuli, in Markdown: open in training, and at hand afterwards."),
});

const groupSchema = z.strictObject({
  id: identifier.describe("Names the group in results."),
  conditions: z.array(identifier).min(1).describe("The conditions that its participants see."),
});

const designSchema = z.strictObject({
  type: z
    .enum(["within", "between", "mixed"])
    .default("within")
    .describe("A participant sees every condition, one of them, or those of one group."),
  groups: z.array(groupSchema).min(2).max(100).optional().describe("The groups of a mixed design."),
  order: z
    .enum(["interleaved", "blocked"])
    .default("interleaved")
    .describe(
      "`interleaved` runs each step for all conditions before the next step: mixed at random if it has `shuffle: true`, and else one after another, in the order of their labels. `blocked` runs neighbouring per-condition steps for one condition, then the next, in a balanced Latin square.",
    ),
  labels: z
    .enum(["balanced", "fixed"])
    .default("balanced")
    .describe(
      "`balanced` gives each condition each label equally often. `fixed` gives the labels in the order of `conditions`.",
    ),
  labelNames: z
    .array(line)
    .optional()
    .describe("What participants call the conditions: Type A, Type B and so on by default."),
});

export const studyFileSchema = z.strictObject({
  $schema: z.string().optional().describe("Tells the editor of a JSON file where the schema is."),
  format: z.literal(STUDY_FORMAT).describe("The version of this format."),
  id: identifier.describe("The participants' link is /s/ and this."),
  title: line.describe("Participants see it."),
  language: z
    .string()
    .regex(/^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*$/, "Give a language tag such as en, de or pt-BR")
    .default("en")
    .describe("The language of the texts."),
  direction: z.enum(["ltr", "rtl"]).default("ltr").describe("The direction of the texts."),
  seed: z.int().min(0).default(1).describe("One seed gives the same generated stimuli."),
  game: z.string().toLowerCase().optional().describe("The game of generated stimuli."),
  legend: z.array(line).optional().describe("Replaces the captions of the game's legend, in order."),
  words: z
    .record(z.string(), z.string().trim().max(1000).nullable())
    .optional()
    .describe(
      "Replaces the phrases of generated stimuli, which `xrl study words` lists. `{1}` and `{2}` stand for their numbers.",
    ),
  boardScale: z
    .number()
    .min(1)
    .max(4)
    .optional()
    .describe("Shows every generated board so many times as wide, where the screen has room."),
  agents: z
    .array(agentSchema)
    .max(50)
    .optional()
    .describe("Your own agents: recordings, model files and networks."),
  conditions: z.array(conditionSchema).min(1).max(MOST_CONDITIONS).describe("What is compared."),
  design: designSchema.prefault({}).describe("Who sees which conditions, and in what order."),
  recruitment: recruitmentSchema.prefault({}).describe("Where participants come from, and how many."),
  consent: markdown.min(1).describe("What participants agree to, in Markdown."),
  steps: z.array(stepSchema).min(1).max(500).describe("The study, in order."),
  endings: endingsSchema.prefault({}).describe("The pages at which a visit can end."),
  strings: stringsSchema.extend(wordFields).prefault({}).describe("Replaces the survey's own words."),
  acceptedCues: z
    .array(acceptedCueSchema)
    .max(200)
    .optional()
    .describe("Findings of `xrl study audit` that may stay, each with its reason."),
  analysis: analysisPlanSchema.optional().describe("The analysis plan, frozen at publishing."),
});

export type StudyDefinition = z.output<typeof studyFileSchema>;
export type Condition = z.output<typeof conditionSchema>;
