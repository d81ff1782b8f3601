import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Failure } from "#lib/server/http/handle.ts";

export const JSON_HEADERS = { "Content-Type": "application/json", "Cache-Control": "no-store" };

/** A body of bytes is gzipped text. */
export function sendText(
  response: ServerResponse,
  { status, body }: { status: number; body: string | Uint8Array },
  headers: OutgoingHttpHeaders,
): void {
  if (typeof body !== "string")
    response.setHeader("Content-Encoding", "gzip").setHeader("Vary", "Accept-Encoding");
  response.setHeader("Content-Length", Buffer.byteLength(body)).writeHead(status, headers).end(body);
}

export function sendFailure(response: ServerResponse, { status, body }: Failure): void {
  sendText(response, { status, body: JSON.stringify(body) }, JSON_HEADERS);
}
