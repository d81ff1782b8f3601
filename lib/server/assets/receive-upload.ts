import { MAX_UPLOAD_BYTES } from "#lib/core/stimuli/media/upload-limit.ts";
import { runTask } from "../work/run-task.ts";
import { prepareUploadTask } from "./tasks.ts";
import { type IfTaken, listUploads, saveUpload, type Upload } from "./uploads.ts";

/** Only an agent's file is so large. It comes back from the thread as it went, and would be copied twice each way. */
function sharedIfLarge(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= MAX_UPLOAD_BYTES) return bytes;
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Cleans and stores a researcher's file. Gives the name that it got, and all of the study's uploads. */
export async function receiveUpload({
  studyId,
  name,
  bytes,
  ifTaken,
}: {
  studyId: string;
  name: string;
  bytes: Uint8Array;
  ifTaken?: IfTaken;
}): Promise<{ name: string; uploads: Upload[] }> {
  const asset = await runTask(prepareUploadTask, { name, bytes: sharedIfLarge(bytes) });
  return { name: await saveUpload({ studyId, name, asset, ifTaken }), uploads: await listUploads(studyId) };
}
