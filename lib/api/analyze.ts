import { z } from "zod";
import { check } from "#explainers/plugins/check-definition.ts";
import { UserError } from "#explainers/user-error.ts";
import { analyze as analyzeRows } from "#lib/core/analysis/analyze.ts";
import { fitMixedModel } from "#lib/core/analysis/fit-mixed-model.ts";
import { placeInGroups } from "#lib/core/analysis/place-in-groups.ts";
import type { Analysis, MixedModelResult } from "#lib/core/analysis/results.ts";
import { inFewShapes, selectSample } from "#lib/core/analysis/select-sample.ts";
import type { ImportReport } from "#lib/core/exchange/import/import-report.ts";
import { inferDesign } from "#lib/core/exchange/import/infer-design.ts";
import { designSchema } from "#lib/core/study/design-format.ts";
import { analysisPlanSchema } from "#lib/core/study/file/analysis-plan.ts";
import type { Responses } from "./read-responses.ts";

export type Results = Analysis & { mixedModel?: MixedModelResult; import: ImportReport };

const argumentsSchema = z.object({
  responses: z.object({ design: designSchema.optional(), plan: analysisPlanSchema.optional() }),
  options: z.strictObject({ mixedModel: z.boolean().optional() }),
});

const TEXTS = ["participant", "condition", "item", "measure", "expected", "answer"] as const;

/** Written out, since looking fields up by name is slow. */
function hasTexts(row: Responses["rows"][number] | undefined): boolean {
  const texts = [row?.participant, row?.condition, row?.item, row?.measure, row?.expected, row?.answer];
  return texts.every((text) => typeof text === "string");
}

/** Every figure, as `xrl analyze --json` prints them. `mixedModel: false` skips the slowest part. */
export function analyze(
  responses: Omit<Responses, "design"> & Partial<Responses>,
  options: { mixedModel?: boolean } = {},
): Results {
  if (!Array.isArray(responses?.rows))
    throw new UserError("analyze takes what readResponses gives, as in: analyze(await readResponses(path))");
  check(argumentsSchema, { responses, options }, "analyze(responses, options)");
  // An answer of 2 would silently differ from an expected "2".
  const index = responses.rows.findIndex((row) => !hasTexts(row));
  if (index >= 0) {
    const field = TEXTS.find((name) => typeof responses.rows[index]?.[name] !== "string");
    throw new UserError(`analyze(responses): \`rows.${index}.${field}\` must be of type string.`);
  }
  const shaped = { ...responses, rows: inFewShapes(responses.rows) };
  const input = { ...shaped, design: responses.design ?? inferDesign(shaped) };
  const sample = placeInGroups(selectSample(input), input.design);
  const analysis = analyzeRows(input, sample);
  const { mixedModel = true } = options;
  return {
    ...analysis,
    ...(mixedModel && { mixedModel: fitMixedModel(input, sample) }),
    import: responses.import,
  };
}
