import { z } from "zod";
import { UserError } from "#explainers/user-error.ts";
import { line } from "../../common/fields.ts";
import type { Given } from "../answer.ts";
import type { Form } from "../question-type.ts";
import { questionType } from "../question-type.ts";
import { answerField, commonFields, creditField } from "../shared/fields.ts";
import { readNumberKey, scoreNumber } from "../shared/keys.ts";
import { wrongAmong } from "../shared/wrong-answers.ts";
import { findFault } from "./find-fault.ts";

const control = z.object({
  kind: z.literal("number"),
  min: z.number().optional(),
  max: z.number().optional(),
  whole: z.boolean(),
  unit: z.string().optional(),
});

function store(given: Given, form: Form<z.output<typeof control>>): string | undefined {
  return findFault(given, form.control) ? undefined : String(given);
}

export const numberEntry = questionType({
  schema: z.strictObject({
    type: z.literal("number").describe("A typed number."),
    ...commonFields,
    min: z.number().optional().meta({ title: "Lowest", description: "The lowest allowed." }),
    max: z.number().optional().meta({ title: "Highest", description: "The highest allowed." }),
    whole: z
      .boolean()
      .default(false)
      .meta({ title: "Whole numbers only", description: "Allows whole numbers only." }),
    unit: line.optional().meta({ title: "Unit", description: "Shown after the box." }),
    answer: answerField,
    credit: creditField,
  }),
  title: "Number",
  starter: { prompt: "How many?", min: 0, whole: true },
  control,
  measured: "number",
  form({ min, max, whole, unit }) {
    const lowest = whole ? Math.ceil(min ?? -Infinity) : (min ?? -Infinity);
    if (lowest > (max ?? Infinity))
      throw new UserError("No number that is allowed lies between `min` and `max`.");
    return { control: { kind: "number" as const, min, max, whole, unit } };
  },
  store,
  readKey: (key, form) => readNumberKey(key, (number) => store(number, form)),
  score: scoreNumber,
  holds: "number",
  limits: (limits) => limits,
  invent(form, { random }) {
    const { min, max, whole } = form.control;
    const low = min ?? Math.min(0, (max ?? 100) - 100);
    const high = max ?? low + 100;
    const [first, last] = whole ? [Math.ceil(low), Math.floor(high)] : [low, high];
    const numbers = Array.from({ length: 21 }, (_, step) => {
      const value = first + ((last - first) * step) / 20;
      const rounded = whole ? Math.round(value) : Number(value.toPrecision(12));
      return String(Math.min(last, Math.max(first, rounded)));
    });
    return random.pick(wrongAmong(numbers, form));
  },
});
