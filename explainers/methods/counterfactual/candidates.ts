import type { Subject } from "../../core/method.ts";
import type { Moment, Recording } from "../../core/recording.ts";
import type { Random } from "../../math/random.ts";
import { realStates } from "../decisions/real-states.ts";
import { comparedBy } from "./nearness.ts";

/** Frames are unpacked many at a time, so they are sampled in runs. */
const RUN = 100;

/** The states to search, and what a researcher should know of those left out. */
export type Candidates<State> = { states: State[]; estimated: string[] };

function recordedMoments({ episodes }: Recording, most: number): Candidates<Moment> {
  const all = episodes.flatMap(({ first, steps, isHeldOut }) =>
    isHeldOut ? [] : Array.from({ length: steps }, (_, step) => first + step),
  );
  const run = Math.min(RUN, most);
  const stride = (all.length * run) / most;
  const states = all.length > most ? all.filter((_, index) => index % stride < run).slice(0, most) : all;
  const among = states.length < all.length ? `${states.length} of the ${all.length}` : `the ${all.length}`;
  return {
    states,
    estimated: [`The other state is the nearest among ${among} recorded moments that are not held out.`],
  };
}

export function candidatesOf<State>(
  subject: Subject<State>,
  moves: number,
  random: Random,
): Candidates<State> {
  const { game } = subject;
  if (game.recording)
    return recordedMoments(
      game.recording,
      comparedBy(game) === "pixels" ? moves : Infinity,
    ) as Candidates<State>;
  const { states, areAll } = realStates(subject, moves, random);
  const sampled = `The other state is the nearest among ${states.length} met in ${moves} moves of play. A nearer one may exist.`;
  return { states, estimated: areAll ? [] : [sampled] };
}
