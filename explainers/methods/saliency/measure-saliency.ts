import type { Features, Game, Thing } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import type { Recording } from "../../core/recording.ts";
import { type Random, seededRandom } from "../../math/random.ts";
import { featureDistance, featureGap } from "../decisions/feature-distance.ts";
import { realStates, USUAL_MOVES } from "../decisions/real-states.ts";

/** A weight for each thing, feature or cell of a grid, row by row. */
export type Saliency = { weights: readonly number[] } & (
  | { over: "things"; things: readonly Thing[] }
  | { over: "features"; names: readonly string[] }
  | { over: "frame"; columns: number; rows: number }
);

export type SaliencyMeasure<State> = {
  over: Saliency["over"];
  at(state: State): Saliency;
  estimated: string[];
};

const MOST_STAND_INS = 32;

function hasThingsToPerturb<State>(game: Game<State>): boolean {
  // A board may start empty, as Connect 4's does.
  const things = game.things?.(game.start(seededRandom("things")));
  return things !== undefined && (things.length === 0 || things.some(({ without }) => without));
}

export function saliencyObstacle(game: Game): string | undefined {
  if (game.recording)
    return game.recording.saliency
      ? undefined
      : "the recording has no saliency. Record it again with saliency=True in xrl_study.record.";
  return hasThingsToPerturb(game) || game.features?.names.length
    ? undefined
    : "saliency needs named features to perturb, and it has none.";
}

/**
 * The mean total variation between the policy's probabilities in `state` and in each of `others`.
 * Only actions that are legal in both count, since that a move is barred is the game's doing.
 */
function meanShift<State>({ game, policy }: Subject<State>, state: State, others: readonly State[]): number {
  const [before, legal] = [policy.probabilities(state), game.legalActions(state)];
  let sum = 0;
  for (const other of others) {
    const after = policy.probabilities(other);
    const shared = game.legalActions(other).filter((action) => legal.includes(action));
    const [was, is] = [before, after].map((chances) =>
      shared.reduce((all, action) => all + chances[action], 0),
    );
    if (was === 0) continue;
    if (is === 0) sum += 1;
    else for (const action of shared) sum += Math.abs(before[action] / was - after[action] / is) / 2;
  }
  return others.length > 0 ? sum / others.length : 0;
}

function overThings<State>(subject: Subject<State>): SaliencyMeasure<State> {
  return {
    over: "things",
    estimated: [],
    at(state) {
      const things = subject.game.things?.(state).filter(({ without }) => without) ?? [];
      const weights = things.map(({ without }) => meanShift(subject, state, without?.() ?? []));
      return { over: "things", things, weights };
    },
  };
}

/** A policy takes states and not features, so a feature is perturbed by the real states that differ in it and least in the rest. */
function overFeatures<State>(subject: Subject<State>, random: Random): SaliencyMeasure<State> {
  const features = subject.game.features as Features<State>;
  const { states, areAll } = realStates(subject, USUAL_MOVES, random);
  const rows = states.map((state) => features.values(state));
  const gap = featureGap(features, states);
  const standIns = (own: readonly number[], feature: number): State[] => {
    const distances = rows.map((row) =>
      row[feature] === own[feature] ? Infinity : featureDistance(gap, own, row, feature),
    );
    const least = distances.reduce((a, b) => Math.min(a, b), Number.MAX_VALUE);
    const nearest = states.filter((_, index) => distances[index] - least <= 1e-9);
    const stride = Math.ceil(nearest.length / MOST_STAND_INS);
    return nearest.filter((_, index) => index % stride === 0);
  };
  return {
    over: "features",
    estimated: [
      `A feature is perturbed by the states that differ in it and least in the others, among ${states.length} ${areAll ? "reachable states" : "states met in play"}. Features that only change together share their saliency.`,
    ],
    at(state) {
      const own = features.values(state);
      const weights = own.map((_, feature) => meanShift(subject, state, standIns(own, feature)));
      return { over: "features", names: features.names, weights };
    },
  };
}

function recorded({ saliency, features }: Recording): SaliencyMeasure<unknown> {
  const grid = saliency?.grid;
  const layout = grid
    ? ({ over: "frame", columns: grid.width, rows: grid.height } as const)
    : ({ over: "features", names: features.names } as const);
  return {
    over: layout.over,
    estimated: [],
    at: (moment) => ({ ...layout, weights: saliency?.at(moment as number) ?? [] }),
  };
}

/** For a game without a `saliencyObstacle`, and states in which a move is to be made. */
export function measureSaliency<State>(subject: Subject<State>, random: Random): SaliencyMeasure<State> {
  const { game } = subject;
  if (game.recording) return recorded(game.recording);
  return hasThingsToPerturb(game) ? overThings(subject) : overFeatures(subject, random);
}
