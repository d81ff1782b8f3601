import type { z } from "zod";
import type { Answering } from "../question-type.ts";
import { oneOf, valuesOf } from "./one-of.ts";

type Control = z.output<typeof oneOf.control>;

/** A choice among a screen's sides, which follows them when they change places. */
export const oneSide: typeof oneOf & Pick<Answering<Control>, "reorderSides"> = {
  ...oneOf,
  reorderSides: (form, order) => ({
    ...form,
    values: valuesOf(form).map((value, place, values) => values[order[place]] ?? value),
  }),
};
