import type { Game } from "../../core/game.ts";
import type { Explainer, Subject } from "../../core/method.ts";
import type { Moment, RecordedEpisode, Recording } from "../../core/recording.ts";
import type { Random } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";

export type Replay = Subject<Moment> & { recording: Recording };

/** A method's own way with a recording, if the subject is one. Its states are then moments. */
export function onRecording<State>(
  subject: Subject<State>,
  prepare: (replay: Replay) => Explainer<Moment>,
): Explainer<State> | undefined {
  const { recording } = subject.game;
  return recording && (prepare({ ...subject, recording } as never) as never);
}

export function shownEpisodes({ episodes }: Recording): RecordedEpisode[] {
  return episodes.filter(({ isHeldOut }) => !isHeldOut);
}

/** Questions rest on the held-out episodes, so a picture of one would give their answers away. */
export function refuseHeldOut({ recording }: Pick<Game, "recording">, start: number): void {
  if (!recording?.episodes[start - 1]?.isHeldOut) return;
  throw new UserError(
    `Episode ${start} is held out for questions, and no explanation may show it. Use starts up to ${shownEpisodes(recording).length}, or record more episodes.`,
  );
}

export function movesIn(episodes: readonly { steps: number }[]): number {
  return episodes.reduce((sum, { steps }) => sum + steps, 0);
}

/** At most `most` moments with an action, each as likely as any other, in order of play (Knuth's algorithm S). */
export function sampleMoments(episodes: readonly RecordedEpisode[], most: number, random: Random): Moment[] {
  const sample: Moment[] = [];
  let left = movesIn(episodes);
  for (const { first, steps } of episodes)
    for (let step = 0; step < steps; step++)
      if (random.next() * left-- < most - sample.length) sample.push(first + step);
  return sample;
}

/** Such as "20,000 moves, drawn at random from the 75,000 of 37 episodes". */
export function saySample(size: number, episodes: readonly RecordedEpisode[]): string {
  const [some, all] = [size, movesIn(episodes)].map((count) => count.toLocaleString("en"));
  const source = episodes.length === 1 ? "one episode" : `${episodes.length} episodes`;
  return some === all ? `the ${all} moves of ${source}` : `${some} moves, drawn from the ${all} of ${source}`;
}

/** Continuous actions have no names. */
export function hasNamedActions({ recording }: Pick<Game, "recording">): boolean {
  return !recording || recording.actions !== undefined;
}
