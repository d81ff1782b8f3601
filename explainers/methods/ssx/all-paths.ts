import { type Graph, type PathTree, pathFinder } from "../../math/likeliest-paths.ts";
import { ALONE, type Kernel, type Range, ranges, shared } from "../../math/team.ts";
import { UserError } from "../../user-error.ts";

/** At 12 bytes a pair, 1.8 GB. */
const MOST_PAIRS = 150_000_000;
const PROBES = 64;
const PARTS = 64;
const SLAB_ENTRIES = 2 ** 18;

/** Cuts trees from slabs of shared memory, since a thread is slow to take over many small buffers. */
function sharedTrees(): (size: number) => PathTree {
  let slab: PathTree | undefined;
  let used = 0;
  return (size) => {
    if (!slab || used + size > SLAB_ENTRIES) {
      slab = {
        states: shared(Uint16Array, SLAB_ENTRIES),
        parents: shared(Uint16Array, SLAB_ENTRIES),
        likelihoods: shared(Float64Array, SLAB_ENTRIES),
      };
      used = 0;
    }
    const from = used;
    used += size;
    return {
      states: slab.states.subarray(from, used),
      parents: slab.parents.subarray(from, used),
      likelihoods: slab.likelihoods.subarray(from, used),
    };
  };
}

export const pathsKernel: Kernel<Graph, Range, PathTree[]> = {
  name: "paths",
  prepare(graph) {
    const treeFrom = pathFinder(graph, sharedTrees());
    return ([from, to]) => Array.from({ length: to - from }, (_, index) => treeFrom(from + index));
  },
};

/** Γ, as one tree for each state. A graph whose trees would not fit in memory is refused before the work. */
export function allPaths(graph: Graph, team = ALONE): PathTree[] {
  if (graph.length ** 2 > MOST_PAIRS) {
    const treeFrom = pathFinder(graph);
    let pairs = 0;
    for (let probe = 0; probe < PROBES; probe++) {
      const source = Math.floor(((probe + 0.5) * graph.length) / PROBES);
      pairs += (treeFrom(source).states.length * graph.length) / PROBES;
    }
    if (pairs > MOST_PAIRS) {
      throw new UserError(
        `SSX holds paths for at most ${MOST_PAIRS / 1e6} million pairs of states, and these states connect about ${Math.round(pairs / 1e6)} million. Give a lower --steps.`,
        "too-large",
      );
    }
  }
  if (team !== ALONE) return team.share(pathsKernel, graph)(ranges(graph.length, PARTS)).flat();
  const treeFrom = pathFinder(graph);
  return graph.map((_, source) => treeFrom(source));
}
