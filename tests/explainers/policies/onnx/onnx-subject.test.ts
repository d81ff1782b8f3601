import { describe, expect, it, onTestFinished } from "vitest";
import { softmax } from "#explainers/core/policy.ts";
import { boardEncoding } from "#explainers/environments/minipacman/encodings.ts";
import { PLACES } from "#explainers/environments/minipacman/maze.ts";
import { LIVE_COLUMNS } from "#explainers/environments/pong/frames.ts";
import { runNetwork } from "#explainers/policies/network-policy.ts";
import { MOST_ONNX_BYTES, onnxSubject } from "#explainers/policies/onnx/onnx-subject.ts";
import { findAgent, games } from "#explainers/registry.ts";
import { shippedNetwork, visitedStates } from "#tests/support/agents.ts";
import { builtIn, explain } from "#tests/support/models.ts";
import {
  BOOL,
  FROM_MINIGRID,
  floats,
  INT64,
  integers,
  linearFile,
  networkFile,
  node,
  onnxFile,
  port,
} from "#tests/support/onnx.ts";

function load(agent, bytes, temperature) {
  const subject = onnxSubject({ agent, bytes, fileName: "net.onnx", temperature });
  onTestFinished(subject.close);
  return subject;
}

const near = (values) => values.map((value) => (Number.isFinite(value) ? expect.closeTo(value, 4) : value));
const fourRooms = findAgent("four-rooms", "expert");
/** From Four Rooms' x and y to its four actions. */
const WEIGHTS = [
  [0.1, -0.2, 0.3, 0],
  [0, 0.5, -0.1, 0.2],
];
const scoresAt = (state) => {
  const [x, y] = fourRooms.game.features.values(state);
  return WEIGHTS[0].map((weight, action) => weight * x + WEIGHTS[1][action] * y);
};

describe("our own networks, run by ONNX Runtime", { tags: "slow" }, () => {
  const pongColumns = {
    shape: [1, 1, 80, 80],
    initializer: [integers("columns", LIVE_COLUMNS)],
    node: [node("Gather", ["board", "columns"], "planes", { axis: 3 })],
  };

  it.each([
    ["door-key", "locked", FROM_MINIGRID],
    ["pong", "expert", pongColumns],
  ])("give our library's policy for %s %s, and so its explanation", async (game, name, front) => {
    const ours = await builtIn(game, name);
    const theirs = load(ours.agent, networkFile(shippedNetwork(game, name), front));
    for (const state of visitedStates(ours, 300)) {
      expect(theirs.policy.probabilities(state)).toEqual(near(ours.policy.probabilities(state)));
    }
    expect(explain("rollout", theirs).data).toEqual(explain("rollout", ours).data);
  });

  it.each([
    ["last", { shape: [1, 5, 8, 6], node: [node("Transpose", ["board"], "planes", { perm: [0, 3, 1, 2] })] }],
    ["first", { shape: ["n", 6, 5, 8], node: [node("Identity", ["board"], "planes")] }],
  ])("give minipacman's outputs with channels %s, and mask moves into walls", async (_, front) => {
    const ours = await builtIn("minipacman", "eat");
    const network = shippedNetwork("minipacman", "eat");
    const { policy } = load(ours.agent, networkFile(network, front));
    // Elsewhere our own encoding mirrors the board.
    const topLeft = visitedStates(ours, 400).filter(
      ({ pacman }) => PLACES[pacman].x < 4 && PLACES[pacman].y < 2,
    );
    expect(topLeft.length).toBeGreaterThan(30);
    for (const state of topLeft) {
      const outputs = [...runNetwork(network, boardEncoding({ seesFood: true }), state)];
      const legal = ours.game.legalActions(state);
      expect(policy.q(state)).toEqual(
        near(outputs.map((output, action) => (legal.includes(action) ? output : -Infinity))),
      );
    }
  });
});

