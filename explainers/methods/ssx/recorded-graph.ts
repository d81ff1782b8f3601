import type { Moment, RecordedEpisode, Recording } from "../../core/recording.ts";
import type { Graph } from "../../math/likeliest-paths.ts";
import type { Random } from "../../math/random.ts";
import { median } from "../recorded/recorded-importance.ts";
import { saySample, shownEpisodes } from "../recorded/shown-play.ts";
import { mergeMoments } from "./merge-moments.ts";

const MOST_MOVES = 40_000;
/** Labels that no merged state has. */
const [GOAL, OTHER_ENDING] = [-1, -2];

/** Recorded moments merged into states, which are numbered from the most visited. */
export type RecordedGraph = {
  /** By state, its moments, the most typical first. */
  visits: Moment[][];
  stateOf: ReadonlyMap<Moment, number>;
  graph: Graph;
  goal?: number;
  endings: ReadonlySet<number>;
  estimated: string[];
};

/** Whole episodes in a random order, and the opening of one more, up to the limit. */
function someEpisodes(shown: readonly RecordedEpisode[], random: Random): RecordedEpisode[] {
  const some: RecordedEpisode[] = [];
  let left = MOST_MOVES;
  for (const episode of random.shuffled(shown)) {
    if (left === 0) break;
    some.push(episode.steps <= left ? episode : { ...episode, steps: left, terminated: false });
    left -= Math.min(left, episode.steps);
  }
  return some.sort((a, b) => a.first - b.first);
}

/** An ending is a goal if it pays more than a usual move, or if usual moves cost and it costs no more. */
function goalTest({ reward }: Recording, episodes: readonly RecordedEpisode[]): (end: Moment) => boolean {
  const rewards = episodes.flatMap(({ first, steps }) =>
    Array.from({ length: steps - 1 }, (_, step) => reward(first + step)),
  );
  const usual = rewards.length > 0 ? median(rewards) : 0;
  return (end) => reward(end - 1) > usual || (usual < 0 && reward(end - 1) === usual);
}

/** A step's likelihood is its share of the departures from its state, so the frame rate plays no part. */
function countSteps(
  episodes: readonly RecordedEpisode[],
  stateOf: RecordedGraph["stateOf"],
  size: number,
): Graph {
  const counts = Array.from({ length: size }, () => new Map<number, number>());
  for (const { first, steps } of episodes)
    for (let moment = first; moment < first + steps; moment++) {
      const [from, to] = [stateOf.get(moment) as number, stateOf.get(moment + 1)];
      if (to !== undefined && to !== from) counts[from].set(to, (counts[from].get(to) ?? 0) + 1);
    }
  return counts.map((own) => {
    const total = [...own.values()].reduce((sum, count) => sum + count, 0);
    return { targets: [...own.keys()], likelihoods: [...own.values()].map((count) => count / total) };
  });
}

/** All goals are one state, and all other endings another. An episode that was cut off has no ending. */
export function recordedGraph(
  recording: Recording,
  settings: { states?: number; random: Random },
): RecordedGraph {
  const { random } = settings;
  const shown = shownEpisodes(recording);
  const episodes = someEpisodes(shown, random);
  const moments = episodes.flatMap(({ first, steps }) =>
    Array.from({ length: steps }, (_, step) => first + step),
  );
  const { labels, distances, how } = mergeMoments(recording, moments, settings);
  const isGoal = goalTest(recording, episodes);
  const ends = episodes.filter(({ terminated }) => terminated).map(({ first, steps }) => first + steps);
  const met = [
    ...moments.map((moment, index) => ({ moment, label: labels[index], distance: distances?.[index] ?? 0 })),
    ...ends.map((moment) => ({ moment, label: isGoal(moment) ? GOAL : OTHER_ENDING, distance: 0 })),
  ];
  const byLabel = new Map<number, Moment[]>();
  for (const { moment, label } of random.shuffled(met).sort((a, b) => a.distance - b.distance)) {
    const own = byLabel.get(label) ?? [];
    own.push(moment);
    byLabel.set(label, own);
  }
  const states = [...byLabel].sort(([, a], [, b]) => b.length - a.length);
  const visits = states.map(([, own]) => own);
  const stateOf = new Map(visits.flatMap((own, state) => own.map((moment) => [moment, state])));
  const goal = states.findIndex(([label]) => label === GOAL);
  return {
    visits,
    stateOf,
    graph: countSteps(episodes, stateOf, visits.length),
    goal: goal < 0 ? undefined : goal,
    endings: new Set(states.flatMap(([label], state) => (label < 0 ? [state] : []))),
    estimated: [
      `The graph is estimated from ${saySample(moments.length, shown)}, merged into ${visits.length.toLocaleString("en")} states ${how}. Each state is drawn by one real frame.`,
    ],
  };
}
