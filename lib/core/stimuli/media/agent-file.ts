/** Of recordings, model files and networks. They give right answers away, so they are never served, and no version holds them. */
export const AGENT_TYPE = "application/octet-stream";

/** In the editor. `xrl study publish` takes a recording of any size that can be read. */
export const MAX_AGENT_UPLOAD_BYTES = 200_000_000;

export const AGENT_ENDINGS = {
  recording: [".xrl"],
  model: [".model.json"],
  onnx: [".onnx"],
  weights: [".data", ".bin"],
};

export type AgentKind = keyof typeof AGENT_ENDINGS;

export function agentKindOf(name: string): AgentKind | undefined {
  const plain = name.trim().toLowerCase();
  return (Object.keys(AGENT_ENDINGS) as AgentKind[]).find((kind) =>
    AGENT_ENDINGS[kind].some((ending) => plain.endsWith(ending)),
  );
}

/** A model file may have any name that ends in .json. */
export function kindOfAgentUpload({
  name,
  mediaType,
}: {
  name: string;
  mediaType: string;
}): AgentKind | undefined {
  return mediaType === AGENT_TYPE ? (agentKindOf(name) ?? "model") : undefined;
}

/** A network names the file of its weights, so neither can be given another name. */
export function isPartOfNetwork(name: string): boolean {
  return ["onnx", "weights"].includes(agentKindOf(name) ?? "");
}
