import fc from "fast-check";
import { expect, test } from "vitest";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";
import { builtIn, explain } from "#tests/support/models.ts";
import { factorial, scripted } from "../reasons-fixture.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function standardised(rows) {
  const spreads = rows[0].map((_, feature) => {
    const centre = mean(rows.map((row) => row[feature]));
    return Math.sqrt(mean(rows.map((row) => (row[feature] - centre) ** 2)));
  });
  return (a, b) => Math.hypot(...a.map((value, feature) => (value - b[feature]) / spreads[feature]));
}

test("an agent that acts on a threshold is shown just across it, with nothing else changed", () => {
  const { states, subject } = factorial([3, 9, 3], ([, b]) => Number(b >= 6));
  const { data, draw } = explain(
    "counterfactual",
    subject,
    {},
    { start: states.findIndex((row) => String(row) === "1,2,1") },
  );
  expect(states[data.other.state]).toEqual([1, 6, 1]);
  expect(data.changes).toEqual(["“b” is 6, instead of 2."]);
  expect(draw().description).toMatch(/Its move: first\.\n.*Its move: second\./);
});

test("no listed state with another action, or with the one named, is nearer", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(2), { minLength: 24, maxLength: 24 }),
      fc.nat(23),
      fc.option(fc.nat(2)),
      (table, start, wanted) => {
        const { states, subject } = factorial([2, 3, 4], ([a, b, c]) => table[12 * a + 4 * b + c]);
        const run = () =>
          explain("counterfactual", subject, { action: subject.game.actions[wanted] }, { start }).data;
        const fitting = [...states.keys()].filter(
          (state) => table[state] !== table[start] && table[state] === (wanted ?? table[state]),
        );
        if (fitting.length === 0) return void expect(run).toThrow(/already chooses|In none of/);
        const distance = (state) => standardised(states)(states[start], states[state]);
        const { other } = run();
        expect(fitting).toContain(other.state);
        expect(distance(other.state)).toBeCloseTo(Math.min(...fitting.map(distance)), 9);
      },
    ),
    { seed: 1, numRuns: 80 },
  );
});

test("a listed state that no start leads to is not real", () => {
  const { subject } = factorial([1, 1, 4], ([, , c]) => Number(c > 0));
  const game = { ...subject.game, start: (random) => random.pick([0, 3]) };
  expect(explain("counterfactual", { ...subject, game }).data.other.state).toBe(3);
});

test("a player that turns only when it faces east is shown facing another way, and the change is marked", async () => {
  const subject = scripted(await builtIn("dynamic-obstacles", "expert"), ({ facing }) =>
    Number(facing === 0),
  );
  const { targets, data, draw } = explain("counterfactual", subject, {}, { start: 1 });
  expect(data.changes.at(-1)).toMatch(/^The player is facing \w+, instead of facing east\.$/);
  expect({ ...targets[1], facing: 0 }).toEqual(targets[0]);
  expect(draw().svg.match(/<path d="M10.5 10.5h19v19h-19z"[^>]*#d6008f/g)).toHaveLength(2);
});

test.each(["features", "pixels"])(
  "a recording is searched by its %s, outside the held-out episodes",
  async (by) => {
    const made = walker({ episodes: 10, steps: 8, blunders: 0.2 });
    if (by === "pixels") {
      made.manifest.features = [];
      for (const episode of made.episodes) episode.features = undefined;
    }
    const subject = await recordedSubject(made);
    const { episodes } = subject.game.recording;
    const all = made.episodes.flatMap(({ actions, features, frames }, episode) =>
      actions.map((action, step) => ({
        action,
        row: features?.[step],
        frame: frames[step],
        moment: 9 * episode + step,
        ...episodes[episode],
      })),
    );
    const shown = all.filter(({ isHeldOut }) => !isHeldOut);
    expect(shown.length).toBeLessThan(all.length);
    const apart = by === "features" && standardised(shown.map(({ row }) => row));
    for (let start = 1; !episodes[start - 1].isHeldOut; start++) {
      const { data } = explain("counterfactual", subject, {}, { start });
      const own = all.find(({ moment }) => moment === data.state);
      const distance = ({ row, frame }) =>
        apart ? apart(own.row, row) : mean([...frame].map((byte, at) => Math.abs(byte - own.frame[at])));
      const fitting = shown.filter((other) => other.action !== own.action && distance(other) > 0);
      expect(data.comparedBy).toBe(by);
      expect(distance(fitting.find(({ moment }) => moment === data.other.state))).toBeCloseTo(
        Math.min(...fitting.map(distance)),
        5,
      );
    }
  },
);

test("it says what it lacks", async () => {
  const bare = await recordedSubject({
    manifest: { actions: ["a", "b"] },
    episodes: [{ actions: [0, 1], rewards: [0, 0] }],
  });
  expect(() => explain("counterfactual", bare, {}, { start: 1 })).toThrow("features= in xrl_study.record");
  const { subject } = factorial([2, 2, 2], ([a]) => a);
  expect(() => explain("counterfactual", subject, { action: "fly" })).toThrow(
    "Choose from: first, second, third.",
  );
});
