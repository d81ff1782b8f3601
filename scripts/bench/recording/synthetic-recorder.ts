import { closeSync, openSync, writeFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";
import { RECORDING_FORMAT } from "#explainers/environments/recording/manifest.ts";
import { seededRandom } from "#explainers/math/random.ts";

export const [WIDTH, HEIGHT, STEPS] = [160, 210, 2047];
/** As `xrl_study.record` cuts frames of this size. */
const PER_PIECE = 64;
const MEMORY_BYTES = 128;
const ACTIONS = ["wait", "fire", "right", "left", "fire right", "fire left"];
/** To pack every frame afresh would take far longer than what is measured. The reader cannot tell. */
const DISTINCT = { films: 29, episodes: 25 };
const [SPRITES, SPRITE_SIDE] = [12, 8];
const DEFLATED = 8;

type Packed = { size: number; crc: number; bytes: Uint8Array<ArrayBuffer> };

function pack({ buffer, byteOffset, byteLength }: ArrayBufferView): Packed {
  const plain = new Uint8Array(buffer, byteOffset, byteLength);
  return { size: byteLength, crc: crc32(plain), bytes: Uint8Array.from(deflateRawSync(plain, { level: 3 })) };
}

/** Sprites that drift over a wall of bricks. */
function film(seed: number): Packed {
  const random = seededRandom("film", seed);
  const size = WIDTH * HEIGHT * 3;
  const wall = new Uint8Array(size).map((_, byte) => {
    const [x, y] = [Math.floor(byte / 3) % WIDTH, Math.floor(byte / 3 / WIDTH)];
    return y < 72 && ((x >> 3) + seed) % 7 > 0 ? 40 * ((Math.floor(y / 6) + (byte % 3)) % 6) : 0;
  });
  const sprites = Array.from({ length: SPRITES }, () =>
    [WIDTH, HEIGHT, 3, 3].map((most) => random.below(most)),
  );
  const frames = new Uint8Array(PER_PIECE * size);
  for (let frame = 0; frame < PER_PIECE; frame++) {
    frames.set(wall, frame * size);
    for (const [sprite, [x, y, across, down]] of sprites.entries()) {
      const left = (x + across * frame) % (WIDTH - SPRITE_SIDE);
      const top = (y + down * frame) % (HEIGHT - SPRITE_SIDE);
      for (let row = top; row < top + SPRITE_SIDE; row++) {
        const start = frame * size + 3 * (row * WIDTH + left);
        frames.fill(120 + 10 * sprite, start, start + 3 * SPRITE_SIDE);
      }
    }
  }
  const words = new Uint32Array(frames.buffer);
  for (let at = words.length - 1; at >= size / 4; at--) words[at] ^= words[at - size / 4];
  return pack(frames);
}

/** A console's memory, of which a few bytes change at each step, and an agent that goes by the first six. */
function numbers(seed: number): Record<string, Packed> {
  const random = seededRandom("numbers", seed);
  const memory = new Float32Array(MEMORY_BYTES).map(() => random.below(256));
  const features = new Float32Array((STEPS + 1) * MEMORY_BYTES);
  const [q, actions] = [new Float32Array(STEPS * ACTIONS.length), new Int32Array(STEPS)];
  for (let step = 0; step < STEPS; step++) {
    features.set(memory, step * MEMORY_BYTES);
    const values = ACTIONS.map((_, action) => memory[action] / 256 + random.next() / 10);
    q.set(values, step * ACTIONS.length);
    actions[step] = values.indexOf(Math.max(...values));
    for (let change = 0; change < 8; change++) memory[random.below(MEMORY_BYTES)] = random.below(256);
  }
  features.set(memory, STEPS * MEMORY_BYTES);
  return {
    features: pack(features),
    q: pack(q),
    actions: pack(actions),
    rewards: pack(new Float32Array(STEPS)),
  };
}

function manifestOf(episodes: number): object {
  return {
    format: RECORDING_FORMAT,
    name: "Synthetic arcade",
    actions: ACTIONS,
    features: Array.from({ length: MEMORY_BYTES }, (_, byte) => `byte ${byte}`),
    q: true,
    frames: { width: WIDTH, height: HEIGHT, perPiece: PER_PIECE, perSecond: 15 },
    episodes: Array.from({ length: episodes }, (_, seed) => ({
      seed,
      steps: STEPS,
      reward: 0,
      terminated: true,
    })),
  };
}

/** Writes recordings that have the size of an Atari game's, and mean nothing. */
export function syntheticRecorder(): (path: string, episodes: number) => void {
  const films = Array.from({ length: DISTINCT.films }, (_, seed) => film(seed));
  const arrays = Array.from({ length: DISTINCT.episodes }, (_, seed) => numbers(seed));
  return (path, episodes) => {
    const file = openSync(path, "w");
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      writeFileSync(file, chunk);
    });
    const add = (filename: string, { size, crc, bytes }: Packed): void => {
      const entry: ZipInputFile = { filename, size, crc, compression: DEFLATED };
      zip.add(entry);
      entry.ondata?.(null, bytes, true);
    };
    for (let episode = 0, reel = 0; episode < episodes; episode++) {
      for (const [name, packed] of Object.entries(arrays[episode % arrays.length]))
        add(`${episode}/${name}`, packed);
      for (let piece = 0; piece * PER_PIECE <= STEPS; piece++)
        add(`${episode}/frames/${piece}`, films[reel++ % films.length]);
    }
    add("manifest.json", pack(Buffer.from(JSON.stringify(manifestOf(episodes)))));
    zip.end();
    closeSync(file);
  };
}
