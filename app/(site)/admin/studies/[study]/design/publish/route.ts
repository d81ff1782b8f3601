import { startPublishing } from "#lib/server/drafts/start-build.ts";
import { draftBody, editingRoute, readDraftBody } from "../editing-route.ts";

export const POST = editingRoute(async (request, who) => ({
  job: await startPublishing({ ...(await readDraftBody(request, draftBody)), ...who }),
}));
