import { sourceOfBytes } from "#explainers/core/byte-source.ts";
import type { Subject } from "#explainers/core/method.ts";
import { modelSubject } from "#explainers/environments/model/model-subject.ts";
import { parseModel } from "#explainers/environments/model/read-model.ts";
import { openRecording } from "#explainers/environments/recording/open-recording.ts";
import { recordingSubject } from "#explainers/environments/recording/recording-subject.ts";
import { onnxSubject, weightFilesOf } from "#explainers/policies/onnx/onnx-subject.ts";
import { subjectOf } from "#explainers/prepare-explainer.ts";
import { findAgent } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import type { TaskFiles } from "../work/task.ts";
import type { ExploreRequest, FileRole } from "./request.ts";

type StoredFile = TaskFiles[string];
export type Files = Partial<Record<FileRole, StoredFile>>;

export function filesByRole(ids: ExploreRequest["files"], stored: TaskFiles): Files {
  return Object.fromEntries(Object.entries(ids).map(([role, id]) => [role, stored[id]]));
}

/** Undefined unless there is a file that brings a game of its own. */
export async function loadOwnGame({ model, recording, onnx }: Files): Promise<Subject | undefined> {
  if ([model, recording, onnx].filter(Boolean).length > 1)
    throw new UserError("Choose only one of a recording, a model file and a network.");
  if (model) return modelSubject(parseModel(model.bytes, model.name));
  return recording && recordingSubject(await openRecording(sourceOfBytes(recording.bytes), recording.name));
}

/** Only the name tells one network's weights from another's, so it must be the one that the network gives. */
function weightsFor(onnx: StoredFile, weights?: StoredFile): Record<string, Uint8Array> {
  const [wanted, ...more] = weightFilesOf(onnx.bytes);
  if (more.length > 0) {
    throw new UserError(
      `${onnx.name} keeps its weights in ${more.length + 1} files, and the explorer takes one. Export it again, or use xrl explain.`,
    );
  }
  if (wanted === weights?.name) return weights ? { [weights.name]: weights.bytes } : {};
  throw new UserError(
    wanted === undefined
      ? `${onnx.name} names no second file. Remove ${weights?.name}.`
      : `${onnx.name} keeps its weights in ${wanted}. Choose that file under "File of weights".`,
  );
}

export async function loadSubject(request: ExploreRequest, files: Files): Promise<Subject> {
  const { onnxTemperature: temperature } = request;
  const { onnx, weights } = files;
  if (temperature !== undefined && !onnx)
    throw new UserError("A temperature is for your own network. Choose an ONNX file, or empty the field.");
  if (weights && !onnx) throw new UserError(`Choose the ONNX file that ${weights.name} belongs to.`);
  const own = await loadOwnGame(files);
  if (own) return own;
  const agent = findAgent(request.game, request.policy);
  if (!onnx) return subjectOf(agent);
  const { bytes, name: fileName } = onnx;
  return onnxSubject({ agent, bytes, fileName, weights: weightsFor(onnx, weights), temperature });
}
