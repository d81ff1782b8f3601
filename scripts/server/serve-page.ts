import type { IncomingMessage, ServerResponse } from "node:http";
import type { Version } from "#lib/core/study/version.ts";
import { acceptsGzip, gzipIfWorthwhile } from "#lib/server/http/gzip.ts";
import { nonceIn } from "#lib/server/http/security-headers.ts";
import type { WaitingLine } from "#lib/server/http/waiting-line.ts";
import { busyPage, ticketIn } from "#lib/server/participation/busy-page.ts";
import { findFrontPage } from "#lib/server/participation/find-front-page.ts";
import { keepPages, RENDER_HEADER } from "./kept-page.ts";
import { sendText } from "./send.ts";

const PAGE = /^\/s\/([\w-]+)(\?|$)/;
const PAGE_HEADERS = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "private, no-store" };

/** Sends a study's page, or has a newcomer wait for it. Says whether it has answered. */
export function servePages(
  origin: string,
  line: WaitingLine,
): (request: IncomingMessage, response: ServerResponse, current?: Version) => Promise<boolean> {
  const findKeptPage = keepPages(origin);
  // After a failure Next tries, and gives the proper error.
  const ignore = (): undefined => undefined;
  return async ({ method, url = "", headers }, response, current) => {
    const study = PAGE.exec(url)?.[1];
    if (!study || !(method === "GET" || method === "HEAD") || headers.rsc || headers[RENDER_HEADER])
      return false;
    const frontPage = await findFrontPage(study, current).catch(ignore);
    if (!frontPage) return false;
    const nonce = nonceIn(String(headers["content-security-policy"]));
    const wait = line.ask(ticketIn(url), Date.now());
    if (wait) {
      const body = busyPage(frontPage.wording, { ...wait, study, nonce });
      sendText(response, { status: 503, body }, { ...PAGE_HEADERS, "Retry-After": wait.seconds });
      return true;
    }
    const page = (await findKeptPage(study, frontPage).catch(ignore))?.join(nonce);
    if (page)
      sendText(
        response,
        { status: 200, body: acceptsGzip(headers) ? gzipIfWorthwhile(page) : page },
        PAGE_HEADERS,
      );
    return page !== undefined;
  };
}
