import type { ByteSource } from "#explainers/core/byte-source.ts";
import type { Picture } from "#explainers/core/picture.ts";
import { sha256 } from "../../common/sha256.ts";

/** A picture, a video, an agent's file, or a text that a study file reads in. One that is already in the database needs no `bytes`. */
export type Asset = {
  hash: string;
  mediaType: string;
  width?: number;
  height?: number;
  bytes?: Uint8Array;
  /** Why some browsers cannot play it. */
  videoTrouble?: string;
  /** All of a CSV file or questionnaire. Unlike `bytes`, it can be part of a job's input. */
  text?: string;
  /** In place of `bytes`, for an agent's file, which may be too large to hold. */
  source?: ByteSource;
};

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

/** Gives the researcher's file of that name, ready to serve, or throws a `UserError`. An agent's comes with its `source`. */
export type FindFile = (name: string, wanted?: "agent") => Promise<Asset>;
