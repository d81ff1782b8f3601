import type { Moment } from "../../core/recording.ts";
import type { Random } from "../../math/random.ts";
import { recordedImportance } from "../recorded/recorded-importance.ts";
import { type Replay, sampleMoments, saySample, shownEpisodes } from "../recorded/shown-play.ts";
import type { Extraction } from "./extract-tree.ts";
import { type Example, fitTree } from "./fit-tree.ts";
import { roundCut } from "./round-cut.ts";
import { leafOf } from "./tree.ts";

const MOST_TESTED = 50_000;
/** Of features times moves. Each takes some 30 bytes while the tree grows. */
const MOST_VALUES = 10_000_000;

export type RecordedTree = Extraction & { examples: (Example & { moment: Moment })[]; estimated: string[] };

/** Weights that average 1, if there are action values and they ever differ. */
function weigh(replay: Replay, moments: readonly Moment[]): { weights?: number[]; estimated: string[] } {
  if (!replay.policy.q)
    return {
      estimated: [
        "Every move counts alike, since the recording has no action values. q_values= or probabilities= supplies them.",
      ],
    };
  const { of, estimated } = recordedImportance(replay);
  const gaps = moments.map(of);
  const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  return mean > 0
    ? { weights: gaps.map((gap) => gap / mean), estimated }
    : { estimated: ["Every move counts alike, since the recorded action values never differ."] };
}

/** VIPER's first round, with weights in place of resampling. It is tested on the held-out episodes. */
export function recordedTree(
  replay: Replay,
  { depth, samples, random }: { depth: number; samples: number; random: Random },
): RecordedTree {
  const { game, recording } = replay;
  const { features, action } = recording;
  const shown = shownEpisodes(recording);
  const moments = sampleMoments(
    shown,
    Math.min(samples, Math.floor(MOST_VALUES / features.names.length)),
    random,
  );
  const { weights, estimated } = weigh(replay, moments);
  const examples = moments.map((moment, index) => ({
    moment,
    values: features.at(moment),
    action: action(moment),
    weight: weights?.[index] ?? 1,
  }));
  const tree = fitTree(examples, { actionCount: game.actions.length, maxDepth: depth, roundCut });
  const heldOut = recording.episodes.filter(({ isHeldOut }) => isHeldOut);
  const tested = heldOut.length > 0 ? sampleMoments(heldOut, MOST_TESTED, random) : moments;
  const agreed = tested.filter((moment) => leafOf(tree, features.at(moment)).action === action(moment));
  const fidelity = agreed.length / tested.length;
  const agrees = `The tree agrees with the agent on ${(100 * fidelity).toFixed(1)}% of`;
  return {
    tree,
    examples,
    fidelity,
    fidelityStates: tested.length,
    estimated: [
      `A recording cannot be asked about new states, so there is no DAgger: one tree is fitted to ${saySample(moments.length, shown)}.`,
      ...estimated,
      heldOut.length > 0
        ? `${agrees} held-out play: ${saySample(tested.length, heldOut)}.`
        : `${agrees} the moves that it was fitted to, which flatters it. Record two episodes or more, so that some are held out.`,
    ],
  };
}
