import { z } from "zod";
import { identifier, line } from "../../common/fields.ts";
import { questionType } from "../question-type.ts";
import { commonFields } from "../shared/fields.ts";
import { labelsField, onPoints, pointsField, reversedField, scaleField, scaleOf } from "../shared/scale.ts";

/** The first row has the `heading`. */
const control = z.object({
  kind: z.literal("matrix"),
  labels: z.array(z.string()),
  heading: z.string().optional(),
});

const row = z.strictObject({
  id: identifier.describe("Names the row's measure in results."),
  name: commonFields.name,
  prompt: line.meta({ title: "Statement", description: "What is rated, as plain text." }),
  reversed: reversedField,
});

/** Each row is asked, stored and analysed as a rating of its own. */
export const matrix = questionType({
  ...onPoints<z.output<typeof control>>(),
  schema: z.strictObject({
    type: z.literal("matrix").describe("Several statements, rated on one scale."),
    ...commonFields,
    rows: z.array(row).min(1).max(50).meta({ title: "Rows", description: "The statements, in order." }),
    points: pointsField,
    labels: labelsField("Strongly disagree", "Strongly agree"),
    scale: scaleField,
  }),
  title: "Matrix of ratings",
  starter: {
    prompt: "How far do you agree?",
    rows: [
      { id: "easy", prompt: "It was easy to read." },
      { id: "useful", prompt: "It helped me." },
    ],
  },
  control,
  measured: "rating",
  expand: (question) =>
    question.rows.map((own, place) => ({
      ...question,
      ...own,
      name: own.name ?? (question.name && `${question.name}: ${own.prompt}`),
      rows: [own],
      heading: place === 0 ? question.prompt : undefined,
    })),
  form(question) {
    const { labels, points, scale, rows } = question;
    const heading = "heading" in question ? (question.heading as string | undefined) : undefined;
    const form = scaleOf(labels, points);
    return {
      ...form,
      control: { ...form.control, kind: "matrix" as const, heading },
      scale,
      reversed: rows[0].reversed,
    };
  },
});
