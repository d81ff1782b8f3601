import { z } from "zod";
import { parseInput } from "#lib/core/common/parse-input.ts";
import { uploadLimitOf } from "#lib/core/stimuli/media/upload-limit.ts";
import { receiveUpload } from "#lib/server/assets/receive-upload.ts";
import { deleteUpload, IF_TAKEN, listUploads } from "#lib/server/assets/uploads.ts";
import { readBody } from "#lib/server/http/read-body.ts";
import { editingRoute } from "../editing-route.ts";

const query = z.object({ ifTaken: z.enum(IF_TAKEN).optional() });

function nameIn(request: Request): string {
  return new URL(request.url).searchParams.get("name") ?? "";
}

export const GET = editingRoute(async (_, { studyId }) => ({ uploads: await listUploads(studyId) }));

export const PUT = editingRoute(async (request, { studyId }) => {
  const { ifTaken } = parseInput(query, Object.fromEntries(new URL(request.url).searchParams));
  const bytes = await readBody(request, { maxBytes: uploadLimitOf(nameIn(request)) });
  return receiveUpload({ studyId, name: nameIn(request), bytes, ifTaken });
});

export const DELETE = editingRoute(async (request, { studyId }) => {
  await deleteUpload({ studyId, name: nameIn(request) });
  return { uploads: await listUploads(studyId) };
});
