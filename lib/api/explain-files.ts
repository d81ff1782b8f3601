import type { Agent } from "#explainers/core/game.ts";
import type { Explanation, Method, Subject } from "#explainers/core/method.ts";
import { historyFile } from "#explainers/environments/history.ts";
import { modelSubject } from "#explainers/environments/model/model-subject.ts";
import { MODEL_FILE } from "#explainers/environments/model/read-model.ts";
import { openRecording } from "#explainers/environments/recording/open-recording.ts";
import { recordingSubject } from "#explainers/environments/recording/recording-subject.ts";
import { explanationJson } from "#explainers/explanation-json.ts";
import { onnxSubject } from "#explainers/policies/onnx/onnx-subject.ts";
import { firstStart, prepareExplainer, subjectOf } from "#explainers/prepare-explainer.ts";
import type { OnProgress } from "#explainers/progress.ts";
import { UserError } from "#explainers/user-error.ts";
import { openFile } from "#lib/server/host/open-file.ts";
import { readJsonFile } from "#lib/server/host/read-json-file.ts";
import { readNetworkFiles } from "#lib/server/host/read-network-files.ts";
import { findTeam } from "#lib/server/threads/find-team.ts";

export type OnnxFile = { onnx?: string; onnxTemperature?: number };

type OpenSubject = Subject & { close?(): void };

/** The agent with the network in that file, or else with its own policy. */
export async function subjectFor(agent: Agent, { onnx, onnxTemperature }: OnnxFile): Promise<OpenSubject> {
  if (onnx !== undefined) {
    const files = await readNetworkFiles(onnx);
    return onnxSubject({ agent, ...files, fileName: onnx, temperature: onnxTemperature });
  }
  if (onnxTemperature !== undefined) throw new UserError("--onnx-temperature needs --onnx.");
  return subjectOf(agent);
}

/** An agent, or the path of a researcher's own file. */
export type Source = Agent | { model: string } | { recording: string };

async function openSource(source: Source, network: OnnxFile): Promise<OpenSubject> {
  if ("model" in source) return modelSubject(await readJsonFile(source.model, MODEL_FILE));
  if ("recording" in source)
    return recordingSubject(await openRecording(openFile(source.recording), source.recording));
  return subjectFor(source, network);
}

/** The explanation can be drawn only while `use` runs. */
export async function explainFiles<Result>(
  request: OnnxFile & {
    method: Method;
    source: Source;
    options: Record<string, unknown>;
    seed: number;
    start?: number;
    history?: string;
    onProgress?: OnProgress;
  },
  use: (explanation: Explanation, json: () => string) => Result | Promise<Result>,
): Promise<Result> {
  const { method, source, seed } = request;
  const subject = await openSource(source, request);
  try {
    const start = request.start ?? firstStart(subject.game);
    const history =
      request.history === undefined
        ? undefined
        : await readJsonFile(request.history, historyFile(subject.game));
    const explanation = prepareExplainer({ ...request, subject, history, findTeam })(start);
    return await use(explanation, () =>
      explanationJson(explanation, { method, seed, start: history ? undefined : start }),
    );
  } finally {
    subject.close?.();
  }
}
