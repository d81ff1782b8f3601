import parseRange from "range-parser";
import { UserError } from "#explainers/user-error.ts";
import { isMedia } from "#lib/core/stimuli/media/is-media.ts";
import { CHUNK_BYTES } from "../db/chunks.ts";
import { db } from "../db/client.ts";

/** The bytes from `start` to `end`, both included, a chunk at a time. */
export async function* readAsset(hash: string, start: number, end: number): AsyncGenerator<Uint8Array> {
  for (let index = Math.floor(start / CHUNK_BYTES); index * CHUNK_BYTES <= end; index++) {
    const { bytes } = await db().assetChunk.findUniqueOrThrow({ where: { hash_index: { hash, index } } });
    const offset = index * CHUNK_BYTES;
    yield bytes.subarray(Math.max(0, start - offset), end - offset + 1);
  }
}

/** Anyone who has the hash may fetch these. CSV files, questionnaires and agents hold right answers, and are not among them. */
export async function findServedAsset(
  hash: string,
): Promise<{ mediaType: string; size: number } | undefined> {
  const asset = await db().asset.findUnique({ where: { hash } });
  return asset && isMedia(asset) ? asset : undefined;
}

export function assetHeaders(mediaType: string): Record<string, string> {
  return {
    "Content-Type": mediaType,
    "Accept-Ranges": "bytes",
    "Cache-Control": "public, max-age=31536000, immutable",
    // An SVG opened on its own is a document, and could otherwise run script or fetch from elsewhere.
    "Content-Security-Policy":
      "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; sandbox",
  };
}

/** Honours a byte range, which a browser needs to seek in a video. */
export async function serveAsset({ hash, range }: { hash: string; range: string | null }): Promise<Response> {
  const asset = await findServedAsset(hash);
  if (!asset) throw new UserError("There is no such picture.", "not-found");
  const ranges = range?.startsWith("bytes=") ? parseRange(asset.size, range, { combine: true }) : undefined;
  if (ranges === -1)
    return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${asset.size}` } });
  const part = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = part ?? { start: 0, end: asset.size - 1 };
  const chunks = readAsset(hash, start, end);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(body, {
    status: part ? 206 : 200,
    headers: {
      ...assetHeaders(asset.mediaType),
      "Content-Length": String(end - start + 1),
      ...(part && { "Content-Range": `bytes ${start}-${end}/${asset.size}` }),
    },
  });
}
