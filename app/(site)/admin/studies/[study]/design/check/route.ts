import { z } from "zod";
import { checkDraftTask } from "#lib/server/drafts/tasks.ts";
import { runTask } from "#lib/server/work/run-task.ts";
import { draftBody, editingRoute, readDraftBody } from "../editing-route.ts";

const body = draftBody.extend({ describe: z.boolean().optional() });

/** Replies with the bare list of problems, unless the design in words is asked for too. */
export const POST = editingRoute(async (request, { studyId }) => {
  const asked = await readDraftBody(request, body);
  const { problems, described, since } = await runTask(checkDraftTask, { ...asked, studyId });
  return asked.describe ? { problems, described, since } : problems;
});
