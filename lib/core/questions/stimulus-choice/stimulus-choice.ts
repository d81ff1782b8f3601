import { z } from "zod";
import { UserError } from "#explainers/user-error.ts";
import { questionType } from "../question-type.ts";
import { answerField, commonFields, creditField, unsureField } from "../shared/fields.ts";
import { offer } from "../shared/one-of.ts";
import { oneSide } from "../shared/one-side.ts";

export const stimulusChoice = questionType({
  ...oneSide,
  schema: z.strictObject({
    type: z.literal("stimulus-choice").describe("One of the item's `pair` or `sides`."),
    ...commonFields,
    unsure: unsureField,
    answer: answerField,
    credit: creditField,
  }),
  title: "Choice of a picture",
  starter: { prompt: "Which is better?" },
  form({ unsure }, { sides }) {
    if (!sides) throw new UserError("A stimulus-choice question needs a `pair` or `sides` on every item.");
    return offer(sides.captions, sides.names, unsure);
  },
});
