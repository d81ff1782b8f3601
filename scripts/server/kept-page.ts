import { LRUCache } from "lru-cache";
import { nonceIn } from "#lib/server/http/security-headers.ts";
import type { FrontPage } from "#lib/server/participation/find-front-page.ts";

/** Marks our own request, which Next must answer. Anyone else who sends it gets the same page, more slowly. */
export const RENDER_HEADER = "x-xrl-render";

/** The page's HTML, cut at each use of its nonce. */
async function render(url: string): Promise<string[] | undefined> {
  const response = await fetch(url, {
    headers: { [RENDER_HEADER]: "1" },
    signal: AbortSignal.timeout(30_000),
  });
  const html = await response.text();
  return response.ok ? html.split(nonceIn(response.headers.get("Content-Security-Policy"))) : undefined;
}

/**
 * A study's page is the same for everyone but for its nonce, and rendering it is most of what an arrival costs.
 * So this server, at `origin`, is asked for it once, and again when what it shows has changed.
 */
export function keepPages(
  origin: string,
): (study: string, frontPage: FrontPage) => Promise<string[] | undefined> {
  const cache = new LRUCache<string, string[], string>({
    max: 100,
    ignoreFetchAbort: true,
    // Bounds a page that was rendered just as a new version came, and so kept under the old one's key.
    ttl: 60_000,
    fetchMethod: (_key, _stale, { context: study }) => render(`${origin}/s/${study}`),
  });
  return (study, frontPage) => cache.fetch(JSON.stringify([study, frontPage]), { context: study });
}
