import { checkModel } from "./check-model.ts";
import type { Model } from "./model.ts";
import { type JsonKind, parseJsonFile } from "./read-json.ts";

export const MAX_MODEL_BYTES = 200_000_000;

export const MODEL_FILE: JsonKind<Model> = {
  name: "model file",
  mostBytes: MAX_MODEL_BYTES,
  splitting: { longest: 2_000_000, piece: 1000, kept: 16_000_000 },
  check: checkModel,
};

/** `fileName` starts every message. A large model goes on reading from `bytes`. */
export function parseModel(bytes: Uint8Array, fileName: string): Model {
  return parseJsonFile(bytes, fileName, MODEL_FILE);
}
