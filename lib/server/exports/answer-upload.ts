import { z } from "zod";
import { parseInput } from "#lib/core/common/parse-input.ts";
import { analysisPlanSchema } from "#lib/core/study/file/analysis-plan.ts";
import { runTask } from "../work/run-task.ts";
import type { Reading, ReceivedUpload } from "./response-bodies.ts";
import { spoolBody } from "./spool-body.ts";
import { readUploadTask } from "./tasks.ts";

const MOST_KEY_BYTES = 10_000_000;
const MOST_PLAN_BYTES = 1_000_000;

const querySchema = z.object({
  name: z.string().max(255).default("a file"),
  keyBytes: z.coerce.number().int().min(0).max(MOST_KEY_BYTES, "The limit for a key is 10 MB.").optional(),
  planBytes: z.coerce.number().int().min(0).max(MOST_PLAN_BYTES, "The limit for a plan is 1 MB.").optional(),
  sheet: z.string().max(255).optional(),
  keepDuplicates: z.stringbool().default(false),
  test: analysisPlanSchema.shape.test,
  unclear: analysisPlanSchema.shape.unclear,
});

export async function answerUpload(request: Request, reading: Reading): Promise<Response> {
  const json = await withUpload(request, (upload) => runTask(readUploadTask, { reading, upload }));
  return new Response(json, { headers: { "content-type": "application/json" } });
}

/** The body is the plan and the key, `planBytes` and `keyBytes` long, and then the file: parsing a multipart body would hold up the server. */
export async function withUpload<Result>(
  request: Request,
  use: (upload: ReceivedUpload) => Promise<Result>,
): Promise<Result> {
  const query = new URL(request.url).searchParams;
  const { name, planBytes, keyBytes, sheet, keepDuplicates, ...choices } = parseInput(
    querySchema,
    Object.fromEntries(query),
  );
  return spoolBody(request, (planBytes ?? 0) + (keyBytes ?? 0), ({ head, file }) =>
    use({
      name,
      file,
      key: keyBytes === undefined ? undefined : head.subarray(planBytes),
      planFile: planBytes === undefined ? undefined : head.subarray(0, planBytes),
      sheet,
      ranges: query.getAll("range"),
      keepDuplicates,
      choices,
    }),
  );
}
