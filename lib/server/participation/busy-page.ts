import type { Wording } from "#lib/core/flow/protocol.ts";
import { tokenKey } from "#lib/core/flow/token-key.ts";
import { escapeHtml } from "#lib/core/stimuli/render-markdown.ts";
import type { Wait } from "../http/waiting-line.ts";

/** In the address, so that a reload keeps the place, with no cookie. */
const TICKET = "xrl-ticket";

export function ticketIn(url: string): number | undefined {
  const ticket = new URLSearchParams(url.split("?")[1]).get(TICKET);
  return ticket && /^\d{1,15}$/.test(ticket) ? Number(ticket) : undefined;
}

/** The survey's own look, written in, so that the page needs no second request. */
const STYLE = `
body { margin: 0; background: #f4f6f9; color: #1b2430; overflow-wrap: break-word;
  font: 1.0625rem/1.55 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; }
header { padding: 0.625rem 1rem; color: #515d6e; font-size: 0.9375rem; font-weight: 600; text-align: center; }
main { box-sizing: border-box; max-width: 46rem; margin: 0 auto; padding: 1rem 0.75rem 1.5rem;
  border: solid #d5dae2; border-width: 1px 0; background: #fff; }
h1 { margin: 0; font-size: 1.5rem; line-height: 1.25; }
p { margin: 0.75rem 0 0; }
@media (min-width: 48rem) { main { padding: 1.5rem 2rem 2rem; border-width: 1px; border-radius: 0.75rem; } }`;

/** A browser that holds a token has been let in before, and takes the earliest ticket. Any other asks until it is called. */
const SCRIPT = `
const { ticket, seconds, key } = document.currentScript.dataset;
let isUnderWay = /^#(preview-)?[0-9a-f]{32}$/.test(location.hash);
try { isUnderWay ||= Object.keys(localStorage).some((name) => name.startsWith(key)); } catch {}
const address = new URL(location.href);
address.searchParams.set("${TICKET}", isUnderWay ? 0 : ticket);
history.replaceState(null, "", address);
function askAfter(wait) {
  setTimeout(async () => {
    const reply = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => {});
    if (reply && reply.status < 500) location.reload();
    else askAfter(Number(reply?.headers.get("Retry-After")) || seconds);
  }, wait * (500 + 1000 * Math.random()));
}
askAfter(isUnderWay ? 0 : seconds);`;

/** What a newcomer gets while the server is full. */
export function busyPage(
  { title, language, direction, strings }: Wording,
  { study, nonce, ticket, seconds }: Wait & { study: string; nonce: string },
): string {
  return `<!doctype html>
<html lang="${escapeHtml(language)}" dir="${direction}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<header>${escapeHtml(title)}</header>
<main>
<h1>${escapeHtml(strings.busyTitle)}</h1>
<p role="status">${escapeHtml(strings.busy)}</p>
<noscript><p>${escapeHtml(strings.needsJavaScript)}</p></noscript>
</main>
<script nonce="${nonce}" data-ticket="${ticket}" data-seconds="${seconds}" data-key="${escapeHtml(tokenKey(study))}">${SCRIPT}</script>
</html>`;
}
