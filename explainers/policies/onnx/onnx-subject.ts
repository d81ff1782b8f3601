import type { Agent } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { UserError } from "../../user-error.ts";
import { exposeScores } from "./expose-scores.ts";
import { readOutputs } from "./read-outputs.ts";
import { startRuntime } from "./runtime.ts";
import { externalDataOf } from "./weight-files.ts";

export { weightFilesOf } from "./weight-files.ts";

/** With its weights. */
export const MOST_ONNX_BYTES = 200_000_000;

/** `close` frees the network's thread and memory. A process may also end without it. */
export type OnnxSubject<State = unknown> = Required<Subject<State>> & { close(): void };

/**
 * A researcher's own network in place of the agent's policy; the agent still gives the game and the rewards.
 * It blocks the thread while the network loads or runs, so a server calls it only in a job.
 */
export function onnxSubject<State>(request: {
  agent: Agent<State>;
  bytes: Uint8Array;
  /** Starts every message about the file. */
  fileName: string;
  /** By name, the files that `weightFilesOf` lists. Any others are ignored. */
  weights?: Record<string, Uint8Array>;
  temperature?: number;
}): OnnxSubject<State> {
  const { agent, bytes, fileName, weights = {}, temperature = 1 } = request;
  const externalData = bytes.length > MOST_ONNX_BYTES ? [] : externalDataOf(bytes, fileName, weights);
  if (externalData.reduce((size, { data }) => size + data.length, bytes.length) > MOST_ONNX_BYTES) {
    throw new UserError(
      `${fileName} is over the limit of ${MOST_ONNX_BYTES / 1e6} MB for a network with its weights.`,
      "too-large",
    );
  }
  if (bytes.length === 0) throw new UserError(`${fileName} is empty.`);
  const exposed = exposeScores(bytes);
  const runtime = startRuntime({ bytes: exposed.bytes, externalData }, fileName);
  return {
    game: agent.game,
    agent,
    policy: readOutputs(agent.game, runtime, { ...exposed, temperature }),
    close: runtime.close,
  };
}
