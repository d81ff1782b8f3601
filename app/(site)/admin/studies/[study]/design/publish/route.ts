import { z } from "zod";
import { startPublishing } from "#lib/server/drafts/start-build.ts";
import { draftBody, editingRoute, readDraftBody } from "../editing-route.ts";

const body = draftBody.extend({ preview: z.uuid().optional() });

export const POST = editingRoute(async (request, who) => ({
  job: await startPublishing({ ...(await readDraftBody(request, body)), ...who }),
}));
