import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { sourceOfBytes } from "#explainers/core/byte-source.ts";
import { play } from "#explainers/core/play.ts";
import { greedyAction } from "#explainers/core/policy.ts";
import { openRecording } from "#explainers/environments/recording/open-recording.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { numberedStart } from "#explainers/prepare-explainer.ts";
import { UserError } from "#explainers/user-error.ts";
import { recordedSubject, recordingPieces, walker, writeRecording } from "../recording-fixture.ts";

const made = walker({ episodes: 4, steps: 11, blunders: 0.3 });
const open = (bytes) => openRecording(sourceOfBytes(bytes), "a.xrl");
const withManifest = (changes) => writeRecording({ ...made, manifest: { ...made.manifest, ...changes } });

async function readAll(bytes) {
  const recording = await open(bytes);
  return recording.episodes.map(({ first, steps }) => {
    const rows = (count, at) => Array.from({ length: count }, (_, step) => at(first + step));
    return {
      actions: rows(steps, recording.action),
      rewards: rows(steps, recording.reward),
      q: rows(steps, recording.q),
      features: rows(steps + 1, recording.features.at),
      frames: rows(steps + 1, (moment) => Buffer.from(recording.frames.at(moment)).toString("hex")),
    };
  });
}

const written = made.episodes.map(({ features, frames, ...rest }) => ({
  ...rest,
  features: features.map((row) => row.map(Math.fround)),
  frames: frames.map((frame) => Buffer.from(frame).toString("hex")),
}));

test("gives back every number and pixel, deflated or stored", async () => {
  expect(await readAll(writeRecording(made))).toEqual(written);
  expect(await readAll(zipSync(recordingPieces(made), { level: 0 }))).toEqual(written);
});

test("play from start N replays episode N, blunders included, in its own pictures", async () => {
  const { game, policy } = await recordedSubject(made);
  const start = numberedStart(game, 1, 3);
  const { states, actions } = play({
    game,
    start,
    choose: (state) => greedyAction(policy, state),
    random: seededRandom(1),
  });
  expect(actions).toEqual(made.episodes[2].actions);
  const png = Buffer.from(/base64,([^"]+)/.exec(game.board.draw(states[10]))[1], "base64");
  expect(await sharp(png).raw().toBuffer()).toEqual(Buffer.from(made.episodes[2].frames[10]));
  expect(() => game.step(start, (actions[0] + 1) % 3, seededRandom(1))).toThrow("xrl_study.tabulate");
  expect(() => numberedStart(game, 1, 5)).toThrow("has no episode 5: they run from 1 to 4");
});

test.each([
  [1, 0],
  [2, 1],
  [4, 1],
  [30, 8],
])("of %i episodes, the last %i are held out", async (episodes, held) => {
  const recording = await open(writeRecording(walker({ episodes, steps: 1 })));
  expect(recording.episodes.map(({ isHeldOut }) => isHeldOut)).toEqual(
    Array.from({ length: episodes }, (_, index) => index >= episodes - held),
  );
});

test("reads only the pieces that are asked for", async () => {
  const bytes = zipSync(recordingPieces(walker({ episodes: 40 })), { level: 0 });
  let read = 0;
  const source = {
    size: bytes.length,
    read(start, length) {
      read += length;
      return bytes.subarray(start, start + length);
    },
  };
  (await openRecording(source, "a.xrl")).frames.at(500);
  expect(read).toBeLessThan(bytes.length / 20);
});

describe("refuses", () => {
  const whole = writeRecording(made);
  const pieces = recordingPieces(made);
  const { "1/q": _, ...lacking } = pieces;
  const long = { seed: 1, steps: 4_000_000, reward: 0, terminated: true };

  test.each([
    ["an empty file", new Uint8Array(), "It is empty."],
    ["another kind of file", strToU8("{}"), "It is no recording."],
    [
      "a saved model",
      zipSync({ "policy.pth": strToU8("x") }),
      "To explain a saved model, play it with xrl_study.record",
    ],
    ["a newer version", withManifest({ format: "xrl-recording/2", episodes: 7 }), "from a newer version"],
    [
      "a name used twice",
      withManifest({ actions: ["a", "b", " a"] }),
      "wrong at actions. A name is used twice",
    ],
    ["a missing piece", zipSync(lacking), "lacks the piece 1/q"],
    ["a piece of another size", zipSync({ ...pieces, "0/rewards": new Uint8Array(4) }), "holds 4 bytes"],
    ["too many steps", withManifest({ episodes: [long, long] }), "over the limit of 5,000,000 steps"],
    [
      "a piece past the limit",
      withManifest({ frames: { width: 2048, height: 2048, perPiece: 12, perSecond: 1 } }),
      "128 MB",
    ],
    ["a manifest past the limit", zipSync({ "manifest.json": new Uint8Array(5_000_001) }), "limit of 5 MB"],
  ])("%s", (_name, bytes, message) => expect(open(bytes)).rejects.toThrow(message));

  test("a file past the limit, unread", () =>
    expect(openRecording({ size: 1e9 + 1, read: () => expect.unreachable() }, "a.xrl")).rejects.toThrow(
      "1 GB",
    ));

  test.each([
    ["actions", new Int32Array(11).fill(3), "holds the number 3"],
    ["rewards", new Float32Array(11).fill(Number.NaN), "holds the number NaN"],
  ])("%s that cannot be", (array, values, message) =>
    expect(readAll(zipSync({ ...pieces, [`0/${array}`]: new Uint8Array(values.buffer) }))).rejects.toThrow(
      message,
    ),
  );

  test("a piece that unpacks to more than it says", async () => {
    const bytes = Buffer.from(zipSync({ ...pieces, "0/rewards": new Uint8Array(1_000_000) }));
    bytes.writeUInt32LE(44, bytes.lastIndexOf("0/rewards") - 22);
    await expect(readAll(bytes)).rejects.toThrow("a.xrl: Its piece 0/rewards is damaged.");
  });

  test("a file cut short anywhere", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 2, max: whole.length - 1 }), async (length) => {
        await expect(open(whole.subarray(0, length))).rejects.toThrow("a.xrl: It is cut short or damaged.");
      }),
      { seed: 1 },
    ));

  test("a changed bit anywhere, unless it changes nothing", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(7), async (place, bit) => {
        const found = await readAll(whole.with(place, whole[place] ^ (1 << bit))).catch((error) => error);
        if (!(found instanceof UserError)) expect(found).toEqual(written);
      }),
      { seed: 1, numRuns: 300 },
    ));
});
