import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range, run, said, scripted, without } from "#tests/explainers/methods/recorded-fixture.ts";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";

const stepsOf = ({ data }) => data.clips.map(({ step }) => step);

describe("the diversity rule", () => {
  // The two most important moments are one scene. The third is another.
  const gaps = { 10: 9, 50: 8, 90: 7, 130: 6 };
  const scene = (step) => (step === 50 ? 10 : step);
  const moves = range(201).map((step) => ({ features: [scene(step)], gap: gaps[step] ?? 1 }));

  test("passes over a moment that is like one already shown", async () => {
    const subject = await scripted([moves]);
    expect(stepsOf(run("highlights", subject, { diverse: false }))).toEqual([10, 50, 90]);
    const diverse = run("highlights", subject);
    expect(stepsOf(diverse)).toEqual([10, 90, 130]);
    expect(diverse.data.clips.map(({ importance }) => importance)).toEqual([9, 7, 6]);
    expect(said(diverse)).toMatch(/alike if their standardised features/);
  });

  test("is not swayed by a feature's unit", async () => {
    // Moments 10 and 50 differ only in y, by all of its tiny range.
    const twoFeatures = moves.map(({ features: [x], gap }, step) => ({
      features: [1000 * x, step < 40 ? 0 : 0.001],
      gap,
    }));
    expect(stepsOf(run("highlights", await scripted([twoFeatures])))).toEqual([10, 50, 90]);
  });

  test("compares frames where there are no features", async () => {
    const subject = await recordedSubject({
      manifest: { actions: ["left", "right"], frames: { width: 2, height: 2, perPiece: 64, perSecond: 2 } },
      episodes: [
        {
          frames: range(201).map((step) => new Uint8Array(12).fill(scene(step))),
          actions: range(200).fill(0),
          rewards: range(200).fill(0),
          q: range(200).map((step) => [gaps[step] ?? 1, 0]),
        },
      ],
    });
    const explanation = run("highlights", subject);
    expect(stepsOf(explanation)).toEqual([10, 90, 130]);
    expect(said(explanation)).toMatch(/alike if their frames/);
  });

  test("falls back on importance where all moments are alike, and says so", async () => {
    const explanation = run(
      "highlights",
      await scripted([moves.map((move) => ({ ...move, features: [1] }))]),
    );
    expect(stepsOf(explanation)).toEqual([10, 50, 90]);
    expect(said(explanation)).toMatch(/last 2 of the clips went by importance alone/);
  });
});

describe("the random control", () => {
  test("has as many clips as the summary, as long, and none overlap or leave their episode", async () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 16 });
    const options = fc.record({ clips: fc.integer({ min: 1, max: 8 }), context: fc.nat(6) });
    const property = fc.asyncProperty(lengths, options, async (steps, chosen) => {
      const subject = await scripted(
        steps.map((last) => range(last + 1).map((step) => ({ features: [step], gap: (step * 7) % 11 }))),
      );
      const [summary, control] = ["important", "random"].map(
        (choose) => run("highlights", subject, { ...chosen, choose }).data.clips,
      );
      const sizes = (clips) => clips.map(({ states }) => states.length);
      expect(sizes(control)).toEqual(sizes(summary));
      expect(new Set(sizes(summary)).size).toBe(1);
      for (const clips of [summary, control]) {
        const all = clips.flatMap(({ states }) => states);
        expect(new Set(all).size).toBe(all.length);
        for (const { episode, firstStep, states } of clips) {
          const first = steps.slice(0, episode).reduce((sum, last) => sum + last + 1, 0);
          expect(states).toEqual(range(states.length, first + firstStep));
          expect(firstStep + states.length - 1).toBeLessThanOrEqual(steps[episode]);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("draws every move as often, whatever its importance, and marks none", async () => {
    const subject = await scripted([range(5).map((step) => ({ features: [step], gap: 10 ** step }))]);
    const options = { choose: "random", clips: 1, context: 0 };
    const drawn = range(400).map((seed) => stepsOf(run("highlights", subject, options, 1, seed))[0]);
    // Binomial(400, 1/4) has a standard deviation of 8.7.
    for (const step of range(4))
      expect(Math.abs(drawn.filter((other) => other === step).length - 100)).toBeLessThan(30);
    expect(run("highlights", subject, options).animate().clips[0].marked).toBeUndefined();
  });
});

test("each start has its own clips, in whatever order they are asked for, until they run out", async () => {
  const subject = await recordedSubject(walker({ episodes: 8, steps: 9 }));
  const options = { clips: 2, context: 4 };
  const episodesOf = (start) =>
    run("highlights", subject, options, start).data.clips.map(({ episode }) => episode);
  expect([3, 1, 2].flatMap(episodesOf).sort()).toEqual(range(6));
  expect(() => episodesOf(4)).toThrow(/run out after start 3.*episodes=/);
});

test("a summary with fewer or shorter clips than were asked for says so", async () => {
  const subject = await recordedSubject(walker({ episodes: 4, steps: 6 }));
  const explanation = run("highlights", subject, { clips: 5, context: 10 });
  expect(explanation.data.clips.map(({ states }) => states.length)).toEqual([7, 7, 7]);
  expect(said(explanation)).toMatch(/3 clips of 7 frames, where 5 of 21 were asked for/);
});

describe("what stands in for action values", () => {
  const made = without(walker({ episodes: 1, steps: 20 }), "q");
  const withPiece = (base, piece) =>
    recordedSubject({ ...base, episodes: [{ ...base.episodes[0], ...piece }] });

  test("is the gap in log-probabilities", async () => {
    const probabilities = range(20).map((step) => (step === 12 ? [0.8, 0.1, 0.1] : [0.4, 0.3, 0.3]));
    const explanation = run("highlights", await withPiece(made, { probabilities }), { clips: 1 });
    expect(explanation.data.clips).toMatchObject([{ step: 12, importance: expect.closeTo(Math.log(8), 5) }]);
    expect(said(explanation)).toMatch(/log-probabilities/);
  });

  test("is, for continuous actions, the reward's distance from its median", async () => {
    const rewards = range(20).map((step) => ({ 4: 5, 15: -3 })[step] ?? 2);
    const explanation = run("highlights", await withPiece(without(made, "actions"), { rewards }), {
      clips: 1,
    });
    expect(explanation.data.clips).toMatchObject([{ step: 15, importance: 5, actions: undefined }]);
    expect(said(explanation)).toMatch(/median of its episode/);
  });

  test("leaves out an action that is not allowed", async () => {
    const q = range(20).map((step) => ({ 3: [1, 0, -Infinity], 9: [0, 2, 0] })[step] ?? [0, 0, 0]);
    const { clips } = run("highlights", await withPiece(walker({ episodes: 1, steps: 20 }), { q }), {
      clips: 1,
    }).data;
    expect(clips).toMatchObject([{ step: 9, importance: 2 }]);
  });
});
