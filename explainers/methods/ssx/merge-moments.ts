import type { Moment, Recording } from "../../core/recording.ts";
import { centroids, seedClusters, settleClusters } from "../../math/k-means.ts";
import type { Random } from "../../math/random.ts";
import { standardiser } from "../../math/standardise.ts";
import { squaredDistance } from "../../math/vectors.ts";

const MOST_EXACT_STATES = 2000;
const USUAL_CLUSTERS = 60;
/** The centres are found on this many moments, and the rest join the nearest. */
const MOST_FITTED = 3000;

/** For each moment, its state, and how far it lies from that state's centre. `how` completes "merged …". */
export type Merging = { labels: number[]; distances?: number[]; how: string };

function byEquality({ features }: Recording, moments: readonly Moment[], most: number): Merging | undefined {
  const labelOf = new Map<string, number>();
  const labels: number[] = [];
  for (const moment of moments) {
    const values = features.at(moment);
    const key = values.join();
    const label = labelOf.get(key) ?? labelOf.size;
    if (label === most) return undefined;
    labelOf.set(key, label);
    labels.push(label);
  }
  return { labels, how: "where their features are equal" };
}

function byNearness(
  { features }: Recording,
  moments: readonly Moment[],
  count: number,
  random: Random,
): Merging {
  const fitted = random.shuffled(moments).slice(0, MOST_FITTED);
  const rows = fitted.sort((a, b) => a - b).map(features.at);
  const standardise = standardiser(rows);
  const points = rows.map(standardise);
  const centres = centroids(points, settleClusters(points, seedClusters(points, count, random)));
  const [labels, distances]: number[][] = [[], []];
  for (const moment of moments) {
    const point = standardise(features.at(moment));
    const all = centres.map((centre) => squaredDistance(point, centre));
    const least = Math.min(...all);
    labels.push(all.indexOf(least));
    distances.push(least);
  }
  return { labels, distances, how: "by k-means on their standardised features" };
}

/** Features count as discrete if their values make few states, and play comes back to them. */
export function mergeMoments(
  recording: Recording,
  moments: readonly Moment[],
  { states, random }: { states?: number; random: Random },
): Merging {
  const areWhole = moments.every((moment) => recording.features.at(moment).every(Number.isInteger));
  const most = states ?? Math.min(MOST_EXACT_STATES, areWhole ? Infinity : Math.floor(moments.length / 2));
  return (
    byEquality(recording, moments, most) ?? byNearness(recording, moments, states ?? USUAL_CLUSTERS, random)
  );
}
