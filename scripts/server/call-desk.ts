import type { IncomingMessage, ServerResponse } from "node:http";
import { UserError } from "#explainers/user-error.ts";
import { type Action, MAX_REQUEST_BYTES, tokenSchema } from "#lib/core/flow/protocol.ts";
import { acceptsGzip } from "#lib/server/http/gzip.ts";
import { describeFailure } from "#lib/server/http/handle.ts";
import { readNodeBody } from "#lib/server/http/read-body.ts";
import type { Desk } from "#lib/server/participation/desk/desk.ts";
import { JSON_HEADERS, sendFailure, sendText } from "./send.ts";

const utf8 = new TextDecoder();

/** Answers one of the participants' routes. It knows them by a bearer token, never a cookie. */
export async function callDesk(
  { desk, action }: { desk: Desk; action: Action },
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method, headers } = request;
  if (method !== "POST") return void response.writeHead(405, { Allow: "POST" }).end();
  const requestId = String(headers["x-request-id"]);
  try {
    const token = tokenSchema.safeParse(headers.authorization?.replace(/^Bearer /i, "")).data;
    if (!token) throw new UserError("The request has no participant's token.", "unauthenticated");
    const body = utf8.decode(await readNodeBody(request, { maxBytes: MAX_REQUEST_BYTES }));
    const reply = await desk.call({ action, token, body, requestId, takesGzip: acceptsGzip(headers) });
    sendText(response, reply, JSON_HEADERS);
  } catch (error) {
    // The rest of its body will never be read.
    if (request.isPaused()) response.setHeader("Connection", "close");
    sendFailure(response, describeFailure(error, requestId));
  }
}
