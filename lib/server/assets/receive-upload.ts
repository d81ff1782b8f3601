import { runTask } from "../work/run-task.ts";
import { prepareUploadTask } from "./tasks.ts";
import { type IfTaken, listUploads, saveUpload, type Upload } from "./uploads.ts";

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
  const asset = await runTask(prepareUploadTask, { name, bytes });
  return { name: await saveUpload({ studyId, name, asset, ifTaken }), uploads: await listUploads(studyId) };
}
