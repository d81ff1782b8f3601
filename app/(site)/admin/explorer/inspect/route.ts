import { requireResearcher } from "#lib/server/accounts/guards.ts";
import { inspectRequest } from "#lib/server/explorer/request.ts";
import { inspectTask } from "#lib/server/explorer/tasks.ts";
import { handle } from "#lib/server/http/handle.ts";
import { readJson } from "#lib/server/http/read-json.ts";
import { startJob } from "#lib/server/work/jobs/start-job.ts";

export const POST = handle(async (request) => {
  const { id: userId } = await requireResearcher();
  const input = await readJson(request, inspectRequest, { maxBytes: 1000 });
  return Response.json({ job: await startJob({ task: inspectTask, input, userId }) });
});
