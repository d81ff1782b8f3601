import { z } from "zod";
import { listEarlierDrafts, readEarlierDraft } from "#lib/server/drafts/earlier-drafts.ts";
import { setDraftAside } from "#lib/server/drafts/save-draft.ts";
import { draftBody, editingRoute, readDraftBody } from "../editing-route.ts";

const body = draftBody.extend({ base: z.string() });

export const GET = editingRoute((request, { studyId }) => {
  const number = new URL(request.url).searchParams.get("number");
  return number === null ? listEarlierDrafts(studyId) : readEarlierDraft(studyId, number);
});

export const POST = editingRoute(async (request, { studyId, researcher }) => {
  await setDraftAside({ ...(await readDraftBody(request, body)), studyId, userId: researcher.id });
  return {};
});
