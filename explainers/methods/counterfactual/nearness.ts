import type { Features, Game } from "../../core/game.ts";
import type { Recording } from "../../core/recording.ts";
import { featureDistance, featureGap, type Gap } from "../decisions/feature-distance.ts";
import { changesBetween, sizeOfChanges } from "./compare-things.ts";

type Frames = NonNullable<Recording["frames"]>;

/** `from` gives the distances from one state. It may stop counting, and give more than `within`, once it is past that. */
export type Nearness<State> = { from(state: State): (other: State, within: number) => number } & (
  | { by: "things" | "pixels" }
  | { by: "features"; gap: Gap }
);

export function comparedBy(game: Game): Nearness<unknown>["by"] | undefined {
  if (game.things) return "things";
  if (game.features?.names.length) return "features";
  return game.recording?.frames && "pixels";
}

/** The mean absolute difference of the colours, from 0 to 255. */
function pixelsFrom(frames: Frames, moment: number): (other: number, within: number) => number {
  const own = Uint8Array.from(frames.at(moment));
  const row = 3 * frames.width;
  return (other, within) => {
    const theirs = frames.at(other);
    let sum = 0;
    for (let first = 0; first < own.length && sum <= within * own.length; first += row)
      for (let byte = first; byte < first + row; byte++) sum += Math.abs(own[byte] - theirs[byte]);
    return sum / own.length;
  };
}

/** Features are standardised over `states`. */
export function nearnessOf<State>(game: Game<State>, states: readonly State[]): Nearness<State> {
  const by = comparedBy(game);
  if (by === "things") {
    const thingsOf = game.things as NonNullable<typeof game.things>;
    return {
      by,
      from(state) {
        const own = thingsOf(state);
        return (other) => sizeOfChanges(changesBetween(own, thingsOf(other)));
      },
    };
  }
  if (by === "features") {
    const features = game.features as Features<State>;
    const gap = featureGap(features, states);
    return {
      by,
      gap,
      from(state) {
        const own = features.values(state);
        return (other) => featureDistance(gap, own, features.values(other));
      },
    };
  }
  const frames = game.recording?.frames as Frames;
  return { by: "pixels", from: (state) => pixelsFrom(frames, state as number) } as Nearness<State>;
}
