import { z } from "zod";
import { UserError } from "#explainers/user-error.ts";
import { questionType } from "../question-type.ts";
import { commonFields, creditField, unsureField } from "../shared/fields.ts";
import { offer } from "../shared/one-of.ts";
import { oneSide } from "../shared/one-side.ts";

export const earnsMore = questionType({
  ...oneSide,
  schema: z.strictObject({
    type: z
      .literal("earns-more")
      .describe("Asks which agent of the item's `pair` or `sides` earns most reward. It scores itself."),
    ...commonFields,
    unsure: unsureField,
    credit: creditField,
  }),
  title: "Which agent earns more",
  starter: { prompt: "Which player scores more points?" },
  comparesEarnings: true,
  form({ unsure }, { sides, earnings }) {
    if (!sides || !earnings)
      throw new UserError(
        "An earns-more question needs a `pair` or `sides` on every item, each side with a `policy`.",
      );
    return {
      ...offer(sides.captions, sides.names, unsure),
      expected: sides.names[earnings.best],
      basis: earnings.basis,
    };
  },
});
