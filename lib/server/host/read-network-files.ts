import { realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { MOST_ONNX_BYTES, weightFilesOf } from "#explainers/policies/onnx/onnx-subject.ts";
import { UserError } from "#explainers/user-error.ts";
import { readFileStart } from "./read-file-start.ts";

/** An ONNX file, and the files of weights that it names and that lie beside it. `onnxSubject` says which are missing. */
export async function readNetworkFiles(
  path: string,
): Promise<{ bytes: Uint8Array; weights: Record<string, Uint8Array> }> {
  const bytes = await readFileStart(path, MOST_ONNX_BYTES + 1);
  const found: [string, Uint8Array][] = [];
  let room = MOST_ONNX_BYTES - bytes.length;
  for (const name of room < 0 ? [] : weightFilesOf(bytes)) {
    const file = await realpath(join(dirname(path), name)).catch(() => undefined);
    if (file === undefined) continue;
    // Download caches keep a network and its weights as two links into one other folder.
    const folders = [await realpath(dirname(path)), dirname(await realpath(path))];
    if (!folders.includes(dirname(file)))
      throw new UserError(
        `${path}: Its weights, "${name}", are a link to another folder. Copy them beside it.`,
      );
    const data = room < 0 ? new Uint8Array() : await readFileStart(file, room + 1);
    room -= data.length;
    found.push([name, data]);
  }
  return { bytes, weights: Object.fromEntries(found) };
}
