import { drawingsIn, type PicturePack, packUrl } from "#lib/core/flow/picture-pack.ts";
import type { SessionView } from "#lib/core/flow/protocol.ts";

const PATIENCE_MS = 8000;
const type = "image/svg+xml";

/** By a picture's address on the server: that of its copy here. */
const copies = new Map<string, string>();

/** The view, pointing at copies of its drawings that came in one request. What did not come is fetched as any picture is. */
export async function withDrawings(view: SessionView): Promise<SessionView> {
  const { sheets, symbols } = drawingsIn(view);
  const wanted = [...symbols, ...sheets].filter((address) => !copies.has(address));
  const pack = wanted.length > 1 ? await fetchPack(packUrl(wanted)) : {};
  for (const address of new Set(wanted)) {
    const text = pack[address];
    if (typeof text !== "string") continue;
    // A sheet is named once for each board, so its address must be short. But a blob has our origin, which no upload may have.
    const isOurs = sheets.includes(address);
    copies.set(
      address,
      isOurs ? URL.createObjectURL(new Blob([text], { type })) : `data:${type},${encodeURIComponent(text)}`,
    );
  }
  return JSON.parse(
    JSON.stringify(view).replace(/\/api\/stimuli\/\w{64}/g, (address) => copies.get(address) ?? address),
  );
}

async function fetchPack(url: string): Promise<PicturePack> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PATIENCE_MS);
  try {
    return { ...(await (await fetch(url, { signal: timeout.signal })).json()) };
  } catch {
    return {};
  }
}
