import type { Action } from "#lib/core/flow/protocol.ts";

const TIMEOUT_MS = 20_000;

export type Trouble = "offline" | "saveFailed";

export type Result<Reply> =
  | { reply: Reply }
  /** The server understood, and asking again would not help. */
  | { refusal: { code: string; message: string } }
  | { trouble: Trouble };

export async function callServer<Reply>(
  action: Action,
  token: string,
  body: object = {},
): Promise<Result<Reply>> {
  // `AbortSignal.timeout` is missing from Safari 15.
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let response: Response;
  try {
    response = await fetch(`/api/participation/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
      signal: timeout.signal,
    });
  } catch {
    return { trouble: "offline" };
  }
  // A proxy or a hotel's login page may answer in our place, with any status. Only our own JSON counts.
  const content = await response.json().catch(() => undefined);
  if (response.ok && (content?.stage || typeof content?.progress === "number")) return { reply: content };
  const isFinal = response.status < 500 && response.status !== 429;
  return isFinal && content?.error?.code ? { refusal: content.error } : { trouble: "saveFailed" };
}

/** Waits longer after each failure, with jitter so that a crowd does not return at once, but not past coming back online. */
export function pauseAfter(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      removeEventListener("online", done);
      resolve();
    };
    const timer = setTimeout(done, Math.min(250 * 2 ** failures, 5000) * (0.5 + Math.random()));
    addEventListener("online", done);
  });
}
