import { crc32, deflateSync } from "node:zlib";
import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { checkModel } from "#explainers/environments/model/check-model.ts";
import { evaluatePolicy } from "#explainers/policies/evaluate-policy.ts";
import { firstStart, numberedStart } from "#explainers/prepare-explainer.ts";
import { explain, subjectOf } from "#tests/support/models.ts";

function png(shade, width = 4) {
  const image = new PNG({ width, height: 2 });
  image.data.fill(shade);
  return PNG.sync.write(image);
}

function chunk(type, data) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

const HEADER_END = 33;
const framesWith = (first) => ({
  width: 4,
  height: 2,
  png: [first, png(1), png(2), png(3)].map((bytes) => bytes.toString("base64")),
});

/** No play reaches state 3. */
const file = (more = {}) => ({
  format: "xrl-model/2",
  name: "Leap",
  actions: ["walk", "leap"],
  features: ["place"],
  states: [[10], [11], [12], [13]],
  terminal: [false, false, true, false],
  transitions: [
    [
      [[1, 1]],
      [
        [2, 0.25],
        [2, 0.75],
      ],
    ],
    [[[2, 1]], []],
    [],
    [[[2, 1]], []],
  ],
  policy: [[0.6, 0.4], 0, null, 0],
  predicates: { goal: [2] },
  starts: [
    [0, 0.8],
    [1, 0.2],
    [3, 0],
  ],
  rewards: [[[-1], [8, 4]], [[10], []], null, [[0], null]],
  q: [[4, 5], [10, null], null, [0, null]],
  discount: 0.5,
  maxSteps: 7,
  rewardParts: { names: ["time"], values: [[[-1], [0]], [[2], null], null, [[3], null]] },
  frames: framesWith(png(0)),
  ...more,
});

test("start N is a seeded draw from the starts, and only states that can happen are listed", () => {
  const { game } = subjectOf(file());
  const drawn = Array.from({ length: 1000 }, (_, index) => numberedStart(game, 1, index + 1));
  expect(new Set(drawn)).toEqual(new Set([0, 1]));
  expect(drawn.filter((state) => state === 0).length / 1000).toBeCloseTo(0.8, 1);
  expect([firstStart(game), game.states(), game.maxSteps]).toEqual([1, [0, 1, 2], 7]);
});

test("rewards make an agent, whose simulated values are those worked out on paper", () => {
  const subject = subjectOf(file({ starts: [[0, 1]] }));
  expect(evaluatePolicy({ ...subject, episodes: 1, seed: 1 })).toMatchObject({ wins: 1, meanReturn: 9 });
  // Walking is worth −1 + 0.5 × 10 = 4, and leaping 0.25 × 8 + 0.75 × 4 = 5.
  const { data } = explain("highlights", subject, { values: "simulated", clips: 1 });
  expect(data.clips[0].importance).toBeCloseTo(1, 12);
  expect([0, 1, 2].map(subject.policy.rewardParts.at)).toEqual([
    [[-1], [0]],
    [[2], [0]],
    [[0], [0]],
  ]);
});

test("HXP still follows the model's own probabilities when it has rewards", () => {
  const subject = subjectOf(file({ starts: [[0, 1]] }));
  const firstMoves = Array.from(
    { length: 20 },
    (_, start) => explain("hxp", subject, {}, { start }).episode.actions[0],
  );
  expect(new Set(firstMoves)).toEqual(new Set([0, 1]));
});

test("in version 1 the same fields are notes", () => {
  const { game, agent } = subjectOf(file({ format: "xrl-model/1", discount: "high", Frames: 1 }));
  expect([agent, numberedStart(game, 1, 3), game.maxSteps]).toEqual([undefined, 3, 1000]);
  expect(game.board.draw(0)).not.toContain("<image");
});

test.each(["ssx", "hxp", "bhxp", "rollout"])("%s draws the frames, and names no state's index", (method) => {
  const { svg, description } = explain(method, subjectOf(file())).draw();
  expect(svg).toContain(png(2).toString("base64"));
  expect(description).toContain("at its end, with place 12");
  expect(description).not.toMatch(/State \d/);
});

