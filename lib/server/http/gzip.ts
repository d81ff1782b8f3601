import type { IncomingHttpHeaders } from "node:http";
import { gzipSync } from "node:zlib";

const SMALLEST_PACKED = 1024;

export function acceptsGzip(headers: IncomingHttpHeaders): boolean {
  return /\bgzip\s*(,|$)/.test(headers["accept-encoding"] ?? "");
}

/** For a reply that is sent once. A stream would cost more than this does, and hold its memory for longer. */
export function gzipIfWorthwhile(text: string): string | Uint8Array {
  return text.length < SMALLEST_PACKED ? text : gzipSync(text, { level: 1 });
}
