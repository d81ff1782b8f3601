import { recordedSubject } from "#tests/explainers/recording-fixture.ts";
import { explain } from "#tests/support/models.ts";

export const run = (method, subject, options = {}, start = 1, seed = 1) =>
  explain(method, subject, options, { start, seed });

export const said = ({ estimated }) => estimated.join("\n");

export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);

type Move = { features: number[]; action?: number; gap?: number; reward?: number };

/** Episodes of an agent with two actions, whose own is worth `gap` more. The last of each list is only a state. */
export function scripted(episodes: Move[][], manifest = {}) {
  return recordedSubject({
    manifest: {
      actions: ["left", "right"],
      features: ["x", "y"].slice(0, episodes[0][0].features.length),
      ...manifest,
    },
    episodes: episodes.map((states) => {
      const moves = states.slice(0, -1);
      return {
        features: states.map(({ features }) => features),
        actions: moves.map(({ action = 0 }) => action),
        rewards: moves.map(({ reward = 0 }) => reward),
        q: moves.map(({ action = 0, gap = 1 }) => (action === 0 ? [gap, 0] : [0, gap])),
      };
    }),
  });
}

/** A recording with some of its pieces left out. */
export function without({ manifest, episodes }, ...pieces: string[]) {
  const lacking = { features: [], frames: undefined, actions: null };
  return {
    manifest: { ...manifest, ...Object.fromEntries(pieces.map((piece) => [piece, lacking[piece]])) },
    episodes: episodes.map((episode) => ({
      ...episode,
      ...Object.fromEntries(pieces.map((piece) => [piece, undefined])),
    })),
  };
}
