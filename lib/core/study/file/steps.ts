import { z } from "zod";
import { cueField } from "../../common/cues.ts";
import { factorsField } from "../../common/factors.ts";
import { answerKey, identifier, line, markdown } from "../../common/fields.ts";
import type { Strings } from "../../common/strings.ts";
import { whenSchema } from "../../common/when.ts";
import { expand, type QuestionDefinition, questionSchema } from "../../questions/registry.ts";
import { creditField } from "../../questions/shared/fields.ts";
import { stimulusFields } from "../../stimuli/registry.ts";
import { PURPOSES } from "./purposes.ts";

export const MAX_QUESTIONS = 2000;

const mustWatch = z.boolean().optional().meta({
  title: "Must be watched to the end",
  description: "Next waits until this video or animation has played to its end.",
});

/** Of sides that have no `name`. */
export const SIDE_NAMES = ["first", "second", "third", "fourth", "fifth", "sixth"];

const sideSchema = z.strictObject({
  ...stimulusFields,
  name: line.optional().describe("What the export calls this side: `first`, `second` and so on by default."),
  mustWatch,
});

export const namedSchema = z.strictObject({
  name: identifier.describe("What stages, activities and the export call it. Participants never see it."),
  ...stimulusFields,
  caption: line.optional().meta({ title: "Caption", description: "Stands above it." }),
  onRequest: line.optional().meta({
    title: "Button that shows it",
    placeholder: "Always shown",
    description: "It stays behind a button with these words.",
  }),
  mustWatch,
  when: whenSchema.optional().describe("It is shown only where these tests of factors hold."),
});

const seconds = z.number().positive().max(86_400).optional();

const timeFields = {
  timeLimit: seconds.meta({
    title: "Time limit (s)",
    placeholder: "None",
    description: "Seconds after which a screen is sent as it stands.",
  }),
  leastTime: seconds.meta({
    title: "Least time before Next (s)",
    placeholder: "None",
    description: "Seconds before which a screen cannot be left.",
  }),
};

export const stageSchema = z.strictObject({
  id: identifier.describe("Names the stage in results."),
  title: line
    .optional()
    .meta({ title: "Heading", placeholder: "The step's", description: "Replaces the step's heading." }),
  text: markdown.optional().describe("Markdown, shown after the step's and the item's."),
  show: z.array(identifier).max(50).default([]).describe("The names of the item's `stimuli` that it shows."),
  ask: z.array(identifier).max(50).default([]).describe("The ids of the step's questions that it asks."),
  when: whenSchema.optional().describe("It is shown only if this holds."),
  ...timeFields,
});

const itemSchema = z.strictObject({
  from: line
    .optional()
    .describe(
      "A CSV file. The entry stands for one item for each row, and `{column}` in any of its texts is that row's cell.",
    ),
  id: identifier
    .optional()
    .describe("Names the item in results. By default it is made from the policy and start, or the file."),
  condition: identifier
    .optional()
    .describe("The only condition that has this item. Without it, every condition does."),
  factors: factorsField,
  ...stimulusFields,
  mustWatch,
  count: z
    .int()
    .min(1)
    .max(MAX_QUESTIONS)
    .default(1)
    .describe("Makes this many items, from consecutive starts."),
  matchOn: cueField
    .optional()
    .describe(
      "A cue, as `xrl study audit` names it. The step's items that have this take starts at which the cue is equal, in place of consecutive ones.",
    ),
  pair: z
    .array(sideSchema)
    .length(2)
    .optional()
    .describe(
      "Two stimuli. If the step asks a `stimulus-choice` or `earns-more`, their sides are drawn for each participant, and the export's `swapped` column says how; otherwise they stand as written. With `count`, both starts advance.",
    ),
  sides: z
    .array(sideSchema)
    .min(2)
    .max(6)
    .optional()
    .describe(
      "Stimuli side by side, in an order that is drawn for each participant and exported as `sides`.",
    ),
  stimuli: z.array(namedSchema).max(20).optional().describe("Further stimuli, each with a `name`."),
  text: markdown.optional().describe("Markdown, shown after the step's text."),
  answer: answerKey.optional().describe("The right answer to the step's first question."),
  answers: z.record(identifier, answerKey).optional().describe("Right answers, by question id."),
  advice: answerKey.optional().meta({
    title: "Advised answer",
    description:
      "The answer to the step's first question that the item advises, for measures of agreement and reliance. It shows nothing.",
  }),
  credit: creditField.describe("The `credit` of the step's first question, for this item."),
  credits: z.record(identifier, creditField.unwrap()).optional().describe("The same, by question id."),
  feedback: markdown.optional().describe("Markdown, shown once a training question is answered."),
});

