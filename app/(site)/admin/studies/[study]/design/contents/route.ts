import { readContentsTask } from "#lib/server/drafts/tasks.ts";
import { runTask } from "#lib/server/work/run-task.ts";
import { editingRoute } from "../editing-route.ts";

/** The columns and questions of the study's uploads, for the form to offer. */
export const POST = editingRoute((_, { studyId }) => runTask(readContentsTask, { studyId }));
