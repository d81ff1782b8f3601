import { type PathTree, pathTo } from "../../math/likeliest-paths.ts";
import type { MetaState, Summary } from "./summarise.ts";

const ROWS = 3;
export const BOARDS_IN_ROW = 5;

/** The end of the likeliest path to a meta-state's priority state; `path[0]` is `firstStep` steps from the start. */
export type Row = { metaState: number; path: number[]; firstStep: number };

/** The goal's meta-state and the likeliest others, nearest to the start first. */
export function chooseRows(metaStates: readonly MetaState[], fromStart: PathTree): Row[] {
  const likelihoodOf = new Float64Array(fromStart.states.length);
  for (const [entry, state] of fromStart.states.entries()) likelihoodOf[state] = fromStart.likelihoods[entry];
  return metaStates
    .map(({ members, strategic, hasGoal }, metaState) => ({
      metaState,
      hasGoal,
      likelihood: members.reduce((sum, state) => sum + likelihoodOf[state], 0),
      path: pathTo(fromStart, strategic[0]),
    }))
    .sort((a, b) => Number(b.hasGoal) - Number(a.hasGoal) || b.likelihood - a.likelihood)
    .slice(0, ROWS)
    .sort((a, b) => a.path.length - b.path.length)
    .map(({ metaState, path }) => ({
      metaState,
      path: path.slice(-BOARDS_IN_ROW),
      firstStep: Math.max(0, path.length - BOARDS_IN_ROW),
    }));
}

/** The priority state of each row, or of each meta-state where there are no rows. */
export function targetsOf<State>({ space, metaStates }: Summary<State>, rows?: readonly Row[]): State[] {
  const shown = rows?.map(({ metaState }) => metaStates[metaState]) ?? metaStates;
  return shown.map(({ strategic }) => space.states[strategic[0]]);
}
