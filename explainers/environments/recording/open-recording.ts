import { LRUCache } from "lru-cache";
import type { ByteSource } from "../../core/byte-source.ts";
import type { Moment, RecordedEpisode, Recording } from "../../core/recording.ts";
import { runHolding } from "../../math/run-holding.ts";
import { UserError } from "../../user-error.ts";
import { parseJsonFile, refuseIfTooLarge } from "../model/read-json.ts";
import { type ArrayName, checkLayout, rowLengths } from "./layout.ts";
import { MANIFEST_FILE, type Manifest } from "./manifest.ts";
import { openPieces, type Pieces } from "./zip-pieces.ts";

export const MAX_RECORDING_BYTES = 1_000_000_000;
const HELD_OUT_SHARE = 0.25;
const MANIFEST = "manifest.json";

/** Shared by all open recordings, so that several agents take no more memory than one. Any one piece fits. */
const unpacked = new LRUCache<string, Float32Array | Int32Array | Uint8Array>({
  maxSize: 130_000_000,
  sizeCalculation: ({ byteLength }) => byteLength,
});
let opened = 0;

/** Reads the manifest and the list of pieces, and no more. `fileName` starts every message. */
export async function openRecording(source: ByteSource, fileName: string): Promise<Recording> {
  const named = <T>(work: () => T | Promise<T>): Promise<T> =>
    Promise.resolve()
      .then(work)
      .catch((error) => {
        throw error instanceof UserError ? new UserError(`${fileName}: ${error.message}`, error.code) : error;
      });
  if (source.size > MAX_RECORDING_BYTES)
    throw new UserError(
      `${fileName} is over the limit of ${MAX_RECORDING_BYTES / 1e9} GB for a recording.`,
      "too-large",
    );
  const pieces = await named(() => openPieces(source));
  const size = pieces.sizeOf(MANIFEST);
  if (size === undefined)
    throw new UserError(
      `${fileName}: It is a zip, but no recording. To explain a saved model, play it with xrl_study.record.`,
    );
  refuseIfTooLarge(size, fileName, MANIFEST_FILE);
  const damaged = (piece: string, how = "is damaged"): UserError =>
    new UserError(`${fileName}: Its piece ${piece} ${how}. Copy or record it again.`);
  const bytes = pieces.unpack(MANIFEST);
  if (!bytes) throw damaged(MANIFEST);
  const manifest = parseJsonFile(bytes, fileName, MANIFEST_FILE);
  await named(() => checkLayout(manifest, pieces));
  return recordingOf(manifest, pieces, damaged);
}

function listEpisodes({ episodes }: Manifest): RecordedEpisode[] {
  const shown = Math.max(1, Math.floor(episodes.length * (1 - HELD_OUT_SHARE)));
  let next = 0;
  return episodes.map((episode, index) => {
    const first = next;
    next += episode.steps + 1;
    return { ...episode, first, isHeldOut: index >= shown };
  });
}

/** In place, and four bytes at a time where frames lie so. */
function undoXor(bytes: Uint8Array, frameSize: number): Uint8Array {
  const isAligned = frameSize % 4 === 0 && bytes.byteOffset % 4 === 0;
  const units = isAligned ? new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) : bytes;
  const stride = frameSize / units.BYTES_PER_ELEMENT;
  for (let at = stride; at < units.length; at++) units[at] ^= units[at - stride];
  return bytes;
}

function recordingOf(
  manifest: Manifest,
  pieces: Pieces,
  damaged: (piece: string, how?: string) => UserError,
): Recording {
  const { actions, frames, rewardParts, saliency } = manifest;
  const id = opened++;
  const episodes = listEpisodes(manifest);
  const lengths = rowLengths(manifest);

  function episodeOf(moment: Moment): number {
    return runHolding(episodes, moment);
  }

  function load<Values extends Float32Array | Int32Array | Uint8Array>(
    piece: string,
    decode: (bytes: Uint8Array) => Values,
  ): Values {
    const key = `${id} ${piece}`;
    const known = unpacked.get(key);
    if (known) return known as Values;
    const bytes = pieces.unpack(piece);
    if (!bytes) throw damaged(piece);
    const values = decode(bytes);
    unpacked.set(key, values);
    return values;
  }

  const isAllowed = (array: ArrayName, value: number): boolean => {
    if (array === "actions") return value >= 0 && value < (actions?.length ?? 0);
    if (array === "saliency" || array === "probabilities") return value >= 0 && value < Infinity;
    return Number.isFinite(value) || (array === "q" && value === -Infinity);
  };

  const rowsOf =
    (array: ArrayName) =>
    (moment: Moment): number[] => {
      const length = lengths[array];
      if (length === 0) return [];
      const episode = episodeOf(moment);
      const piece = `${episode}/${array}`;
      const values = load(piece, (bytes) => {
        // A copy, since a typed array must start at a multiple of its size.
        const numbers = new (array === "actions" ? Int32Array : Float32Array)(new Uint8Array(bytes).buffer);
        for (const value of numbers)
          if (!isAllowed(array, value)) throw damaged(piece, `holds the number ${value}`);
        return numbers;
      });
      const start = (moment - episodes[episode].first) * length;
      const row: number[] = [];
      for (let at = start; at < Math.min(start + length, values.length); at++) row.push(values[at]);
      return row;
    };

  function frameAt({ width, height, perPiece }: NonNullable<typeof frames>, moment: Moment): Uint8Array {
    const episode = episodeOf(moment);
    const step = moment - episodes[episode].first;
    const size = width * height * 3;
    const all = load(`${episode}/frames/${Math.floor(step / perPiece)}`, (bytes) => undoXor(bytes, size));
    const start = (step % perPiece) * size;
    return all.subarray(start, start + size);
  }

  const [actionAt, rewardAt, partsAt] = (["actions", "rewards", "reward-parts"] as const).map(rowsOf);
  return {
    name: manifest.name,
    actions: actions ?? undefined,
    episodes,
    episodeOf,
    action: (moment) => actionAt(moment)[0] ?? 0,
    reward: (moment) => rewardAt(moment)[0],
    features: { names: manifest.features, at: rowsOf("features") },
    q: lengths.q ? rowsOf("q") : undefined,
    probabilities: lengths.probabilities ? rowsOf("probabilities") : undefined,
    rewardParts:
      actions && rewardParts
        ? {
            names: rewardParts,
            at(moment) {
              const [row, { length }] = [partsAt(moment), rewardParts];
              return actions.map((_, action) => row.slice(action * length, (action + 1) * length));
            },
          }
        : undefined,
    saliency: lengths.saliency
      ? { grid: saliency?.over === "frame" ? saliency : undefined, at: rowsOf("saliency") }
      : undefined,
    frames: frames ? { ...frames, at: (moment) => frameAt(frames, moment) } : undefined,
  };
}
