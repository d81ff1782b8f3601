import type { RecordedEpisode, Recording } from "#explainers/core/recording.ts";
import { UserError } from "#explainers/user-error.ts";

/** The episodes from which a question's key is computed. */
export function heldOutEpisodes({ episodes }: Recording): RecordedEpisode[] {
  const heldOut = episodes.filter(({ isHeldOut }) => isHeldOut);
  if (heldOut.length > 0) return heldOut;
  throw new UserError(
    "The recording has one episode, so none is left for questions. Record more, with episodes=.",
  );
}
