import type { Recording } from "../../core/recording.ts";
import { usualSpeed } from "../../drawing/animate-strips.ts";

const CLIP_SECONDS = 2.8;
/** Stills that are nearer in time than this look alike. */
const STILL_SECONDS = 0.16;
const MOST_BETWEEN_STILLS = 8;

/** The options that suit a recording's long episodes, many frames a second and real-valued features. */
export function recordingDefaults(recording: Recording): Record<string, Record<string, unknown>> {
  const apart = Math.round(STILL_SECONDS * (recording.frames?.perSecond ?? 1));
  const every = Math.max(1, Math.min(MOST_BETWEEN_STILLS, apart));
  return {
    highlights: {
      animate: true,
      diverse: true,
      context: Math.max(2, Math.floor((CLIP_SECONDS * usualSpeed(recording)) / 2)),
    },
    viper: { depth: 3, rules: 8, samples: 20_000 },
    ssx: { metaStates: 4 },
    rollout: { every, steps: 9 * every },
    episode: { every, length: 9 * every },
  };
}
