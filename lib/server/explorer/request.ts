import { z } from "zod";
import { MAX_HISTORY_BYTES } from "#explainers/environments/history.ts";
import { MAX_MODEL_BYTES } from "#explainers/environments/model/read-model.ts";
import { MOST_ONNX_BYTES } from "#explainers/policies/onnx/onnx-subject.ts";
import { TEMPERATURES } from "#explainers/policies/onnx/temperatures.ts";
import { MAX_AGENT_UPLOAD_BYTES } from "#lib/core/stimuli/media/agent-file.ts";

export const FILE_LIMITS = {
  recording: MAX_AGENT_UPLOAD_BYTES,
  model: MAX_MODEL_BYTES,
  history: MAX_HISTORY_BYTES,
  onnx: MOST_ONNX_BYTES,
  weights: MOST_ONNX_BYTES,
};
export type FileRole = keyof typeof FILE_LIMITS;
export const fileRole = z.enum(Object.keys(FILE_LIMITS) as FileRole[]);

const name = z.string().max(100);

export const exploreRequest = z.object({
  method: name,
  /** A game and policy of the registry, unless there is a model or a recording among `files`. */
  game: name.default(""),
  policy: name.default(""),
  /** Ids of uploaded files. */
  files: z.partialRecord(fileRole, name).default({}),
  /** As typed in the form; only those that were set. */
  options: z.record(name, z.union([z.string().max(1000), z.boolean()])).default({}),
  onnxTemperature: z.number().min(TEMPERATURES.min).max(TEMPERATURES.max).optional(),
  seed: z.int().min(0),
  start: z.int().min(0).optional(),
});

export type ExploreRequest = z.output<typeof exploreRequest>;

export const inspectRequest = z.object({ role: z.enum(["recording", "model"]), file: name });

export type InspectRequest = z.output<typeof inspectRequest>;
