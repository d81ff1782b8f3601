import { z } from "zod";
import type { Method } from "../core/method.ts";
import { plainIssue } from "../plain-issue.ts";

/** One of a method's options, as a flag or a form needs it. */
export type OptionField = {
  name: string;
  /** Without its leading dashes. */
  flag: string;
  description: string;
  /** A JSON Schema type; absent if it takes several. */
  type?: string;
  choices?: string[];
  usual?: unknown;
  isRequired: boolean;
};

export function optionFields(method: Method): OptionField[] {
  const { properties = {}, required = [] } = z.toJSONSchema(method.options, { io: "input" });
  return Object.entries(properties as Record<string, z.core.JSONSchema.JSONSchema>).map(([name, field]) => ({
    name,
    flag: name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    description: field.description ?? "",
    type: field.type && String(field.type),
    choices: field.enum?.map(String),
    usual: field.default,
    isRequired: required.includes(name),
  }));
}

/** Tries typed text as a number and as it stands, and lets the method's schema judge. */
export function readOption(method: Method, name: string, text: string): z.ZodSafeParseResult<unknown> {
  const schema: z.ZodType = method.options.shape[name];
  const isNumber = text.trim() !== "" && Number.isFinite(Number(text));
  const results = [...(isNumber ? [Number(text)] : []), text, text.toLowerCase()].map((value) =>
    schema.safeParse(value, { error: plainIssue }),
  );
  return results.find((result) => result.success) ?? results[0];
}

/** What a form calls the option: "Max depth" for `maxDepth`. */
export function optionLabel(name: string): string {
  return name
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

export function showOption(value: unknown): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}
