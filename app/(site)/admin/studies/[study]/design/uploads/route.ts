import { uploadLimitOf } from "#lib/core/stimuli/media/upload-limit.ts";
import { receiveUpload } from "#lib/server/assets/receive-upload.ts";
import { deleteUpload, listUploads } from "#lib/server/assets/uploads.ts";
import { readBody } from "#lib/server/http/read-body.ts";
import { editingRoute } from "../editing-route.ts";

function nameIn(request: Request): string {
  return new URL(request.url).searchParams.get("name") ?? "";
}

export const GET = editingRoute(async (_, { studyId }) => ({ uploads: await listUploads(studyId) }));

export const PUT = editingRoute(async (request, { studyId }) => {
  const bytes = await readBody(request, { maxBytes: uploadLimitOf(nameIn(request)) });
  return receiveUpload({ studyId, name: nameIn(request), bytes });
});

export const DELETE = editingRoute(async (request, { studyId }) => {
  await deleteUpload({ studyId, name: nameIn(request) });
  return { uploads: await listUploads(studyId) };
});
