import { z } from "zod";
import { showScreen } from "#lib/server/drafts/show-screen.ts";
import { draftBody, editingRoute, readDraftBody } from "../editing-route.ts";

const body = draftBody.extend({
  part: z.union([z.int().min(0), z.enum(["consent", "endings", "task"])]),
  cell: z.string().optional(),
  item: z.string().optional(),
  stage: z.string().optional(),
  held: z.array(z.string()).optional(),
  waits: z.boolean().optional(),
});

export const POST = editingRoute(async (request, { studyId, researcher }) =>
  showScreen({ ...(await readDraftBody(request, body)), studyId, userId: researcher.id }),
);
