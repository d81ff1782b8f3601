import { createHash } from "node:crypto";
import type { Picture } from "#explainers/drawing/picture.ts";

/** A picture or video. One that is already in the database needs no `bytes`. */
export type Asset = {
  hash: string;
  mediaType: string;
  width?: number;
  height?: number;
  bytes?: Uint8Array;
  /** Why some browsers cannot play it. */
  videoTrouble?: string;
};

export const CHUNK_BYTES = 512 * 1024;

/** The indices of the chunks in which so many bytes are stored. */
export function listChunks(size: number): number[] {
  return Array.from({ length: Math.ceil(size / CHUNK_BYTES) }, (_, index) => index);
}

export function chunkOf(bytes: Uint8Array, index: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES));
}

export function sha256(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}

export function assetOfPicture({ svg, width, height }: Picture): Asset {
  const bytes = Buffer.from(svg);
  return {
    hash: sha256(bytes),
    mediaType: "image/svg+xml",
    width: Math.ceil(width),
    height: Math.ceil(height),
    bytes,
  };
}
