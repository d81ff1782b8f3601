import type { Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { type Episode, play } from "../../core/play.ts";
import { greedyAction } from "../../core/policy.ts";
import { type Random, seededRandom } from "../../math/random.ts";
import { episodeReturn } from "../../policies/evaluate-policy.ts";
import type { OnProgress } from "../../progress.ts";
import { UserError } from "../../user-error.ts";
import { type Example, fitTree } from "./fit-tree.ts";
import { leafOf, type Tree } from "./tree.ts";

/** Of all labelled states, the share that comes from the policy's own play. */
const TEACHER_SHARE = 0.6;
/** Draws for each labelled state. With one, a third or more of the costly labels would go unused. */
const DRAWS = 8;
const TRIAL_STATES = 8000;
const FIDELITY_STATES = 5000;

type Label<State = unknown> = {
  state: State;
  values: readonly number[];
  action: number;
  q: readonly number[];
  importance: number;
};

export type Extraction = {
  tree: Tree;
  /** The share of `fidelityStates` states from fresh episodes of the policy where the tree's move is the policy's. */
  fidelity: number;
  fidelityStates: number;
};

export function featuresOf<State>(game: Game<State>): NonNullable<Game<State>["features"]> {
  if (!game.features?.names.length) throw new UserError(`${game.title} has no features for a tree to test.`);
  return game.features;
}

function makeLabeller<State>({ game, policy }: Subject<State>): (state: State) => Label<State> {
  const features = featuresOf(game);
  const known = new Map<string | number, Label<State>>();
  return (state) => {
    const key = game.key(state);
    const found = known.get(key);
    if (found) return found;
    const q = policy.q?.(state);
    if (!q)
      throw new UserError(
        `VIPER weighs states by action values. ${policy.whyNoValues ?? 'Add "q" to the model file, or to the policy in its plugin.'}`,
      );
    const legal = game.legalActions(state).map((action) => q[action]);
    const importance = Math.max(...legal) - Math.min(...legal);
    const label = {
      state,
      values: features.values(state),
      action: greedyAction(policy, state),
      q,
      importance,
    };
    known.set(key, label);
    return label;
  };
}

/** Whole episodes, until they hold `states` decisions. */
function playFor<State>(
  game: Game<State>,
  choose: (state: State) => number,
  states: number,
  random: Random,
): Episode<State>[] {
  const episodes: Episode<State>[] = [];
  for (let played = 0; played < states; ) {
    const episode = play({ game, choose, random });
    episodes.push(episode);
    played += Math.max(1, episode.actions.length);
  }
  return episodes;
}

/** How often each item is drawn, with replacement, in proportion to its importance; evenly if all are 0. */
export function resample(importances: readonly number[], draws: number, random: Random): Int32Array {
  const isFlat = importances.every((importance) => importance === 0);
  const points = new Float64Array(draws).map(() => random.next()).sort();
  const total = isFlat ? importances.length : importances.reduce((sum, importance) => sum + importance, 0);
  const counts = new Int32Array(importances.length);
  let reached = 0;
  let drawn = 0;
  for (const [index, importance] of importances.entries()) {
    reached += isFlat ? 1 : importance;
    for (; drawn < draws && points[drawn] < reached / total; drawn++) counts[index]++;
  }
  return counts;
}

/** One example a state, however often it was met, so that a small game makes a small table. */
function drawExamples(labels: readonly Label[], random: Random): Example[] {
  const importances = labels.map((label) => label.importance);
  const counts = resample(importances, DRAWS * labels.length, random);
  const weights = new Map<Label, number>();
  for (const [index, label] of labels.entries())
    weights.set(label, (weights.get(label) ?? 0) + counts[index]);
  return [...weights].map(([{ values, action }, weight]) => ({ values, action, weight }));
}

/** VIPER (Bastani, Pu and Solar-Lezama, 2018, algorithm 1). */
export function extractTree<State>(
  subject: Subject<State>,
  settings: { depth: number; rounds: number; samples: number; random: Random; onProgress?: OnProgress },
): Extraction & { labels: readonly Label<State>[] } {
  const { game, agent } = subject;
  const { rounds, samples, random } = settings;
  const features = featuresOf(game);
  const label = makeLabeller(subject);
  const teacher = (state: State): number => label(state).action;
  const gather = (choose: (state: State) => number, states: number): Label<State>[] =>
    playFor(game, choose, states, random).flatMap((episode) => episode.states.slice(0, -1).map(label));

  // Where a leaf's move is illegal, the tree plays its legal move with most votes.
  const student =
    (tree: Tree) =>
    (state: State): number => {
      const { votes } = leafOf(tree, features.values(state));
      return game.legalActions(state).reduce((best, action) => (votes[action] > votes[best] ? action : best));
    };
  // Without rewards, the value lost at each step adds up to the return lost.
  const score = (episode: Episode<State>): number =>
    agent
      ? episodeReturn(agent, episode, agent.discount)
      : episode.actions.reduce((sum, action, step) => {
          const { q } = label(episode.states[step]);
          return sum + q[action] - Math.max(...q);
        }, 0);

  settings.onProgress?.(0, "watching the policy");
  let labels = gather(teacher, rounds === 1 ? samples : samples * TEACHER_SHARE);
  if (labels.length === 0)
    throw new UserError(`${game.title} ends before any move, so there is nothing to explain.`);
  const trialSeed = random.next();
  const candidates: { tree: Tree; meanReturn: number }[] = [];
  for (let round = 1; round <= rounds; round++) {
    settings.onProgress?.(round / (rounds + 1), "fitting trees");
    const examples = drawExamples(labels, random);
    const tree = fitTree(examples, { actionCount: game.actions.length, maxDepth: settings.depth });
    const trials = playFor(game, student(tree), TRIAL_STATES, seededRandom(trialSeed));
    candidates.push({
      tree,
      meanReturn: trials.reduce((sum, trial) => sum + score(trial), 0) / trials.length,
    });
    if (round < rounds)
      labels = labels.concat(gather(student(tree), (samples * (1 - TEACHER_SHARE)) / (rounds - 1)));
  }

  const { tree } = candidates.reduce((best, next) => (next.meanReturn >= best.meanReturn ? next : best));
  const fresh = gather(teacher, FIDELITY_STATES);
  const agreed = fresh.filter(({ values, action }) => leafOf(tree, values).action === action);
  settings.onProgress?.(1, "fitting trees");
  return { tree, labels, fidelity: agreed.length / fresh.length, fidelityStates: fresh.length };
}
