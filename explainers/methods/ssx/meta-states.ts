import { type Clustering, centroids, seedClusters, settleClusters } from "../../math/k-means.ts";
import type { Random } from "../../math/random.ts";
import { ALONE, type Kernel, type Team } from "../../math/team.ts";
import { squaredDistance } from "../../math/vectors.ts";
import { countOutPaths, type OutPaths, type WeightedTree } from "./out-paths.ts";

type Problem = { points: readonly Float64Array[]; trees: readonly WeightedTree[]; eta: number };

export type MetaStates = Clustering & { objective: number; outPaths: OutPaths[] };

/** Equation 2 for a clustering, and the meta-state in which each state would cost least. */
function assess(
  { points, trees, eta }: Problem,
  clustering: Clustering,
): MetaStates & { cheapest: Uint8Array } {
  const { labels, count } = clustering;
  const centres = centroids(points, clustering);
  const outPaths = countOutPaths(trees, clustering);
  const cheapest = new Uint8Array(points.length);
  let objective = 0;
  for (let state = 0; state < points.length; state++) {
    let least = Infinity;
    for (let label = 0; label < count; label++) {
      const { through, total } = outPaths[label];
      const cost = squaredDistance(points[state], centres[label]) - (eta * through[state]) / (total || 1);
      if (label === labels[state]) objective += cost;
      if (cost < least) {
        least = cost;
        cheapest[state] = label;
      }
    }
  }
  return { labels, count, objective, outPaths, cheapest };
}

/** Algorithm 1. It is not monotone, so it stops before a step that gains nothing or empties a meta-state. */
function descend(problem: Problem, start: Clustering): MetaStates {
  let current = assess(problem, start);
  while (new Set(current.cheapest).size === start.count) {
    const { cheapest, labels } = current;
    if (cheapest.every((label, state) => label === labels[state])) break;
    const next = assess(problem, { labels: cheapest, count: start.count });
    if (next.objective >= current.objective) break;
    current = next;
  }
  return current;
}

export const settleKernel: Kernel<Problem["points"], Clustering, Clustering> = {
  name: "settle",
  prepare: (points) => (start) => settleClusters(points, start),
};

export const descendKernel: Kernel<Problem, Clustering, MetaStates> = {
  name: "descend",
  prepare: (problem) => (start) => descend(problem, start),
};

/** Equal for clusterings that differ only in how their clusters are numbered. */
function partitionKey({ labels }: Clustering): string {
  const order = [...new Set(labels)];
  return labels.map((label) => order.indexOf(label)).join();
}

/**
 * Each run starts from plain k-means, which does most of the moving without a pass over all paths.
 * Runs that start alike would end alike, so only the first is followed.
 */
export function findMetaStates(
  problem: Problem,
  { count, restarts, random, team = ALONE }: { count: number; restarts: number; random: Random; team?: Team },
): MetaStates {
  const { points } = problem;
  const seeds = Array.from({ length: restarts }, () => seedClusters(points, count, random));
  const settled = team.share(settleKernel, points)(seeds);
  const starts = new Map(settled.map((start) => [partitionKey(start), start]));
  return team
    .share(
      descendKernel,
      problem,
    )([...starts.values()])
    .reduce((best, found) => (found.objective < best.objective ? found : best));
}