test("a counterfactual outlines the pixels in which two frames differ", () => {
  const dotted = new PNG({ width: 4, height: 2 });
  dotted.data.fill(1).fill(255, 4 * 7);
  const free = {
    transitions: [0, 1, 2, 3].map(() => [[[2, 1]], [[2, 1]]]),
    q: null,
    rewards: null,
    rewardParts: null,
  };
  const shown = (first) =>
    explain(
      "counterfactual",
      subjectOf(file({ ...free, frames: framesWith(first), policy: [1, 0, null, 0] })),
    ).draw().svg;
  // The board is 39 times the frame's size, and the dot is its last pixel.
  expect(shown(PNG.sync.write(dotted))).toContain(
    'd="M117 39L156 39M117 39L117 78M156 39L156 78M117 78L156 78"',
  );
  expect(shown(png(0))).not.toContain("Pink outlines");
});

test("SSX describes a group by its features where there are frames, and else by the file's own indices", () => {
  const drawn = (more) =>
    explain("ssx", subjectOf(file({ starts: [[3, 1]], ...more })), { metaStates: 2 }).draw();
  expect(drawn().description).toContain("Group 2: 1 state. place is 13.");
  expect(drawn({ frames: null }).svg).toContain(">3</text>");
});

test("a frame keeps its pixels and loses its metadata", () => {
  const plain = png(9);
  const signed = Buffer.concat([
    plain.subarray(0, HEADER_END),
    chunk("tEXt", "Author\0Ada"),
    plain.subarray(HEADER_END),
    Buffer.from("Ada again"),
  ]);
  expect(checkModel(file({ frames: framesWith(signed) })).frames.png[0]).toBe(plain.toString("base64"));
});

test("a frame with any byte changed, or cut short anywhere, is refused", () => {
  const plain = png(9);
  fc.assert(
    fc.property(fc.nat(plain.length - 1), fc.nat(255), (at, flip) => {
      const bad = flip === 0 ? plain.subarray(0, at) : Buffer.from(plain.with(at, plain[at] ^ flip));
      expect(() => checkModel(file({ frames: framesWith(bad) }))).toThrow("frames.png[0] is ");
    }),
    { seed: 1 },
  );
});

const withPixels = (length) =>
  Buffer.concat([
    png(0).subarray(0, HEADER_END),
    chunk("IDAT", deflateSync(Buffer.alloc(length))),
    chunk("IEND", ""),
  ]);

test.each([
  [{ starts: [] }, "starts is empty"],
  [{ starts: [[0, 0.5]] }, "The probabilities in starts sum to 0.5"],
  [{ starts: [[2, 1]] }, "starts[0][0] is 2, but must be a state that is not terminal"],
  [{ starts: undefined, start: [[0, 1]] }, 'There is no field "start". Did you mean "starts"?'],
  [
    { rewards: [[[0], [0]], [], null, []] },
    "rewards[0][1] is a list of 1, but must be a list of 2, one for each transition",
  ],
  [{ discount: 1.5 }, "discount is 1.5, but must be a number from 0 to 1"],
  [{ maxSteps: 0 }, "maxSteps is 0, but must be a whole number from 1 to 100,000"],
  [{ rewardParts: { ...file().rewardParts, names: ["a", "b"] } }, "rewardParts.values[0][0] is a list of 1"],
  [
    { frames: framesWith(png(0, 5)) },
    "frames.png[0] has 5 × 2 pixels, but frames.width and frames.height say 4 × 2",
  ],
  [{ frames: framesWith(withPixels(3)) }, "frames.png[0] is a damaged PNG file"],
  [{ frames: framesWith(withPixels(1e6)) }, "frames.png[0] is a damaged PNG file"],
  [
    { frames: framesWith({ toString: () => `${png(0).toString("base64")}"/>` }) },
    "must be a PNG file in base64",
  ],
  [{ frames: { ...file().frames, width: 5000 } }, "frames.width is 5000"],
])("a fault is refused with its place (%#)", (change, message) => {
  expect(() => checkModel(file(change))).toThrow(message);
});
