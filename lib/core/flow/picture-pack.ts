// A study of explanations shows dozens of small drawings. One request for them all halves what a participant asks.
import type { SessionView } from "./protocol.ts";

const PACK_PATH = "/api/stimuli/pack?of=";
/** The address must fit the 8 kB that proxies allow. */
const MOST_PACKED = 100;
const PACK = new RegExp(`^/api/stimuli/pack\\?of=((?:[0-9a-f]{64},){0,${MOST_PACKED - 1}}[0-9a-f]{64})$`);

/** By address: the text of each picture that is a small SVG. Any other is left out. */
export type PicturePack = Record<string, string>;

/** The addresses of the panels' sheets, which are of our own drawing, and of the legends' symbols, which may not be. */
export function drawingsIn({ legend, screens }: SessionView): { sheets: string[]; symbols: string[] } {
  const stimuli = screens.flatMap((screen) => screen.stimuli);
  const entries = [...legend, ...stimuli.flatMap((stimulus) => stimulus.legend ?? [])];
  return {
    sheets: stimuli.flatMap(
      (each) => (each.kind === "panels" && /<img src="(\/api\/stimuli\/\w{64})"/.exec(each.html)?.[1]) || [],
    ),
    symbols: entries.flatMap((entry) => ("url" in entry ? entry.url : [])),
  };
}

/** Sorted, so that participants who see the same pictures ask for the same pack. */
export function packUrl(addresses: string[]): string {
  const hashes = [...new Set(addresses)].slice(0, MOST_PACKED).map((address) => address.slice(-64));
  return PACK_PATH + hashes.sort().join();
}

export function hashesInPackUrl(url: string): string[] | undefined {
  return PACK.exec(url)?.[1].split(",");
}
