import type { z } from "zod";

const KINDS: Record<string, string> = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of named values",
  record: "a set of named values",
};

const UNITS: Record<string, string> = { string: "characters", array: "entries" };

function bounded(origin: string, bound: string): string {
  return origin in UNITS ? `It must have ${bound} ${UNITS[origin]}` : `It must be ${bound}`;
}

/** Zod's messages in plain words, for a sentence that has just named the option or field. */
export const plainIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return "It is missing";
  switch (issue.code) {
    case "invalid_type":
      return `It must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `It must be ${issue.values.length > 1 ? "one of: " : ""}${issue.values.map(String).join(", ")}`;
    case "too_small":
      return bounded(
        issue.origin,
        `${issue.exact ? "exactly" : issue.inclusive ? "at least" : "over"} ${issue.minimum}`,
      );
    case "too_big":
      return bounded(
        issue.origin,
        `${issue.exact ? "exactly" : issue.inclusive ? "at most" : "under"} ${issue.maximum}`,
      );
    case "not_multiple_of":
      return `It must be a multiple of ${issue.divisor}`;
    case "unrecognized_keys":
      return `There is no ${issue.keys.map((key) => `"${key}"`).join(" or ")}`;
    case "invalid_union": {
      const ways = issue.errors.map(([{ message }]) => message.replace(/^It must (be )?/, ""));
      return ways.length > 0 ? `It must be ${[...new Set(ways)].join(", or ")}` : "It is none of the choices";
    }
    default:
      return "It does not have the right form";
  }
};
