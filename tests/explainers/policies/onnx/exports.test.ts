import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { greedyAction } from "#explainers/core/policy.ts";
import { exposeScores } from "#explainers/policies/onnx/expose-scores.ts";
import { onnxSubject, weightFilesOf } from "#explainers/policies/onnx/onnx-subject.ts";
import { findAgent } from "#explainers/registry.ts";
import { readNetworkFiles } from "#lib/server/host/read-network-files.ts";
import { explain } from "#tests/support/models.ts";
import { floats, INT64, integers, node, onnxFile, port } from "#tests/support/onnx.ts";
import { scratchFolder } from "#tests/support/xrl.ts";

const FOLDER = "tests/fixtures/onnx";
const fixture = (name) => readFileSync(join(FOLDER, name));
const fourRooms = findAgent("four-rooms", "expert");

function load(agent, files) {
  const subject = onnxSubject({ agent, fileName: "net.onnx", ...files });
  onTestFinished(subject.close);
  return subject;
}

/** The agent in a game whose states are the observations that PyTorch was given. */
function shown(name, policy) {
  const agent = findAgent(name, policy);
  if (name === "frozen-lake") return { agent, stateOf: (position) => ({ position, previous: position }) };
  const { game } = agent;
  const shape = game.observation?.shape ?? [2];
  const observation = { shape, write: (state, values) => values.set(state) };
  const start = () => Array(shape.reduce((size, length) => size * length)).fill(1);
  const legalActions = () => [...game.actions.keys()];
  return {
    agent: { ...agent, game: { ...game, observation, start, legalActions } },
    stateOf: (seen) => seen,
  };
}

describe("Stable-Baselines3's exports", { tags: "slow" }, () => {
  it.each([
    ["ppo", "four-rooms", "expert"],
    ["dqn", "four-rooms", "expert"],
    ["a2c-unnamed-batch", "four-rooms", "expert"],
    ["dqn-float64", "four-rooms", "expert"],
    ["ppo-multi-discrete", "four-rooms", "expert"],
    ["ppo-discrete", "frozen-lake", "expert"],
    ["ppo-image", "door-key", "unlocked"],
  ])("%s gives what PyTorch gives", async (name, game, variant) => {
    const { observations, actions, q, probabilities } = JSON.parse(String(fixture("answers.json")))[name];
    const { agent, stateOf } = shown(game, variant);
    const { policy } = load(agent, await readNetworkFiles(join(FOLDER, `${name}.onnx`)));
    const states = observations.map(stateOf);
    expect(states.map((state) => greedyAction(policy, state))).toEqual(actions);
    expect(states.map(q ? policy.q : policy.probabilities)).toEqual(
      (q ?? probabilities).map((row) => row.map((value) => expect.closeTo(value, 4))),
    );
  });

  it("are refused where they draw their action at random, or play another game", () => {
    expect(() => load(fourRooms, { bytes: fixture("ppo-sampling.onnx") })).toThrow("deterministic=True");
    const fewer = { ...fourRooms, game: { ...fourRooms.game, actions: ["up", "down"] } };
    expect(() => load(fewer, { bytes: fixture("dqn.onnx") })).toThrow(
      "It chooses among 4 actions, but Four Rooms has 2",
    );
  });

  it("are refused where their input cannot hold the observation", () => {
    const observation = { shape: [2], write: (_, values) => values.fill(0.5) };
    const halves = { ...fourRooms, game: { ...fourRooms.game, observation } };
    expect(() => load(halves, { bytes: fixture("ppo-multi-discrete.onnx") })).toThrow(
      "int64, which cannot hold the 0.5",
    );
  });
});