describe("a network's outputs", { tags: "slow" }, () => {
  it("are divided by the temperature, and are its action values as they stand", () => {
    const { policy } = load(fourRooms, linearFile([2], WEIGHTS), 0.5);
    expect(policy.q(40)).toEqual(near(scoresAt(40)));
    expect(policy.probabilities(40)).toEqual(near(softmax(scoresAt(40), 0.5)));
  });

  it("get no second softmax", () => {
    const { policy } = load(fourRooms, linearFile([1, 2], WEIGHTS, "Softmax"));
    expect(policy.probabilities(40)).toEqual(near(softmax(scoresAt(40), 1)));
  });

  it("may have a critic's value beside them", () => {
    const file = onnxFile({
      input: [port("board", [1, 2])],
      initializer: [floats("weights", [2, 4], WEIGHTS.flat())],
      node: [node("ReduceSum", ["board"], "value"), node("MatMul", ["board", "weights"], "scores")],
      output: [port("value"), port("scores")],
    });
    expect(load(fourRooms, file).policy.q(7)).toEqual(near(scoresAt(7)));
  });

  it("are refused where one is not a number", () => {
    const { policy } = load(fourRooms, linearFile([1, 2], WEIGHTS, "Sqrt"));
    expect(() => policy.q(3)).toThrow(
      'net.onnx: It gave NaN for "down" here: The agent is at row 1, column 4.',
    );
  });
});

it("every built-in game has something to show a network", () => {
  for (const [{ game }] of Object.values(games))
    expect(game.observation ?? game.features, game.name).toBeDefined();
});

describe("a file is refused", () => {
  const passOn = (input, more) =>
    onnxFile({
      input,
      node: [node("Identity", ["board"], "scores")],
      output: [{ ...input[0], name: "scores" }],
      ...more,
    });
  const apart = {
    name: "scores",
    dims: [4],
    dataType: 1,
    dataLocation: 1,
    externalData: [{ key: "location", value: "net.onnx.data" }],
  };

  it.each([
    ["when empty", new Uint8Array(), "net.onnx is empty."],
    ["when too large", new Uint8Array(MOST_ONNX_BYTES + 1), "over the limit of 200 MB"],
    [
      "when cut short",
      linearFile([1, 2], WEIGHTS).subarray(0, 90),
      "net.onnx: It is not an ONNX file, or it is damaged.",
    ],
    ["with an unknown operator", linearFile([1, 2], WEIGHTS, "Guess"), /ONNX Runtime cannot run it: .*Guess/],
    [
      "with too few outputs",
      passOn([port("board", [1, 2])]),
      '4 real numbers, one for each of up, down, left, right; but "scores" is float32 [1, 2].',
    ],
    [
      "with an input of truth values",
      passOn([port("board", [1, 2], BOOL)]),
      '"board" is bool, and must be float32, float64, int64, int32, int8 or uint8.',
    ],
    [
      "with a memory",
      passOn([port("board", [1, 2]), port("hidden", [1, 8])]),
      'one input, the observation, but has "board", "hidden".',
    ],
    [
      "with its weights elsewhere",
      passOn([port("board", [1, 2])], {
        node: [node("Relu", ["scores"], "out")],
        initializer: [apart],
        output: [port("out")],
      }),
      'Its weights are in a separate file, "net.onnx.data", which is missing.',
    ],
  ])("%s", (_, bytes, message) => {
    expect(() => load(fourRooms, bytes)).toThrow(message);
  });

  it("with a wrong shape, beside the shapes that would do", () => {
    expect(() => load(findAgent("door-key", "locked"), passOn([port("board", ["n", 3, 56, 56])]))).toThrow(
      'net.onnx: Its input "board" has shape [n, 3, 56, 56], but Door-Key gives [1, 7, 7, 3]. It can also give [1, 3, 7, 7] or [1, 147].',
    );
  });

  it("when it never answers", { tags: "slow" }, () => {
    const body = {
      name: "body",
      input: [port("count", [], INT64), port("again", [], BOOL), port("before", [1, 2])],
      node: [node("Identity", ["again"], "still"), node("Sin", ["before"], "after")],
      output: [port("still", [], BOOL), port("after", [1, 2])],
    };
    const endless = passOn([port("board", [1, 2])], {
      initializer: [integers("times", [2 ** 50], [])],
      node: [node("Loop", ["times", "", "board"], "scores", { body })],
    });
    expect(() => load(fourRooms, endless)).toThrow("It gave no answer within the limit of 5 s.");
  });
});
