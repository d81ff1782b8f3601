import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { sourceOfBytes } from "#explainers/core/byte-source.ts";
import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { chooseDecision } from "#lib/core/stimuli/board/choose-decision.ts";
import { assetOfAgentFile } from "#lib/core/stimuli/media/prepare-agent-file.ts";
import { buildStudy } from "#lib/core/study/build-study.ts";
import { checkStudy } from "#lib/core/study/check/check-study.ts";
import { addAgent, removeAgent, renameAgent } from "#lib/core/study/editing/edit-agents.ts";
import { editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { recordedSubject, walker, writeRecording } from "#tests/explainers/recording-fixture.ts";
import { linearFile } from "#tests/support/onnx.ts";
import { smallStudy } from "#tests/support/study.ts";

const good = walker();
const withRewards = (rewardOf) => ({
  ...good,
  episodes: good.episodes.map((episode, index) => ({
    ...episode,
    rewards: episode.rewards.map(() => rewardOf(index)),
  })),
});
const path = {
  format: "xrl-model/1",
  name: "Path",
  actions: ["walk", "run"],
  features: ["place"],
  states: [[0], [1], [2]],
  terminal: [false, false, true],
  transitions: [[[[1, 1]], [[2, 1]]], [[[2, 1]], [[2, 1]]], []],
  policy: [0, 1, null],
};
const FILES = {
  "good.xrl": writeRecording(good),
  "poor.xrl": writeRecording(walker({ blunders: 0.9 })),
  "cut.xrl": writeRecording(good).subarray(0, 500),
  "rut.xrl": writeRecording({
    ...good,
    episodes: good.episodes.map((own, at) => (at > 9 ? good.episodes[0] : own)),
  }),
  // The same moves and numbers each time, from starts that only look different.
  "scenic.xrl": writeRecording({
    ...good,
    episodes: good.episodes.map((_, at) => ({
      ...good.episodes[0],
      frames: good.episodes[0].frames.map((frame) => frame.with(0, at)),
    })),
  }),
  "once.xrl": writeRecording(walker({ episodes: 1 })),
  // It earns a fortune in the nine episodes that explanations show, and nothing in the three that are held out.
  "show-off.xrl": writeRecording(withRewards((episode) => (episode < 9 ? 100 : 0))),
  "erratic.xrl": writeRecording(withRewards((episode) => (episode === 11 ? 9 : 0))),
  "smooth.xrl": writeRecording({
    manifest: { ...good.manifest, actions: null },
    episodes: good.episodes.map(({ rewards, features, frames }) => ({ rewards, features, frames })),
  }),
  "path.json": Buffer.from(JSON.stringify(path)),
  // Four Rooms' features are x and y, so this always prefers the second action.
  "second.onnx": linearFile(
    ["batch", 2],
    [
      [0, 1, 0, 0],
      [0, 1, 0, 0],
    ],
  ),
};

async function findFile(name) {
  if (!FILES[name]) throw new UserError(`There is no file ${name}.`);
  return assetOfAgentFile(name, sourceOfBytes(FILES[name]));
}

const next = { id: "next", type: "next-action", prompt: "What next?" };
const more = { id: "more", type: "earns-more", prompt: "Who scores more?" };
const recorded = (...ids) => ids.map((id) => ({ id, recording: `${id}.xrl` }));
const studyOf = (agents, items, question = next, changes = {}) => ({
  findFile,
  source: stringify(
    smallStudy({
      agents,
      conditions: [{ id: "alpha", method: "rollout" }],
      steps: [{ id: "task", title: "Look", shuffle: true, questions: [question], items }],
      ...changes,
    }),
  ),
});
const messagesOf = async (study, severity) =>
  (await checkStudy(study)).problems
    .filter((each) => each.severity === severity)
    .map(({ key, message }) => `${key} ${message}`);
const pairOf = (...ids) =>
  studyOf(recorded(...ids), [{ pair: ids.map((policy) => ({ policy, name: policy })) }], more);

test("the board of a recording lists the features that rules speak of, unless they are hidden", async () => {
  const boardOf = async (question) => {
    const { assets } = await buildStudy(studyOf(recorded("good"), [{ policy: "good" }], question));
    return [...assets.values()]
      .map(({ bytes }) => Buffer.from(bytes).toString())
      .find((svg) => svg.includes(">way to the flag<"));
  };
  const subject = await recordedSubject(good);
  const moment = chooseDecision(subject, { seed: 1, start: 1, fromItem: false });
  const [place, way] = subject.game.recording.features.at(moment);
  const words = [...(await boardOf(next)).matchAll(/>([^<]+)<\/text>/g)].map(([, said]) => said);
  expect(words.slice(0, 4)).toEqual(["place", String(place), "way to the flag", String(way)]);
  expect(await boardOf({ ...next, hideFeatures: true })).toBeUndefined();
});

test("next-action warns once if most held-out episodes repeat shown ones", async () => {
  const warningsOf = async (id) =>
    (await messagesOf(studyOf(recorded(id), [{ policy: id, count: 3 }]), "warning")).filter((each) =>
      each.includes("repeat"),
    );
  expect(await warningsOf("rut")).toEqual([expect.stringMatching(/^agents\[0\]\.recording .*\(2 of 3\)/)]);
  expect([...(await warningsOf("good")), ...(await warningsOf("scenic"))]).toEqual([]);
});

test("one study has a recording, a model and a network, and its version holds none of their files", async () => {
  const agents = [
    ...recorded("good"),
    { id: "path", model: "path.json" },
    { id: "net", game: "four-rooms", onnx: "second.onnx" },
  ];
  const items = [{ policy: "good", count: 3 }, { policy: "path", start: 0 }, { policy: "net" }];
  const { content, assets } = await buildStudy(studyOf(agents, items));
  const keys = content.screens.map(({ questions }) => questions[0].expected);
  expect(keys.slice(0, 3).sort()).toEqual(["left", "right", "stay"]);
  expect(keys[3]).toBe("run");
  expect(keys[4]).toBe(content.screens[4].questions[0].values[1]);
  expect(content.agentFiles).toEqual(
    [
      ["good", "good.xrl"],
      ["path", "path.json"],
      ["net", "second.onnx"],
    ].map(([agent, name]) => ({ agent, name, sha256: sha256(FILES[name]) })),
  );
  expect(new Set(assets.map(({ mediaType }) => mediaType))).toEqual(new Set(["image/svg+xml"]));
});

describe("a next-action question on a recording", () => {
  test("asks about held-out moments, each once, and about every action equally often", async () => {
    const subject = await recordedSubject(good);
    const { recording } = subject.game;
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const moments = Array.from({ length: 12 }, (_, index) =>
          chooseDecision(subject, { seed, start: index + 1, fromItem: false }),
        );
        expect(new Set(moments).size).toBe(12);
        expect(Math.min(...moments)).toBeGreaterThanOrEqual(9 * 31);
        expect(moments.map(recording.action).sort().join("")).toBe("000011112222");
      }),
    );
  });

  test("passes over blunders, which no explanation could foretell", async () => {
    const subject = await recordedSubject(walker({ episodes: 40, blunders: 0.2 }));
    const { recording } = subject.game;
    for (let start = 1; start <= 30; start++) {
      const moment = chooseDecision(subject, { seed: 1, start, fromItem: false });
      expect(recording.action(moment)).toBe(1 + Math.sign(recording.features.at(moment)[1]));
    }
  });

  test("with `after`, is so many moves into a held-out episode", async () => {
    const { content } = await buildStudy(
      studyOf(recorded("good"), [{ policy: "good", count: 4 }], { ...next, after: 6 }),
    );
    expect(content.screens.map(({ questions }) => questions[0].expected)).toEqual(
      [9, 10, 11, 9].map((episode) => good.manifest.actions[good.episodes[episode].actions[6]]),
    );
  });
});

