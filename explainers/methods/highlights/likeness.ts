import type { Game } from "../../core/game.ts";
import type { Moment, Recording } from "../../core/recording.ts";
import { standardiser } from "../../math/standardise.ts";
import { squaredDistance } from "../../math/vectors.ts";

/** Two states are alike if they are as near as this share of all pairs. */
const NEAREST_SHARE = 0.03;
const THUMBNAIL_SIDE = 32;
/** A frame costs far more to unpack than a row of features. */
const BY_FEATURES = { sampleSize: 500, mostTries: 5000 };
const BY_FRAMES = { sampleSize: 60, mostTries: 100 };

export type Likeness<State> = {
  areAlike(one: State, other: State): boolean;
  /** How many candidates one summary can afford to compare. */
  mostTries: number;
  estimated: string[];
};

/** The summed colour of each cell of a coarse grid. */
function thumbnail({ width, height, at }: NonNullable<Recording["frames"]>, moment: Moment): Float64Array {
  const pixels = at(moment);
  const cells = new Float64Array(3 * THUMBNAIL_SIDE ** 2);
  for (let y = 0, byte = 0; y < height; y++) {
    const row = Math.floor((y * THUMBNAIL_SIDE) / height) * THUMBNAIL_SIDE;
    for (let x = 0; x < width; x++) {
      const cell = 3 * (row + Math.floor((x * THUMBNAIL_SIDE) / width));
      for (let colour = 0; colour < 3; colour++) cells[cell + colour] += pixels[byte++];
    }
  }
  return cells;
}

function byDistance<State>(
  game: Game<State>,
  sample: readonly State[],
  place: (state: State) => Float64Array,
  measure: string,
): Omit<Likeness<State>, "mostTries"> {
  const known = new Map<string | number, Float64Array>();
  const pointOf = (state: State): Float64Array => {
    const point = known.get(game.key(state)) ?? place(state);
    known.set(game.key(state), point);
    return point;
  };
  const points = sample.map(pointOf);
  const distances = Float64Array.from(
    points.flatMap((point, index) => points.slice(0, index).map((other) => squaredDistance(point, other))),
  ).sort();
  const limit = distances[Math.floor(NEAREST_SHARE * distances.length)] ?? 0;
  return {
    areAlike: (one, other) => squaredDistance(pointOf(one), pointOf(other)) <= limit,
    estimated: [
      `Two moments count as alike if their ${measure} are as near as the nearest ${100 * NEAREST_SHARE}% of pairs among ${sample.length} sampled moments.`,
    ],
  };
}

/** By standardised features, else by frames, else by being the same state. `draw` samples the play. */
export function likenessIn<State>(game: Game<State>, draw: (size: number) => State[]): Likeness<State> {
  const { features } = game;
  if (features?.names.length) {
    const sample = draw(BY_FEATURES.sampleSize);
    const standardise = standardiser(sample.map((state) => features.values(state)));
    const place = (state: State): Float64Array => standardise(features.values(state));
    return { ...BY_FEATURES, ...byDistance(game, sample, place, "standardised features") };
  }
  const frames = game.recording?.frames;
  if (frames) {
    const place = (state: State): Float64Array => thumbnail(frames, state as Moment);
    return { ...BY_FRAMES, ...byDistance(game, draw(BY_FRAMES.sampleSize), place, "frames") };
  }
  return {
    ...BY_FEATURES,
    areAlike: (one, other) => game.key(one) === game.key(other),
    estimated: ["There are no features or frames to compare, so only equal states count as alike."],
  };
}
