import { z } from "zod";
import { check } from "#explainers/plugins/check-definition.ts";
import { UserError } from "#explainers/user-error.ts";
import type { ResponseRow } from "#lib/core/analysis/response-row.ts";
import { followPlan, refuseMistakes } from "#lib/core/exchange/follow-plan.ts";
import type { ImportReport } from "#lib/core/exchange/import/import-report.ts";
import { openFile } from "#lib/core/exchange/import/open-file.ts";
import { readResponses as readRows } from "#lib/core/exchange/import/read-responses.ts";
import type { StudyDesign } from "#lib/core/study/design-format.ts";
import type { AnalysisPlan } from "#lib/core/study/file/analysis-plan.ts";
import { pathSchema } from "./arguments.ts";
import { openBytes, readBytes } from "./read-bytes.ts";

/** As the flags of `xrl analyze`. */
export type ReadResponsesOptions = {
  /** The path of a key: what each column holds, for a file with one row a participant. */
  key?: string;
  /** The path of a study file, whose analysis plan is to be followed. */
  study?: string;
  /** The path of a file with only the keys of `analysis`, in place of `study`. */
  plan?: string;
  /** The sheet of an .xlsx file that holds the responses. */
  sheet?: string;
  /** The range of all ratings, such as "1-7", or of one, such as "trust=0-10". */
  range?: string | readonly string[];
  /** Do not set repeated submissions aside. */
  keepDuplicates?: boolean;
};

export type Responses = {
  /** The one that this platform's long export carries, or else inferred from the rows. */
  design: StudyDesign;
  /** One for each answer. A row has further fields, which `analyze` needs: filter rows, and copy them whole. */
  rows: Pick<ResponseRow, "participant" | "condition" | "item" | "measure" | "expected" | "answer">[];
  plan?: AnalysisPlan;
  /** Why the plan that was given confirms nothing, if it does not. */
  planNote?: string;
  /** Whatever was not read as it stands. */
  import: ImportReport;
};

const argumentsSchema = z.object({
  path: pathSchema,
  options: z.strictObject({
    key: pathSchema.optional(),
    study: pathSchema.optional(),
    plan: pathSchema.optional(),
    sheet: z.string().optional(),
    range: z.union([z.string(), z.array(z.string())], 'must be as in "1-7", or a list of such').optional(),
    keepDuplicates: z.boolean().optional(),
  }),
});

/** Reads a CSV or .xlsx file of responses, from this platform or a survey tool, for `analyze`. */
export async function readResponses(path: string, options: ReadResponsesOptions = {}): Promise<Responses> {
  check(argumentsSchema, { path, options }, "readResponses(path, options)");
  const { key, study, plan, sheet, range = [], keepDuplicates } = options;
  if (study !== undefined && plan !== undefined)
    throw new UserError("Give a study file or a plan, not both.");
  const source = study ?? plan;
  const given = source === undefined ? undefined : await readPlan(source, { isAlone: plan !== undefined });
  const { report, ...read } = readRows({
    file: await openFile(await openBytes(path)),
    key: key === undefined ? undefined : await openFile(await readBytes(key), "the key"),
    sheet,
    ranges: [range].flat(),
    keepDuplicates,
  });
  const followed = source !== undefined && followPlan({ name: source, plan: given }, { ...read, name: path });
  return { ...read, ...followed, import: report };
}

export async function readPlan(
  path: string,
  { isAlone }: { isAlone: boolean },
): Promise<AnalysisPlan | undefined> {
  const { decodeStudyFile, parseStudyFile } = await import("#lib/core/study/file/parse-study-file.ts");
  const { parsePlanFile } = await import("#lib/core/study/check/parse-plan-file.ts");
  const text = decodeStudyFile(await readBytes(path));
  const parsed = isAlone ? parsePlanFile(text) : parseStudyFile(text);
  refuseMistakes(path, parsed.problems);
  return "plan" in parsed ? parsed.plan : "definition" in parsed ? parsed.definition?.analysis : undefined;
}
