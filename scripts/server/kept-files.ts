import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { hashesInPackUrl, type PicturePack } from "#lib/core/flow/picture-pack.ts";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";
import { assetHeaders, findServedAsset, readAsset } from "#lib/server/assets/serve-asset.ts";
import { packageRoot } from "#lib/server/host/installation.ts";

const LARGEST_KEPT_BYTES = 4_000_000;
/** The first screen waits for a pack. */
const LARGEST_PACK_BYTES = 1_000_000;
const SVG = "image/svg+xml";
const STIMULUS = /^\/api\/stimuli\/([0-9a-f]{64})$/;
const CHUNK = /^\/_next\/static\/chunks\/(\w[\w.~-]*\.(js|css))$/;

export type KeptFile = { headers: Record<string, string>; bytes: Buffer; gzipped?: Buffer };

async function loadStimulus(hash: string): Promise<KeptFile | undefined> {
  const asset = await findServedAsset(hash);
  if (!asset || asset.size > LARGEST_KEPT_BYTES) return undefined;
  const bytes = await buffer(readAsset(hash, 0, asset.size - 1));
  const gzipped = asset.mediaType === SVG ? await promisify(gzip)(bytes) : undefined;
  return { headers: assetHeaders(asset.mediaType), bytes, gzipped };
}

async function loadPack(hashes: string[]): Promise<KeptFile> {
  const pack: PicturePack = {};
  let size = 0;
  for (const address of hashes.map(assetUrl)) {
    const file = await cache.fetch(address);
    if (
      file?.headers["Content-Type"] !== SVG ||
      !isUtf8(file.bytes) ||
      size + file.bytes.length > LARGEST_PACK_BYTES
    )
      continue;
    pack[address] = String(file.bytes);
    size += file.bytes.length;
  }
  const bytes = Buffer.from(JSON.stringify(pack));
  const headers = { "Content-Type": "application/json", "Cache-Control": "private, max-age=86400" };
  return { headers, bytes, gzipped: await promisify(gzip)(bytes) };
}

async function loadChunk(name: string, extension: string): Promise<KeptFile> {
  const bytes = await readFile(join(packageRoot, ".next/static/chunks", name));
  const headers = {
    "Content-Type": `text/${extension === "js" ? "javascript" : "css"}; charset=utf-8`,
    "Cache-Control": "public, max-age=31536000, immutable",
  };
  return { headers, bytes, gzipped: await promisify(gzip)(bytes) };
}

/** Their names are hashes of their contents. They expire only so that a deleted study's pictures go too. */
const cache: LRUCache<string, KeptFile> = new LRUCache<string, KeptFile>({
  maxSize: 64_000_000,
  sizeCalculation: ({ bytes, gzipped }) => 1 + bytes.length + (gzipped?.length ?? 0),
  ttl: 60_000,
  ignoreFetchAbort: true,
  fetchMethod(path) {
    const hashes = hashesInPackUrl(path);
    if (hashes) return loadPack(hashes);
    const chunk = CHUNK.exec(path);
    return chunk ? loadChunk(chunk[1], chunk[2]) : loadStimulus(path.replace(STIMULUS, "$1"));
  },
});

/** The pictures, scripts and styles that every participant fetches, read and compressed once for them all. */
export function findKeptFile(path: string): KeptFile | undefined | Promise<KeptFile | undefined> {
  const kept = cache.get(path);
  if (kept || !(STIMULUS.test(path) || CHUNK.test(path) || hashesInPackUrl(path))) return kept;
  // After a failure Next tries, and gives the proper error.
  return cache.fetch(path).catch(() => undefined);
}
