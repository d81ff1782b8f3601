import { analyzeUpload, readPilot, type Upload } from "#lib/core/exchange/analyze-upload.ts";
import type { FileRequest } from "#lib/core/exchange/export/formats.ts";
import { inspectFile } from "#lib/core/exchange/import/inspect-file.ts";
import { openFile } from "#lib/core/exchange/import/open-file.ts";
import type { Scope } from "#lib/core/records/scope.ts";
import { readUploaded, type UploadedFile } from "../host/uploaded-file.ts";
import { selectResults } from "../results/select-results.ts";
import { exportFile } from "./export-file.ts";
import { reportStudy } from "./report-study.ts";
import { writeBundle } from "./write-bundle.ts";

// Each gives the body of a response, so that the server's own thread only passes it along.

export async function report(scope: Scope): Promise<string> {
  return reportStudy(await selectResults(scope));
}

type BundleOrder = { scope: Scope; identify: boolean; output: WritableStream<Uint8Array> };

export async function bundle({ scope, identify, output }: BundleOrder): Promise<void> {
  const writer = output.getWriter();
  for await (const chunk of writeBundle(await selectResults(scope), { identify })) await writer.write(chunk);
  await writer.close();
}

type FileOrder = { scope: Scope; request: FileRequest; output: WritableStream<Uint8Array> };

export async function exported({ scope, request, output }: FileOrder): Promise<void> {
  const writer = output.getWriter();
  for await (const piece of exportFile(await selectResults(scope), request))
    await writer.write(typeof piece === "string" ? new TextEncoder().encode(piece) : piece);
  await writer.close();
}

const READERS = {
  inspect: ({ file, sheet }: Upload) => inspectFile(file, sheet),
  analyze: analyzeUpload,
  pilot: readPilot,
};

export type Reading = keyof typeof READERS;

export type ReceivedUpload = Omit<Upload, "file" | "key"> & { file: UploadedFile; key?: Uint8Array };

/** As JSON. */
export async function readUpload({
  reading,
  upload,
}: {
  reading: Reading;
  upload: ReceivedUpload;
}): Promise<string> {
  const [file, key] = [
    await openFile(readUploaded(upload.file)),
    upload.key && (await openFile(upload.key, "the key")),
  ];
  return JSON.stringify(READERS[reading]({ ...upload, file, key }));
}