describe("a network that gives only its action", { tags: "slow" }, () => {
  const choosing = (...last) =>
    onnxFile({
      input: [port("board", [1, 2])],
      initializer: [floats("weights", [2, 4], [1, 0, -1, 0, 0, 1, 0, -1]), integers("one", [1])],
      node: [node("MatMul", ["board", "weights"], "scores"), ...last],
      output: [port("action", undefined, INT64)],
    });

  it("is not given the scores of an ArgMax whose choice it then changes", () => {
    const bytes = choosing(
      node("ArgMax", ["scores"], "best", { axis: 1 }),
      node("Add", ["best", "one"], "action"),
    );
    const subject = load(fourRooms, { bytes });
    expect([subject.policy.q, subject.policy.probabilities(3)]).toEqual([undefined, [0, 1, 0, 0]]);
    expect(() => explain("viper", subject)).toThrow("This network gives only its chosen action.");
    expect(explain("highlights", subject, { values: "simulated", moves: 5 }).data.clips).not.toEqual([]);
  });

  it("is refused where that is no action of the game", () => {
    const bytes = choosing(
      node("ArgMin", ["scores"], "worst", { axis: 1 }),
      node("Neg", ["worst"], "action"),
    );
    expect(() => load(fourRooms, { bytes }).policy.probabilities(3)).toThrow("and -2 is not legal here");
  });
});

describe("weights in a second file", () => {
  const apart = (location) => ({
    name: "weights",
    dims: [4],
    dataType: 1,
    dataLocation: 1,
    externalData: [{ key: "location", value: location }],
  });

  it("are listed wherever the graph names them", () => {
    expect([fixture("ppo.onnx"), fixture("dqn.onnx")].map(weightFilesOf)).toEqual([["ppo.onnx.data"], []]);
    const branch = node("If", [], "out", {
      then_branch: { initializer: [apart("./inner"), apart("outer")] },
    });
    expect(weightFilesOf(onnxFile({ node: [branch], initializer: [apart("outer")] }))).toEqual([
      "inner",
      "outer",
    ]);
  });

  it.each(["../secret", "/secret", "inner/secret", "..\\secret", "C:secret", "..", ""])(
    "are never taken from %j",
    (location) => {
      const bytes = onnxFile({ initializer: [apart(location)] });
      expect(weightFilesOf(bytes)).toEqual([]);
      expect(() => load(fourRooms, { bytes, weights: { [location]: new Uint8Array(16) } })).toThrow(
        "they may only be in a file beside it",
      );
    },
  );

  it("are not followed through a link to another folder, unless the network is there too", async () => {
    const [copied, linked] = ["copied", "linked"].map((name) => join(scratchFolder(), name));
    for (const folder of [copied, linked]) {
      mkdirSync(folder);
      symlinkSync(resolve(FOLDER, "ppo.onnx.data"), join(folder, "ppo.onnx.data"));
    }
    copyFileSync(join(FOLDER, "ppo.onnx"), join(copied, "ppo.onnx"));
    symlinkSync(resolve(FOLDER, "ppo.onnx"), join(linked, "ppo.onnx"));
    await expect(readNetworkFiles(join(copied, "ppo.onnx"))).rejects.toThrow("a link to another folder");
    expect(Object.keys((await readNetworkFiles(join(linked, "ppo.onnx"))).weights)).toEqual([
      "ppo.onnx.data",
    ]);
  });

  it("are refused when cut short", { tags: "slow" }, () => {
    const weights = { "ppo.onnx.data": fixture("ppo.onnx.data").subarray(0, 100) };
    expect(() => load(fourRooms, { bytes: fixture("ppo.onnx"), weights })).toThrow(
      "net.onnx: Its file of weights is cut short",
    );
  });
});

it("a damaged graph is searched without an error", () => {
  const whole = fixture("ppo.onnx");
  fc.assert(
    fc.property(fc.nat(whole.length), fc.uint8Array({ maxLength: 12 }), (at, added) => {
      const bytes = Buffer.concat([whole.subarray(0, at), added, whole.subarray(at + 1)]);
      expect(weightFilesOf(bytes).join()).not.toContain("/");
      expect(bytes.equals(exposeScores(bytes).bytes.subarray(0, bytes.length))).toBe(true);
    }),
    { seed: 1 },
  );
});
