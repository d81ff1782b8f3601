import { agentKindOf, MAX_AGENT_UPLOAD_BYTES } from "./agent-file.ts";

export const MAX_UPLOAD_BYTES = 50_000_000;

export function uploadLimitOf(name: string): number {
  return agentKindOf(name) ? MAX_AGENT_UPLOAD_BYTES : MAX_UPLOAD_BYTES;
}
