import { describe, expect, test } from "vitest";
import { range, run, without } from "#tests/explainers/methods/recorded-fixture.ts";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";

// It often acts against its own values, so a replay that went by them would stray.
const made = walker({ episodes: 8, blunders: 0.4 });
const [SHOWN, STATES] = [6, 31];
const namesOf = (actions: number[]) => actions.map((action) => made.manifest.actions[action]);

test("a rollout is the opening of its episode", async () => {
  const { data } = run("rollout", await recordedSubject(made), { steps: 20 }, 3);
  expect(data.states).toEqual(range(21, 2 * STATES));
  expect(data.actions).toEqual(namesOf(made.episodes[2].actions.slice(0, 20)));
});

test("a rollout stops at its episode's end, and thins only its still picture", async () => {
  const explanation = run("rollout", await recordedSubject(made), { steps: 200, every: 10 });
  expect(explanation.data.states).toEqual(range(STATES));
  expect(explanation.animate().clips[0].frames).toHaveLength(STATES);
  expect(explanation.draw().description).toMatch(/^4 boards/);
});

test("a plain episode is the end of its episode", async () => {
  const { history } = run("episode", await recordedSubject(made), { length: 20 }, 2).data;
  expect(history.states).toEqual(range(21, STATES + 10));
  expect(history.actions).toEqual(made.episodes[1].actions.slice(10));
});

describe.each([
  ["highlights", { context: 1 }],
  ["highlights", { context: 1, choose: "random" }],
  ["importance", { states: 12 }],
  ["ssx", { states: 12 }],
  ["viper", {}],
  ["rollout", { steps: 200 }],
  ["episode", {}],
  ["action-groups", {}],
  ["counterfactual", {}],
])("%s %o", (method, options) => {
  test("draws no moment of a held-out episode", async () => {
    // The held-out episodes are the most tempting.
    const episodes = made.episodes.map((episode, index) =>
      index < SHOWN ? episode : { ...episode, q: episode.q.map((row) => row.map((value) => 100 * value)) },
    );
    const subject = await recordedSubject({ ...made, episodes });
    const drawn: number[] = [];
    subject.game.board.draw = (moment) => {
      drawn.push(moment);
      return "";
    };
    for (const start of [1, SHOWN]) {
      const explanation = run(method, subject, options, start);
      explanation.draw();
      for (const frame of explanation.animate?.().clips.flatMap(({ frames }) => frames) ?? []) frame();
    }
    expect(drawn.length).toBeGreaterThan(1);
    expect(Math.max(...drawn)).toBeLessThan(SHOWN * STATES);
  });

  test("refuses to start from one", async () => {
    const subject = await recordedSubject(made);
    expect(() => run(method, subject, options, SHOWN + 1)).toThrow(/Episode 7 is held out.*up to 6/);
  });
});

test.each([
  ["highlights", {}, ["q"], /q_values= or probabilities=.*choose: random/],
  ["importance", {}, ["q"], /q_values= or probabilities=/],
  ["importance", {}, ["features"], /features=/],
  ["ssx", {}, ["features"], /features=/],
  ["viper", {}, ["features"], /features=/],
  ["viper", {}, ["actions", "q"], /continuous/],
  ["action-groups", {}, ["actions", "q"], /continuous/],
  ["saliency", {}, [], /saliency=/],
  ["reward-parts", {}, [], /reward_parts=/],
  ["highlights", {}, ["features", "frames"], /frames=.*features=/],
  ["rollout", {}, ["features", "frames"], /frames=.*features=/],
  ["episode", {}, ["features", "frames"], /frames=.*features=/],
  ["action-groups", {}, ["features", "frames"], /frames=.*features=/],
  ["highlights", { values: "simulated" }, [], /tabulate/],
  ["ssx", { steps: 3 }, [], /option steps.*tabulate/],
  ["hxp", {}, [], /tabulate/],
  ["bhxp", {}, [], /tabulate/],
])("%s %o, without %o, says what to record", async (method, options, pieces, advice) => {
  const subject = await recordedSubject(without(made, ...pieces));
  expect(() => run(method, subject, options)).toThrow(advice);
});

test.each([
  ["highlights", { choose: "random" }, ["q"]],
  ["highlights", {}, ["frames"]],
  ...["highlights", "rollout", "episode", "ssx", "importance"].map((method) => [
    method,
    {},
    ["actions", "q"],
  ]),
] as [string, object, string[]][])("%s %o needs no %o", async (method, options, pieces) => {
  const { description } = run(method, await recordedSubject(without(made, ...pieces)), options).draw();
  expect(description).toContain("way to the flag");
  expect(description).not.toMatch(/\bact\b|undefined|NaN/);
});
