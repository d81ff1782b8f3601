import { z } from "zod";
import { saveDraft } from "#lib/server/drafts/save-draft.ts";
import { draftBody, editingRoute, readDraftBody } from "../editing-route.ts";

const body = draftBody.extend({ base: z.string() });

export const PUT = editingRoute(async (request, { studyId, researcher }) =>
  saveDraft({ ...(await readDraftBody(request, body)), studyId, userId: researcher.id }),
);
