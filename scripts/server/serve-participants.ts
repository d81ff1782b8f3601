import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { ROUTE_NAMES } from "#lib/core/flow/protocol.ts";
import { acceptsGzip } from "#lib/server/http/gzip.ts";
import type { Desk } from "#lib/server/participation/desk/desk.ts";
import { callDesk } from "./call-desk.ts";
import { findKeptFile, type KeptFile } from "./kept-files.ts";
import { receiveVisitor } from "./receive-visitor.ts";
import { servePages } from "./serve-page.ts";
import { watchStrain } from "./watch-strain.ts";

const ROUTES = new Map(ROUTE_NAMES.map((name) => [`/api/participation/${name}`, name]));

/**
 * Answers all that a participant's browser asks for, and passes the rest on.
 * Next's router costs several times what these requests do, and a participant makes some forty of them.
 */
export function serveParticipants(
  passOn: RequestListener,
  { origin, dev, desk }: { origin: string; dev: boolean; desk: Desk },
): RequestListener {
  let requests = 0;
  const line = watchStrain(desk, () => requests);
  const servePage = servePages(origin, line);

  async function serveRest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const version = await receiveVisitor(request, response);
    if (response.headersSent) return;
    if (dev || !(await servePage(request, response, version))) passOn(request, response);
  }

  return (request, response) => {
    const { method, url = "", headers } = request;
    // Those who wait ask with HEAD, and must not pass for the crowd that keeps them waiting.
    if (method !== "HEAD") requests++;
    const action = ROUTES.get(url);
    if (action) return void callDesk({ desk, action }, request, response);
    const answer = (file?: KeptFile): unknown =>
      file ? send(file, request, response) : serveRest(request, response);
    const found = method === "GET" && !headers.range ? findKeptFile(url) : undefined;
    void (found instanceof Promise ? found.then(answer) : answer(found));
  };
}

function send(
  { headers, bytes, gzipped }: KeptFile,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const packed = acceptsGzip(request.headers) ? gzipped : undefined;
  const body = packed ?? bytes;
  if (packed) response.setHeader("Content-Encoding", "gzip");
  response.writeHead(200, { ...headers, Vary: "Accept-Encoding", "Content-Length": body.length }).end(body);
}
