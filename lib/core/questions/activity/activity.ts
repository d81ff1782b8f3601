import { z } from "zod";
import { UserError } from "#explainers/user-error.ts";
import type { Action, StimulusEvent } from "../../common/activity.ts";
import { identifier, line } from "../../common/fields.ts";
import { questionType } from "../question-type.ts";
import { commonFields } from "../shared/fields.ts";

/** What ends each thing that lasts, beside leaving the screen. */
const STOPS: Record<string, Action[]> = { play: ["pause", "end"], enlarge: ["close"], open: [] };

/** Summed over the stimuli, each of which may be going at once. */
function secondsOf(start: string, events: StimulusEvent[]): number {
  const since = new Map<number | undefined, number>();
  let total = 0;
  for (const { action, stimulus, atMs } of events) {
    if (action === start && !since.has(stimulus)) since.set(stimulus, atMs);
    for (const [going, from] of since) {
      if (action !== "leave" && !(going === stimulus && STOPS[start].includes(action))) continue;
      total += Math.max(0, atMs - from);
      since.delete(going);
    }
  }
  return total / 1000;
}

export const activity = questionType({
  schema: z.strictObject({
    type: z
      .literal("activity")
      .describe("No question: a count or a time of what was done with the screen's stimuli."),
    id: commonFields.id,
    name: commonFields.name,
    prompt: line
      .default("What was done with the stimuli")
      .meta({ title: "Description in the codebook", description: "Describes it in the codebook." }),
    count: z
      .enum(["play", "pause", "seek", "step", "replay", "end", "slide", "open", "enlarge"])
      .optional()
      .meta({ title: "Count each", description: "The action to count." }),
    seconds: z
      .enum(["play", "open", "enlarge"])
      .optional()
      .meta({ title: "Or time each", description: "The action whose seconds to sum." }),
    of: identifier.optional().meta({
      title: "Only of the stimulus",
      placeholder: "Any",
      description: "The `name` of the one stimulus to follow.",
    }),
    when: commonFields.when,
  }),
  title: "Activity (not shown)",
  starter: { count: "enlarge" as const },
  control: z.object({ kind: z.literal("none") }),
  measured: "number",
  form({ count, seconds, of }) {
    if ((count === undefined) === (seconds === undefined))
      throw new UserError("Give either `count` or `seconds`.");
    return { control: { kind: "none" as const }, tally: { count, seconds, of } };
  },
  tally({ tally: { count, seconds = "", of } = {} }, events, names) {
    const own = events.filter(({ stimulus }) => !of || stimulus === undefined || names[stimulus] === of);
    return String(count ? own.filter(({ action }) => action === count).length : secondsOf(seconds, own));
  },
  limits: () => ({ min: 0 }),
  store: () => undefined,
  readKey() {
    throw new UserError("An activity cannot be scored.");
  },
  invent: () => "0",
});
