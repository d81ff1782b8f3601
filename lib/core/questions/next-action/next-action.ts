import { sum } from "simple-statistics";
import { z } from "zod";
import { UserError } from "#explainers/user-error.ts";
import { line } from "../../common/fields.ts";
import { suggest } from "../../common/suggest.ts";
import { questionType } from "../question-type.ts";
import { commonFields, creditField, unsureField } from "../shared/fields.ts";
import { offer, oneOf } from "../shared/one-of.ts";

export const nextAction = questionType({
  ...oneOf,
  schema: z.strictObject({
    type: z
      .literal("next-action")
      .describe("Shows a board, and asks what the item's policy does there. It scores itself."),
    ...commonFields,
    from: z.enum(["new-start", "same-start"]).default("new-start").meta({
      title: "The board comes from",
      description:
        "Whether the board comes from a start of its own, or from the item's, where the explanation may show the answer.",
    }),
    after: z.int().min(0).max(1000).optional().meta({
      placeholder: "3; in a recording, any",
      title: "Moves before the board",
      description:
        "How many moves the policy plays from that start: 3 by default. In a recording, the default is a moment of a held-out episode at which the agent's choice was clear, with each action asked about in turn.",
    }),
    hideFeatures: z.boolean().optional().meta({
      title: "Hide the features' values",
      description:
        "Leaves out the features' values, which are otherwise listed under the picture of a recording or a model file.",
    }),
    actionNames: z
      .record(z.string(), line)
      .default({})
      .describe("What participants call each action, by the game's name for it."),
    unsure: unsureField,
    credit: creditField,
  }),
  title: "Next action",
  starter: { prompt: "What does the player do next?" },
  board: ({ from, after, hideFeatures }) => ({ fromItem: from === "same-start", after, hideFeatures }),
  form({ actionNames, unsure }, { decision }) {
    if (!decision) throw new UserError("A next-action question needs a `policy` on every item.");
    const stranger = Object.keys(actionNames).find((action) => !decision.actions.includes(action));
    if (stranger)
      throw new UserError(`The game has no action "${stranger}". ${suggest(stranger, decision.actions)}`);
    const wording = decision.legal.map((action) =>
      Object.hasOwn(actionNames, action) ? actionNames[action] : action,
    );
    return { ...offer(wording, decision.legal, unsure), expected: decision.taken };
  },
  reword({ control, values = [], unsure }, say) {
    const isGames = (option: string, index: number): boolean => option === values[index] && option !== unsure;
    const options = control.options.map((option, index) => (isGames(option, index) ? say(option) : option));
    return { control: { ...control, options } };
  },
  // The policy, not the researcher, picks the action, so only a key that rewards one fixed guess is doubted.
  isKeyUnbalanced: (counts) => Math.max(...counts) > Math.max(2, sum(counts) / 2),
});