describe("an earns-more question", () => {
  test.each([[["good", "poor"]], [["poor", "good"]], [["show-off", "good"]]])(
    "keys %s by held-out episodes alone",
    async (ids) => {
      const { content, warnings } = await buildStudy(pairOf(...ids));
      const [{ expected, basis }] = content.screens[0].questions;
      const earned =
        good.episodes
          .slice(9)
          .flatMap(({ rewards }) => rewards)
          .reduce((sum, reward) => sum + reward) / 3;
      expect(expected).toBe("good");
      expect(basis).toContain(`good ${Number(earned.toPrecision(4))} (n = 3)`);
      expect(warnings.filter(({ message }) => message.includes("luck"))).toEqual([]);
    },
  );

  test("doubts a lead that may be luck", async () => {
    expect(await messagesOf(pairOf("good", "erratic"), "warning")).toContainEqual(
      expect.stringContaining("That erratic earns more than good may be luck"),
    );
  });

  test("plays a network and a built-in policy afresh", async () => {
    const items = [{ pair: [{ policy: "net" }, { policy: "expert" }] }];
    const { sound } = await checkStudy(
      studyOf([{ id: "net", onnx: "second.onnx" }], items, more, { game: "four-rooms" }),
    );
    expect(sound.plan.screens[0].questions[0]).toMatchObject({
      expected: "second",
      basis: expect.stringContaining("(n = 100)"),
    });
  });
});

