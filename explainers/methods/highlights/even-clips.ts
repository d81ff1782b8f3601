import type { Game } from "../../core/game.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import { movesIn } from "../recorded/shown-play.ts";
import { type Likeness, likenessIn } from "./likeness.ts";

/** Clips are shortened until no more than this share of the episodes is too short for one. */
const SHORT_SHARE = 0.1;

/** An episode, read a step at a time. Its states run from step 0 to `steps`. */
export type Footage<State> = {
  episode: number;
  steps: number;
  stateAt(step: number): State;
  actionAt(step: number): number;
};

/** Chosen for the state before move `step`. */
export type Clip<State> = {
  episode: number;
  step: number;
  importance?: number;
  firstStep: number;
  states: State[];
  actions: number[];
};

export type ClipSet<State> = { clips: Clip<State>[]; estimated: string[] };

type Settings<State> = {
  options: { clips: number; context: number; gap: number; diverse: boolean };
  /** Without it, moments are drawn at random. */
  importanceOf?: (state: State) => number;
  random: Random;
};

/** A move of one episode. `taken` marks that episode's states that are in a clip. */
type Place<State> = { footage: Footage<State>; taken: Uint8Array; step: number };

/** The same for every way of choosing: how many states a clip has, and how many clips are sure to fit. */
function measure(
  all: readonly { steps: number }[],
  { clips, context }: Settings<unknown>["options"],
): { length: number; count: number } {
  const lengths = all.map(({ steps }) => steps + 1).sort((a, b) => a - b);
  const length = Math.min(2 * context + 1, lengths[Math.floor(SHORT_SHARE * lengths.length)]);
  // A clip rules out at most 2 · length − 1 places for another, and only a move can be its middle.
  const places = (states: number): number => Math.max(0, states - Math.max(2, length) + 1);
  const room = lengths.reduce((sum, states) => sum + Math.ceil(places(states) / (2 * length - 1)), 0);
  return { length, count: Math.min(clips, room) };
}

/** Every move, by falling score and the earliest on ties. Places are made on demand, since there may be millions. */
function rank<State>(
  pool: readonly Footage<State>[],
  scoreOf: (state: State) => number,
): () => Generator<Place<State>> {
  const size = movesIn(pool);
  const [scores, owners, steps] = [new Float64Array(size), new Uint32Array(size), new Uint32Array(size)];
  let move = 0;
  for (const [owner, footage] of pool.entries())
    for (let step = 0; step < footage.steps; step++, move++) {
      scores[move] = scoreOf(footage.stateAt(step));
      owners[move] = owner;
      steps[move] = step;
    }
  const order = owners.map((_, index) => index).sort((a, b) => scores[b] - scores[a] || a - b);
  const taken = pool.map((footage) => new Uint8Array(footage.steps + 1));
  return function* () {
    for (const at of order) yield { footage: pool[owners[at]], taken: taken[owners[at]], step: steps[at] };
  };
}

function sampleStates<State>(pool: readonly Footage<State>[], size: number, random: Random): State[] {
  const weights = pool.map(({ steps }) => steps);
  return Array.from({ length: size }, () => {
    const { steps, stateAt } = pool[random.weighted(weights)];
    return stateAt(random.below(steps));
  });
}

/**
 * Sets of clips, numbered from 1, that all have one length and never overlap, in a set or across sets. A clip that
 * would run over an end of its episode is shifted.
 */
export function evenClips<State>(
  game: Game<State>,
  episodes: readonly Footage<State>[],
  { options, importanceOf, random }: Settings<State>,
): (set: number) => ClipSet<State> {
  const played = episodes.filter(({ steps }) => steps > 0);
  const { length, count } = measure(played, options);
  const pool = played.filter(({ steps }) => steps + 1 >= length);
  const ranked = rank(pool, importanceOf ?? random.next);
  const likeness: Likeness<State> | undefined =
    importanceOf && options.diverse
      ? likenessIn(game, (size) => sampleStates(pool, size, random))
      : undefined;
  const estimated = [...(likeness?.estimated ?? [])];
  if (count < options.clips || length < 2 * options.context + 1)
    estimated.push(
      `The episodes are sure to have room only for ${count === 1 ? "one clip" : `${count} clips`} of ${length} frames, where ${options.clips} of ${2 * options.context + 1} were asked for.`,
    );
  if (pool.length < played.length)
    estimated.push(
      `Episodes too short for a clip of ${length} frames are passed over: ${played.length - pool.length} of ${played.length}.`,
    );

  const firstStepOf = ({ footage, step }: Place<State>): number =>
    Math.max(0, Math.min(step - ((length - 1) >> 1), footage.steps + 1 - length));
  // Clips have one length, so any overlap reaches an end of this one.
  const isFree = (place: Place<State>): boolean =>
    !place.taken[firstStepOf(place)] && !place.taken[firstStepOf(place) + length - 1];

  function chooseSet(): ClipSet<State> {
    const clips: Clip<State>[] = [];
    const near = new Set<string | number>();
    const take = (place: Place<State>): void => {
      const { episode, steps, stateAt, actionAt } = place.footage;
      const [{ step }, firstStep] = [place, firstStepOf(place)];
      place.taken.fill(1, firstStep, firstStep + length);
      for (let at = Math.max(0, step - options.gap); at <= Math.min(steps, step + options.gap); at++)
        near.add(game.key(stateAt(at)));
      clips.push({
        episode,
        step,
        importance: importanceOf?.(stateAt(step)),
        firstStep,
        states: Array.from({ length }, (_, index) => stateAt(firstStep + index)),
        actions: Array.from({ length: length - 1 }, (_, index) => actionAt(firstStep + index)),
      });
    };
    let tries = importanceOf ? (likeness?.mostTries ?? Infinity) : 0;
    for (const place of ranked()) {
      if (clips.length === count || tries === 0) break;
      const state = place.footage.stateAt(place.step);
      if (!isFree(place) || near.has(game.key(state))) continue;
      tries--;
      if (!clips.some(({ states }) => states.some((shown) => likeness?.areAlike(state, shown)))) take(place);
    }
    const distinct = clips.length;
    for (const place of ranked()) {
      if (clips.length === count) break;
      if (isFree(place)) take(place);
    }
    const filled = `Too few moments were found that differ, so the last ${count - distinct} of the clips went by importance alone.`;
    return { clips, estimated: importanceOf && distinct < count ? [...estimated, filled] : estimated };
  }

  const sets: ClipSet<State>[] = [];
  return (set) => {
    while (sets.length < set && (sets.at(-1)?.clips.length ?? count) === count) sets.push(chooseSet());
    if (sets[set - 1]?.clips.length === count) return sets[set - 1];
    throw new UserError(
      `Start ${set} needs ${set * count} clips of ${length} frames that do not overlap, and the clips of ${game.title} run out after start ${sets.length - 1}. Lower clips or context, or give xrl_study.record more episodes=.`,
    );
  };
}