export const stepSchema = z.strictObject({
  id: identifier.describe("Names the step in results."),
  title: line.describe(
    "The heading. Here and in the step's text, prompts and feedback, `{label}` is the condition's label.",
  ),
  text: markdown.optional().describe("Markdown."),
  purpose: z
    .enum(PURPOSES)
    .default("task")
    .describe(
      "`task` answers are the results. `training` gives feedback. `comprehension` must be passed to go on. `attention` is scored silently.",
    ),
  questions: z
    .array(questionSchema)
    .max(50)
    .default([])
    .describe("Asked together, on each of the step's screens."),
  include: line
    .optional()
    .describe("A questionnaire in a file of its own, whose questions follow the step's."),
  citation: line
    .optional()
    .describe("Where the step's questions come from, for the report. An `include` brings its own."),
  items: z.array(itemSchema).min(1).optional().describe("What to show: one screen for each item."),
  factors: factorsField,
  when: whenSchema.optional().describe("Its screens are shown only if this holds."),
  screenOut: whenSchema
    .optional()
    .describe("If this holds once a screen is answered, the study ends at `screenedOut`."),
  stages: z
    .array(stageSchema)
    .min(1)
    .max(10)
    .optional()
    .describe("The screens through which each item unfolds. Each is locked before the next is sent."),
  ...timeFields,
  showPoints: z.boolean().optional().meta({
    title: "Tell the points after each answer",
    description: "Tells the credit earned, and the total, after each screen that can earn any.",
  }),
  budget: z.int().min(1).max(20).optional().meta({
    title: "Most things opened on request",
    placeholder: "All",
    description: "How many stimuli with `onRequest` may be opened on one screen.",
  }),
  counterbalance: z.boolean().optional().meta({
    title: "Show each item in only one condition, in turn",
    description:
      "Each participant sees each item once, and which condition it is in rotates over participants.",
  }),
  perCondition: z
    .boolean()
    .optional()
    .describe(
      "Whether the step is repeated for each of the participant's conditions. By default it is, if it has items.",
    ),
  shuffle: z
    .boolean()
    .default(false)
    .describe(
      "Draws the order of the screens for each participant. Without it, items come as written, one condition after another.",
    ),
  sample: z
    .int()
    .min(1)
    .optional()
    .describe(
      "Shows only this many of each condition's items, drawn for each participant, evenly over the right answers.",
    ),
  among: identifier
    .optional()
    .describe("Puts this step's screens at random places among another step's, as suits an attention check."),
  tries: z.int().min(1).max(10).default(2).describe("Tries at a comprehension check."),
  feedback: markdown
    .optional()
    .describe("Markdown, shown once a training question is answered, if the item has none."),
  instructions: z
    .boolean()
    .default(false)
    .describe("Keeps this page's text and pictures at hand on later screens."),
  legend: z
    .boolean()
    .optional()
    .describe("Shows the game's legend. By default it stands under generated stimuli and instructions."),
});

export type Step = z.output<typeof stepSchema>;
export type Item = z.output<typeof itemSchema>;
export type Side = z.output<typeof sideSchema>;

export type Stage = z.output<typeof stageSchema>;

/** A step's questions as they are asked. `index` is the place in the file of the one that each comes from. */
export function questionsOf(step: Step, strings: Strings): { question: QuestionDefinition; index: number }[] {
  return step.questions.flatMap((typed, index) =>
    expand(typed, strings).map((question) => ({ question, index })),
  );
}

/** The id under which a stage stores one of the step's questions: its own only in the last stage that asks it. */
export function idInStage(
  { stages = [], questions }: Step,
  stage: Stage,
  asked: { question: { id: string }; index: number },
): string {
  const last = stages.findLast(({ ask }) => ask.includes(questions[asked.index].id));
  return stage === last ? asked.question.id : `${asked.question.id}-${stage.id}`;
}

export function isPerCondition(step: Step): boolean {
  return step.perCondition ?? step.items !== undefined;
}