test.each([
  ["no file", studyOf([{ id: "a" }], [{ policy: "a" }]), "agents[0] Give one of"],
  [
    "two files",
    studyOf([{ id: "a", recording: "good.xrl", model: "path.json" }], [{ policy: "a" }]),
    "agents[0].model Give one of",
  ],
  [
    "an id used twice",
    studyOf(recorded("good", "good"), [{ policy: "good" }]),
    'agents[1].id "good" is used twice',
  ],
  [
    "a file that is missing",
    studyOf(recorded("lost"), [{ policy: "lost" }]),
    "agents[0].recording There is no file",
  ],
  ["a file cut short", studyOf(recorded("cut"), [{ policy: "cut" }]), "cut.xrl: It is cut short"],
  [
    "a misspelt id",
    studyOf(recorded("good"), [{ policy: "god" }]),
    'There is no agent "god". Did you mean "good"',
  ],
  [
    "a game beside a recording",
    studyOf([{ id: "a", recording: "good.xrl", game: "pong" }], [{ policy: "a" }]),
    "no effect without `onnx`",
  ],
  [
    "a network with no task",
    studyOf([{ id: "a", onnx: "second.onnx", game: "door-key" }], [{ policy: "a" }]),
    "locked, unlocked",
  ],
  [
    "a held-out episode",
    studyOf(recorded("good"), [{ policy: "good", start: 10 }]),
    "Episode 10 is held out for questions",
  ],
  [
    "an episode past the end",
    studyOf(recorded("good"), [{ policy: "good", start: 13 }]),
    "has no episode 13",
  ],
  ["nothing held out", studyOf(recorded("once"), [{ policy: "once" }]), "none is left for questions"],
  ["continuous actions", studyOf(recorded("smooth"), [{ policy: "smooth" }]), "actions are continuous"],
  [
    "a tie",
    studyOf(recorded("good"), [{ pair: [{ policy: "good" }, { policy: "good", start: 2 }] }], more),
    "earn the same",
  ],
  ["no sides", studyOf(recorded("good"), [{ policy: "good" }], more), "needs a `pair` or `sides`"],
])("%s is one mistake", async (_name, study, message) => {
  expect(await messagesOf(study, "error")).toEqual([expect.stringContaining(message)]);
});

test("doubts an agent that nobody sees, and not a file's name", async () => {
  const study = studyOf(recorded("good", "poor"), [{ policy: "good", count: 3 }], next, {
    conditions: [{ id: "good", method: "rollout" }],
  });
  expect((await messagesOf(study, "warning")).filter((message) => message.startsWith("agents"))).toEqual([
    "agents[1].id No item has `policy: poor`, so nobody sees this agent.",
  ]);
});

test("the form's edits carry an agent's id through, and remove what showed it", async () => {
  const items = [{ policy: "good" }, { policy: "poor" }, { policy: "poor", start: 2 }];
  const source = editDraft(studyOf(recorded("good", "poor"), items).source, (draft) => {
    renameAgent(draft, 0, "best");
    removeAgent(draft, 1);
    expect(addAgent(draft, "recording", "GOOD.xrl")).toBe("best");
    expect(addAgent(draft, "model", "path.json")).toBe("path");
  });
  const { definition } = (await checkStudy({ source, findFile })).sound.plan;
  expect(definition.agents).toEqual([
    { id: "best", recording: "good.xrl" },
    { id: "path", model: "path.json" },
  ]);
  expect(definition.steps[0].items).toMatchObject([{ policy: "best" }]);
});
