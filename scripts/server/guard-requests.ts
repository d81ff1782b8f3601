import { randomUUID } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { UserError } from "#explainers/user-error.ts";
import { log } from "#lib/server/host/log.ts";
import type { Settings } from "#lib/server/host/settings.ts";
import { warnSparingly } from "#lib/server/host/warn-sparingly.ts";
import { describeFailure } from "#lib/server/http/handle.ts";
import { isCrossSite } from "#lib/server/http/is-cross-site.ts";
import { limitEnrolment } from "#lib/server/http/limit-enrolment.ts";
import { securityHeaders } from "#lib/server/http/security-headers.ts";
import { settleForwarding } from "#lib/server/http/settle-forwarding.ts";
import { sendFailure } from "./send.ts";

const SLOW_MS = 2000;
const warnOfSlowRequest = warnSparingly("slow request");

/** What every request passes, whichever code then answers it: an id, the log, security headers and limits. */
export function guardRequests(
  answer: RequestListener,
  { settings, dev }: { settings: Settings; dev: boolean },
): RequestListener {
  const secondsToWait = limitEnrolment(settings.enrolmentLimit);
  return (request, response) => {
    const { url = "/", headers } = request;
    const requestId = randomUUID();
    logWhenAnswered(request, response, requestId);
    settleForwarding(request, settings);
    const isHttps = settings.publicUrl?.startsWith("https:") || headers["x-forwarded-proto"] === "https";
    const security = securityHeaders(url, { isHttps, dev });
    response.setHeaders(security).setHeader("X-Request-Id", requestId);
    headers["x-request-id"] = requestId;
    // Next reads its scripts' nonce from here.
    headers["content-security-policy"] = security.get("Content-Security-Policy") ?? "";
    // Pages are not told their own address, and the guards need it to lead back after signing in.
    headers["x-xrl-path"] = url.split("?")[0];

    if (isCrossSite(request)) {
      const refusal = new UserError("This request came from another site's page.", "forbidden");
      return sendFailure(response, describeFailure(refusal, requestId));
    }
    const seconds =
      request.method === "POST" ? secondsToWait({ url, address: String(headers["x-forwarded-for"]) }) : 0;
    if (seconds === 0) return answer(request, response);
    const message = `Too many people are starting from your network. Try again in ${Math.ceil(seconds / 60)} min.`;
    response.setHeader("Retry-After", seconds);
    sendFailure(response, describeFailure(new UserError(message, "rate-limited"), requestId));
  };
}

function logWhenAnswered(request: IncomingMessage, response: ServerResponse, requestId: string): void {
  const { method, url: path } = request;
  const start = performance.now();
  let isSlow = false;
  // A long upload or download is the network's doing.
  const timer = setTimeout(() => {
    isSlow = request.complete && !response.headersSent;
  }, SLOW_MS);
  response.on("close", () => {
    clearTimeout(timer);
    const status = response.statusCode;
    const line = { requestId, method, path, status, ms: Math.round(performance.now() - start) };
    log[levelOf(response)](line, "request");
    if (isSlow) warnOfSlowRequest(line);
  });
}

function levelOf(response: ServerResponse): "error" | "warn" | "debug" {
  const status = response.statusCode;
  // The busy page, which thousands may ask for. That the server is full is logged elsewhere.
  if (status === 503 && response.hasHeader("Retry-After")) return "debug";
  return status >= 500 ? "error" : [403, 413, 429].includes(status) ? "warn" : "debug";
}
