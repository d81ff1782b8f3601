import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";

const NO_FRAMING = "frame-ancestors 'none'";
/** The one page that our own pages frame. */
const EDITORS_SCREEN = /^\/admin\/studies\/[\w-]+\/design\/screen(\?|$)/;

/** For every reply. `url` is the request's path and query. */
export function securityHeaders(
  url: string,
  { isHttps, dev }: { isHttps: boolean; dev: boolean },
): Map<string, string> {
  const isForParticipants = url.startsWith("/s/");
  const isFramed = EDITORS_SCREEN.test(url);
  const headers = new Map([
    // A path or query may hold a token or a recruiter's id. "no-referrer" would blank our own forms' Origin.
    ["Referrer-Policy", "strict-origin"],
    ["X-Content-Type-Options", "nosniff"],
    ["X-Frame-Options", isFramed ? "SAMEORIGIN" : "DENY"],
  ]);
  if (isHttps) headers.set("Strict-Transport-Security", "max-age=31536000");
  // A stimulus brings a stricter policy, which Next would drop in favour of this one.
  if (!/^\/api\/stimuli\/\w+(\?|$)/.test(url))
    headers.set("Content-Security-Policy", contentPolicy({ isForParticipants, isFramed, dev }));
  return headers;
}

/** Lets any site show this reply in a frame. */
export function allowFraming(response: ServerResponse): void {
  response.removeHeader("X-Frame-Options");
  const policy = String(response.getHeader("Content-Security-Policy"));
  response.setHeader("Content-Security-Policy", policy.replace(`; ${NO_FRAMING}`, ""));
}

export function nonceIn(policy: string | null): string {
  const nonce = policy?.match(/'nonce-([\w-]+)'/)?.[1];
  if (!nonce) throw new Error("The content security policy has no nonce.");
  return nonce;
}

function contentPolicy({
  isForParticipants,
  isFramed,
  dev,
}: Record<"isForParticipants" | "isFramed" | "dev", boolean>): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomUUID()}'${dev ? " 'unsafe-eval'" : ""}`,
    // The charts and the editor write styles as they go.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    // Browsers hold MTurk's redirects to this too, and a blocked submission is an unpaid worker.
    isForParticipants ? "form-action https:" : "form-action 'self'",
    isFramed ? "frame-ancestors 'self'" : NO_FRAMING,
  ].join("; ");
}
