import type { Moment } from "../../core/recording.ts";
import type { Replay } from "./shown-play.ts";

/** `estimated` says what stands in for action values, if anything does. */
export type Importance = { of(moment: Moment): number; estimated: string[] };

export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function rewardSurprise({ recording }: Replay): Importance {
  const usual: number[] = [];
  return {
    of(moment) {
      const episode = recording.episodeOf(moment);
      const { first, steps } = recording.episodes[episode];
      usual[episode] ??= median(Array.from({ length: steps }, (_, step) => recording.reward(first + step)));
      return Math.abs(recording.reward(moment) - usual[episode]);
    },
    estimated: [
      "There are no action values to compare, so a moment's importance is how far its reward lies from the median of its episode.",
    ],
  };
}

/** max Q − min Q over the legal actions, at a moment with an action. */
export function recordedImportance(replay: Replay): Importance {
  const { q } = replay.policy;
  if (!q) return rewardSurprise(replay);
  return {
    of(moment) {
      const values = q(moment).filter(Number.isFinite);
      return values.length > 0 ? Math.max(...values) - Math.min(...values) : 0;
    },
    estimated: replay.recording.q
      ? []
      : ["The recording has no action values, so importance is the gap in log-probabilities of the actions."],
  };
}
