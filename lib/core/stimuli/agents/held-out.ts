import { crc32 } from "node:zlib";
import type { RecordedEpisode, Recording } from "#explainers/core/recording.ts";
import { UserError } from "#explainers/user-error.ts";
import { groupBy } from "../../common/group-by.ts";

/** The episodes from which a question's key is computed. */
export function heldOutEpisodes({ episodes }: Recording): RecordedEpisode[] {
  const heldOut = episodes.filter(({ isHeldOut }) => isHeldOut);
  if (heldOut.length > 0) return heldOut;
  throw new UserError(
    "The recording has one episode, so none is left for questions. Record more, with episodes=.",
  );
}

const repeats = new WeakMap<Recording, number>();

/** How many held-out episodes repeat one that explanations show: the same start, and the same moves from there. */
export function countRepeats(recording: Recording): number {
  const known = repeats.get(recording);
  if (known !== undefined) return known;
  const { episodes, features, frames, action } = recording;
  const movesOf = ({ first, steps, reward }: RecordedEpisode): string =>
    `${reward} ${features.at(first)} ${features.at(first + steps)} ${Array.from({ length: steps }, (_, step) => action(first + step))}`;
  // Frames are slow to unpack, so only episodes that are otherwise alike are told apart by them.
  const count = [...groupBy(episodes, movesOf).values()]
    .filter((alike) => alike.length > 1 && alike.some(({ isHeldOut }) => isHeldOut))
    .flatMap((alike) => [...groupBy(alike, ({ first }) => (frames ? crc32(frames.at(first)) : 0)).values()])
    .filter((same) => same.some(({ isHeldOut }) => !isHeldOut))
    .flatMap((same) => same.filter(({ isHeldOut }) => isHeldOut)).length;
  repeats.set(recording, count);
  return count;
}
