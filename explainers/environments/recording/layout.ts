import { UserError } from "../../user-error.ts";
import type { Manifest } from "./manifest.ts";
import type { Pieces } from "./zip-pieces.ts";

const MOST_PIECE_BYTES = 128_000_000;
const MOST_ARRAY_BYTES = 1_000_000_000;
const NUMBER_BYTES = 4;

export type ArrayName =
  "actions" | "rewards" | "features" | "q" | "probabilities" | "reward-parts" | "saliency";

/** How many numbers each array has for one moment; 0 if the recording lacks it. */
export function rowLengths(manifest: Manifest): Record<ArrayName, number> {
  const { features, saliency } = manifest;
  const actions = manifest.actions?.length ?? 0;
  return {
    actions: Math.sign(actions),
    rewards: 1,
    features: features.length,
    q: manifest.q ? actions : 0,
    probabilities: manifest.probabilities ? actions : 0,
    "reward-parts": actions * (manifest.rewardParts?.length ?? 0),
    saliency: saliency?.over === "frame" ? saliency.width * saliency.height : saliency ? features.length : 0,
  };
}

/** Holds every piece to the size that the manifest implies, and those to the limits, with nothing unpacked. */
export function checkLayout(manifest: Manifest, pieces: Pieces): void {
  const expect = (piece: string, bytes: number): void => {
    const found = pieces.sizeOf(piece);
    if (Math.max(bytes, found ?? 0) > MOST_PIECE_BYTES)
      throw new UserError(
        `Unpacked, its piece ${piece} is over the limit of ${MOST_PIECE_BYTES / 1e6} MB. Record shorter episodes, with max_steps=.`,
        "too-large",
      );
    if (found === undefined) throw new UserError(`It lacks the piece ${piece}. Copy or record it again.`);
    if (found !== bytes)
      throw new UserError(`Its piece ${piece} holds ${found} bytes, where its manifest implies ${bytes}.`);
  };
  const arrays = Object.entries(rowLengths(manifest)).filter(([, length]) => length > 0);
  const { frames } = manifest;
  let total = 0;
  for (const [episode, { steps }] of manifest.episodes.entries()) {
    for (const [array, length] of arrays) {
      const bytes = NUMBER_BYTES * length * (array === "features" ? steps + 1 : steps);
      expect(`${episode}/${array}`, bytes);
      if (array !== "saliency") total += bytes;
    }
    for (let first = 0; frames && first <= steps; first += frames.perPiece) {
      const count = Math.min(frames.perPiece, steps + 1 - first);
      expect(`${episode}/frames/${first / frames.perPiece}`, count * frames.width * frames.height * 3);
    }
  }
  if (total > MOST_ARRAY_BYTES)
    throw new UserError(
      `Unpacked, its numbers are over the limit of ${MOST_ARRAY_BYTES / 1e9} GB. Record fewer episodes or features.`,
      "too-large",
    );
}
