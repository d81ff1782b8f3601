import { strToU8, zipSync } from "fflate";
import { sourceOfBytes } from "#explainers/core/byte-source.ts";
import { openRecording } from "#explainers/environments/recording/open-recording.ts";
import { recordingSubject } from "#explainers/environments/recording/recording-subject.ts";
import { seededRandom } from "#explainers/math/random.ts";

/** One row for each step; `features` and `frames` have one more. */
export type Played = {
  actions?: number[];
  rewards: number[];
  features?: number[][];
  q?: number[][];
  probabilities?: number[][];
  rewardParts?: number[][][];
  saliency?: number[][];
  frames?: Uint8Array[];
  terminated?: boolean;
};

export type Made = {
  manifest: { frames?: Record<string, number>; [field: string]: unknown };
  episodes: Played[];
};

const floats = (rows) => new Uint8Array(Float32Array.from(rows.flat(2)).buffer);

/** The pieces of docs/recording-format.md, written from that page alone. */
export function recordingPieces({ manifest, episodes }: Made): Record<string, Uint8Array> {
  const pieces = {
    "manifest.json": strToU8(
      JSON.stringify({
        format: "xrl-recording/1",
        name: "Test",
        features: [],
        q: episodes[0].q && true,
        probabilities: episodes[0].probabilities && true,
        episodes: episodes.map(({ rewards, terminated = true }, index) => ({
          seed: index + 1,
          steps: rewards.length,
          reward: rewards.reduce((sum, reward) => sum + reward, 0),
          terminated,
        })),
        ...manifest,
      }),
    ),
  };
  for (const [index, { actions, frames = [], terminated: _, rewardParts, ...arrays }] of episodes.entries()) {
    if (actions) pieces[`${index}/actions`] = new Uint8Array(Int32Array.from(actions).buffer);
    for (const [name, rows] of Object.entries({ ...arrays, "reward-parts": rewardParts }))
      if (rows) pieces[`${index}/${name}`] = floats(rows);
    for (let first = 0; first < frames.length; first += manifest.frames.perPiece) {
      const own = frames.slice(first, first + manifest.frames.perPiece);
      pieces[`${index}/frames/${first / manifest.frames.perPiece}`] = Buffer.concat(
        own.map((frame, at) => (at === 0 ? frame : frame.map((byte, place) => byte ^ own[at - 1][place]))),
      );
    }
  }
  return pieces;
}

export const writeRecording = (made: Made): Uint8Array => zipSync(recordingPieces(made), { level: 1 });

export const recordedSubject = async (made: Made) =>
  recordingSubject(await openRecording(sourceOfBytes(writeRecording(made)), "test.xrl"));

export const CELLS = 9;
const CELL = 8;

/**
 * A walker on a line of nine cells earns 1 for each step that it ends on a flag, which moves now and then. It goes towards
 * the flag, but blunders with the chance `blunders`. The feature `noise` plays no part.
 */
export function walker({ episodes = 12, steps = 30, blunders = 0 } = {}): Made {
  const draw = (at: number, flag: number) =>
    new Uint8Array(CELLS * CELL * 2 * CELL * 3).map((_, byte) => {
      const pixel = Math.floor(byte / 3);
      const [cell, isTop] = [Math.floor((pixel % (CELLS * CELL)) / CELL), pixel < CELLS * CELL * CELL];
      return (cell === (isTop ? flag : at) ? (isTop ? [220, 40, 40] : [30, 80, 200]) : [240, 240, 240])[
        byte % 3
      ];
    });
  const play = (episode: number): Played => {
    const [world, whim] = [seededRandom("world", episode), seededRandom("whim", episode)];
    const cell = () => Math.floor(world.next() * CELLS);
    let [at, flag] = [cell(), cell()];
    const played = { actions: [], rewards: [], features: [], q: [], frames: [] };
    for (let step = 0; ; step++) {
      played.features.push([at, flag - at, world.next()]);
      played.frames.push(draw(at, flag));
      if (step === steps) return played;
      const q = [-1, 0, 1].map((move) => -((flag - at - move) ** 2));
      const action = whim.next() < blunders ? Math.floor(whim.next() * 3) : q.indexOf(Math.max(...q));
      at = Math.min(CELLS - 1, Math.max(0, at + action - 1));
      played.actions.push(action);
      played.q.push(q);
      played.rewards.push(Number(at === flag));
      if (step % 5 === 4) flag = cell();
    }
  };
  return {
    manifest: {
      name: "Walker",
      actions: ["left", "stay", "right"],
      features: ["place", "way to the flag", "noise"],
      frames: { width: CELLS * CELL, height: 2 * CELL, perPiece: 8, perSecond: 4 },
    },
    episodes: Array.from({ length: episodes }, (_, episode) => play(episode)),
  };
}
