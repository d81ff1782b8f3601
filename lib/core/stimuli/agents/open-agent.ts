import { posix } from "node:path";
import type { ByteSource } from "#explainers/core/byte-source.ts";
import type { Agent } from "#explainers/core/game.ts";
import type { Subject } from "#explainers/core/method.ts";
import { modelSubject } from "#explainers/environments/model/model-subject.ts";
import { MAX_MODEL_BYTES, parseModel } from "#explainers/environments/model/read-model.ts";
import { openRecording } from "#explainers/environments/recording/open-recording.ts";
import { recordingSubject } from "#explainers/environments/recording/recording-subject.ts";
import { MOST_ONNX_BYTES, onnxSubject, weightFilesOf } from "#explainers/policies/onnx/onnx-subject.ts";
import type { OwnAgent } from "../agent-fields.ts";

export type OpenSubject = Subject & { close?(): void };

/** `task` is the built-in agent whose place a network takes. */
export async function openAgent(
  { recording, model, onnx = "", temperature }: OwnAgent,
  { task, open }: { task?: Agent; open(name: string): Promise<ByteSource> },
): Promise<OpenSubject> {
  const read = async (name: string, most: number): Promise<Uint8Array> =>
    (await open(name)).read(0, most + 1);
  if (recording) return recordingSubject(await openRecording(await open(recording), recording));
  if (model) return modelSubject(parseModel(await read(model, MAX_MODEL_BYTES), model));
  const bytes = await read(onnx, MOST_ONNX_BYTES);
  const weights = new Map<string, Uint8Array>();
  let room = MOST_ONNX_BYTES - bytes.length;
  for (const name of room < 0 ? [] : weightFilesOf(bytes)) {
    const file = await read(posix.join(posix.dirname(onnx), name), Math.max(0, room));
    weights.set(name, file);
    room -= file.length;
  }
  return onnxSubject({
    agent: task as Agent,
    bytes,
    weights: Object.fromEntries(weights),
    fileName: onnx,
    temperature,
  });
}
