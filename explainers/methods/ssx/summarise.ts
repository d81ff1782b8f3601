import type { Game } from "../../core/game.ts";
import type { Graph, PathTree } from "../../math/likeliest-paths.ts";
import type { Random } from "../../math/random.ts";
import { ALONE, type FindTeam, type Team } from "../../math/team.ts";
import type { OnProgress } from "../../progress.ts";
import { allPaths } from "./all-paths.ts";
import { embed, spectrum } from "./embedding.ts";
import { kneeIndex } from "./knee.ts";
import { findMetaStates, type MetaStates } from "./meta-states.ts";
import type { SsxOptions } from "./options.ts";
import { weighPaths } from "./out-paths.ts";
import type { StateSpace } from "./state-space.ts";
import { selectStrategicStates } from "./strategic-states.ts";

const MOST_AT_KNEE = 10;

/** States are indices into the space. */
export type MetaState = { members: number[]; strategic: number[]; hasGoal: boolean };

export type Summary<State> = {
  space: StateSpace<State>;
  /** In order of their first members. */
  metaStates: MetaState[];
  /** Whether the space holds a goal of the game itself. */
  reachesGoal: boolean;
  objective: number;
  /** The objective at k = 1, 2, …, where k was chosen at its knee. */
  objectives?: number[];
  /** The likeliest paths from the start of a local space. */
  fromStart?: PathTree;
};

type Settings = { options: SsxOptions; random: Random; onProgress?: OnProgress; findTeam?: FindTeam };

function cluster(
  trees: readonly PathTree[],
  { options, random, onProgress }: Settings,
  team: Team,
): MetaStates & { objectives?: number[] } {
  const { metaStates, eta, restarts } = options;
  onProgress?.(0.3, "finding eigenvectors");
  const eigenpairs = spectrum(trees, metaStates === "knee" ? MOST_AT_KNEE : metaStates, random, team);
  onProgress?.(0.7, "clustering states");
  const weighted = weighPaths(trees, options, random);
  const solve = (count: number): MetaStates =>
    findMetaStates(
      { points: embed(eigenpairs.slice(0, count)), trees: weighted, eta },
      // A sample's trees are not in shared memory, and are quick to pass over.
      { count, restarts, random, team: options.sample === 1 ? team : ALONE },
    );
  if (metaStates !== "knee") return solve(eigenpairs.length);
  const solutions = eigenpairs.map((_, index) => solve(index + 1));
  const objectives = solutions.map(({ objective }) => objective);
  return { ...solutions[kneeIndex(objectives)], objectives };
}

function clusterByPaths(
  graph: Graph,
  settings: Settings,
): ReturnType<typeof cluster> & { trees: PathTree[] } {
  const team = settings.findTeam?.(graph.length) ?? ALONE;
  try {
    const trees = allPaths(graph, team);
    return { trees, ...cluster(trees, settings, team) };
  } finally {
    team.close();
  }
}

/** SSX on one space of states: paths, then meta-states, then their strategic states. */
export function summarise<State>(
  game: Game<State>,
  space: StateSpace<State>,
  settings: Settings,
): Summary<State> {
  const { options, onProgress } = settings;
  const { states, endpoints } = space;
  onProgress?.(0, "finding likeliest paths");
  const { trees, labels, outPaths, objective, objectives } = clusterByPaths(space.graph, settings);

  const fromStart = endpoints && trees[0];
  const likeliestFirst = [...(fromStart?.states ?? states.keys())];
  const localGoals = options.localGoal ? likeliestFirst.filter((state) => endpoints?.has(state)) : [];
  const trueGoals = likeliestFirst.filter((state) => game.predicates.goal?.holds(states[state], states[0]));
  const reachesGoal = trueGoals.length > 0;
  const goals = reachesGoal ? trueGoals : localGoals.slice(0, 1);

  const metaStates = [...new Set(labels)].map((label): MetaState => {
    const isMember = (state: number): boolean => labels[state] === label;
    const members = [...states.keys()].filter(isMember);
    const ownGoals = goals.filter(isMember).slice(0, options.strategic);
    if (ownGoals.length > 0) return { members, strategic: ownGoals, hasGoal: true };
    const { through, total } = outPaths[label];
    const deadEnd = total === 0 ? localGoals.find(isMember) : undefined;
    if (deadEnd !== undefined) return { members, strategic: [deadEnd], hasGoal: false };
    const strategic = selectStrategicStates({
      trees,
      members,
      through,
      lambda: options.lambda,
      most: options.strategic,
    });
    return { members, strategic, hasGoal: false };
  });
  onProgress?.(1, "done");
  return { space, metaStates, reachesGoal, objective, objectives, fromStart };
}
