import type { z } from "zod";
import { UserError } from "#explainers/user-error.ts";
import { parseInput } from "#lib/core/common/parse-input.ts";
import { readBody } from "./read-body.ts";

export async function readJson<T>(
  request: Request,
  schema: z.ZodType<T>,
  limit: { maxBytes: number },
): Promise<T> {
  return parseJson(new TextDecoder().decode(await readBody(request, limit)), schema);
}

export function parseJson<T>(text: string, schema: z.ZodType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new UserError("The request's body is not valid JSON.");
  }
  return parseInput(schema, json);
}
