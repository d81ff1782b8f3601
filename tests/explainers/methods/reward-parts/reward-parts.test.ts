import fc from "fast-check";
import { expect, test } from "vitest";
import { play } from "#explainers/core/play.ts";
import { greedyAction } from "#explainers/core/policy.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { games } from "#explainers/registry.ts";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";
import { builtIn, chainFile, explain, subjectOf } from "#tests/support/models.ts";
import { factorial } from "../reasons-fixture.ts";

const agents = Object.entries(games).flatMap(([game, some]) => some.map(({ name }) => [game, name]));

test.each(agents)("the parts of %s %s sum to its reward", async (name, policyName) => {
  const { game, policy, agent } = await builtIn(name, policyName);
  const earned = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0, 0.3, 1), (seed, slips) => {
      const random = seededRandom(seed);
      const choose = (state) =>
        random.next() < slips ? random.pick(game.legalActions(state)) : greedyAction(policy, state);
      const { states, actions } = play({ game, choose, random, maxSteps: 100 });
      for (const [step, action] of actions.entries()) {
        const move = [states[step], action, states[step + 1]];
        const parts = agent.rewardParts.of(...move);
        for (const [kind, part] of parts.entries()) if (part !== 0) earned.add(agent.rewardParts.names[kind]);
        if (Math.abs(parts.reduce((sum, part) => sum + part) - agent.reward(...move)) > 1e-12) return false;
      }
      return true;
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(agent.rewardParts.names.filter((kind) => !earned.has(kind) && kind !== "A draw")).toEqual([]);
});

/** Each move costs 1, and ends the game with the chance `ends`, which earns `prize`. */
function lottery(ends, prize, discount) {
  const subject = subjectOf(
    chainFile([
      [
        [0, 1 - ends],
        [1, ends],
      ],
      [],
    ]),
  );
  const of = (_state, _action, next) => [next * prize, -1];
  return { ...subject, agent: { discount, rewardParts: { names: ["Prize", "Time"], of } } };
}

test("listed states give the values of the closed form, and simulation comes near them", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 9 }),
      fc.integer({ min: -5, max: 5 }),
      fc.constantFrom(0.5, 0.9, 1),
      (tenths, prize, discount) => {
        const subject = lottery(tenths / 10, prize, discount);
        const moves = 1 / (1 - discount * (1 - tenths / 10));
        const truth = [(tenths / 10) * prize * moves, -moves];
        const exact = explain("reward-parts", subject);
        const simulated = explain(
          "reward-parts",
          { ...subject, game: { ...subject.game, states: undefined } },
          { playouts: 1000 },
        );
        for (const [kind, value] of truth.entries()) {
          expect(exact.data.values[0].parts[kind]).toBeCloseTo(value, 9);
          expect(Math.abs(simulated.data.values[0].parts[kind] - value)).toBeLessThanOrEqual(
            0.1 * Math.abs(value),
          );
        }
        expect([exact.estimated.length, simulated.estimated.length]).toEqual([0, 1]);
      },
    ),
    { seed: 1, numRuns: 12 },
  );
});

test("values that never settle are simulated to the horizon", () => {
  const subject = subjectOf(chainFile([[[0, 1]]]));
  const { data, estimated } = explain(
    "reward-parts",
    { ...subject, agent: { discount: 1, reward: () => -1 } },
    { horizon: 7 },
  );
  expect(data).toMatchObject({ kinds: ["Reward"], values: [{ total: -7 }] });
  expect(estimated).toHaveLength(1);
});

test("Four Rooms' totals are the values that value iteration found", async () => {
  const subject = await builtIn("four-rooms", "expert");
  for (let start = 1; start <= 10; start++) {
    const { data } = explain("reward-parts", subject, {}, { start });
    for (const [action, value] of subject.policy.q(data.state).entries())
      expect(data.values[action].total).toBeCloseTo(value, 9);
  }
});

test("a recording's bars start at one line, run each way by their sign, and share a scale", async () => {
  const made = walker({ episodes: 1, steps: 2 });
  made.manifest.rewardParts = ["<Flag>", "Effort"];
  made.episodes[0].actions = [2, 2];
  made.episodes[0].rewardParts = [0, 1].map(() => [
    [1, -2],
    [0, 0],
    [4, -1],
  ]);
  const { svg, description } = explain("reward-parts", await recordedSubject(made), {}, { start: 1 }).draw();
  const bars = [...svg.matchAll(/<rect x="([\d.]+)" width="([\d.]+)" height="11"/g)].map(([, x, width]) => [
    Number(x),
    Number(width),
  ]);
  const [zero, unit] = bars[0];
  for (const [index, value] of [1, -2, 0, 0, 4, -1].entries()) {
    expect(bars[index][0]).toBeCloseTo(zero + Math.min(0, value) * unit, 1);
    expect(bars[index][1]).toBeCloseTo(Math.abs(value) * unit, 1);
  }
  expect(description).toContain("right, chosen: +3.00 (<Flag> +4.00, Effort −1.00)");
  expect(svg).toContain("right (chosen)");
  expect(svg).not.toContain("<Flag>");
});

test("what has no values by kind says where they come from", async () => {
  const subject = await recordedSubject(walker({ episodes: 1, steps: 2 }));
  expect(() => explain("reward-parts", subject, {}, { start: 1 })).toThrow(
    "reward_parts= in xrl_study.record",
  );
  expect(() => explain("reward-parts", factorial([2, 2, 2], () => 0).subject)).toThrow('"rewardParts"');
});
