import { stateQueue } from "./state-queue.ts";

/** For each state, the states one step away and the likelihood of that step. */
export type Graph = readonly { targets: readonly number[]; likelihoods: readonly number[] }[];

/**
 * The likeliest paths from one state to all that it reaches: a sparse row of Γ. Entry 0 is the source,
 * likelihoods never rise, and `parents[i]` is the earlier entry from which entry i is reached.
 * Sixteen bits an index allow 65,536 states.
 */
export type PathTree = { states: Uint16Array; parents: Uint16Array; likelihoods: Float64Array };

/** Makes the shorter of two equally likely paths win. */
const STEP_COST = 1e-12;

function newTree(size: number): PathTree {
  return {
    states: new Uint16Array(size),
    parents: new Uint16Array(size),
    likelihoods: new Float64Array(size),
  };
}

/** Dijkstra's algorithm on −log likelihood. One search costs only as much as its source reaches. */
export function pathFinder(graph: Graph, allocate = newTree): (source: number) => PathTree {
  const size = graph.length;
  const firstEdge = new Int32Array(size + 1);
  for (let state = 0; state < size; state++)
    firstEdge[state + 1] = firstEdge[state] + graph[state].targets.length;
  const edgeTarget = Int32Array.from(graph.flatMap((edges) => edges.targets));
  const edgeLikelihood = Float64Array.from(graph.flatMap((edges) => edges.likelihoods));
  const edgeCost = edgeLikelihood.map((likelihood) => STEP_COST - Math.log(Math.min(likelihood, 1)));

  const distance = new Float64Array(size).fill(Infinity);
  const likelihood = new Float64Array(size);
  const parent = new Uint16Array(size);
  const { isEmpty, push, leastCost, pop } = stateQueue(edgeTarget.length + 1);
  const states = new Uint16Array(size);

  return (source) => {
    let reached = 0;
    distance[source] = 0;
    likelihood[source] = 1;
    parent[source] = 0;
    push(source, 0);
    while (!isEmpty()) {
      const cost = leastCost();
      const state = pop();
      if (cost > distance[state]) continue;
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        const target = edgeTarget[edge];
        const further = cost + edgeCost[edge];
        if (further >= distance[target]) continue;
        distance[target] = further;
        likelihood[target] = likelihood[state] * edgeLikelihood[edge];
        parent[target] = reached;
        push(target, further);
      }
      states[reached++] = state;
    }
    const tree = allocate(reached);
    for (let entry = 0; entry < reached; entry++) {
      const state = states[entry];
      tree.states[entry] = state;
      tree.parents[entry] = parent[state];
      tree.likelihoods[entry] = likelihood[state];
      distance[state] = Infinity;
    }
    return tree;
  };
}

/** γ(source, target): 0 where there is no path. */
export function likelihoodTo(tree: PathTree, target: number): number {
  return tree.likelihoods[tree.states.indexOf(target)] ?? 0;
}

/** The states from the tree's source to `target`, both included; empty where there is no path. */
export function pathTo(tree: PathTree, target: number): number[] {
  let entry = tree.states.indexOf(target);
  if (entry < 0) return [];
  const path = [target];
  while (entry > 0) {
    entry = tree.parents[entry];
    path.push(tree.states[entry]);
  }
  return path.reverse();
}
