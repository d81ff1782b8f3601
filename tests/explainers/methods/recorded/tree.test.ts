import { expect, test } from "vitest";
import { seededRandom } from "#explainers/math/random.ts";
import { fitTree } from "#explainers/methods/viper/fit-tree.ts";
import { range, run, said, scripted, without } from "#tests/explainers/methods/recorded-fixture.ts";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";

/** Eight episodes, of which the last two are held out, over the unit square. */
function played(moveAt: (x: number, y: number, episode: number) => { action: number; gap?: number }) {
  const random = seededRandom("square");
  return range(8).map((episode) =>
    range(301).map(() => {
      const features = [random.next(), random.next()].map(Math.fround);
      return { features, ...moveAt(features[0], features[1], episode) };
    }),
  );
}

const applies = ({ conditions }, [x, y]: number[]) =>
  conditions.every(({ feature, above = -Infinity, atMost = Infinity }) => {
    const value = { x, y }[feature];
    return above < value && value <= atMost;
  });

test("recovers a planted rule, with its round thresholds", async () => {
  const subject = await scripted(played((x, y) => ({ action: Number(x > 0.3 && y <= 0.6) })));
  const explanation = run("viper", subject);
  expect(explanation.data).toMatchObject({ fidelity: 1, leaves: 3, coverage: 1 });
  const right = explanation.data.rules.filter(({ action }) => action === "right");
  expect(right.map(({ conditions }) => conditions)).toEqual([
    [
      { feature: "x", above: 0.3 },
      { feature: "y", atMost: 0.6 },
    ],
  ]);
  expect(said(explanation)).toMatch(/cannot be asked about new states.*1,800 moves of 6 episodes/);
});

test("words a rule on whole numbers as such, and ignores noise", async () => {
  const explanation = run("viper", await recordedSubject(walker()));
  const rules = explanation.data.rules.map(({ action, conditions }) => [action, conditions]);
  const feature = "way to the flag";
  expect(Object.fromEntries(rules)).toEqual({
    left: [{ feature, atMost: -1 }],
    stay: [{ feature, above: -1, atMost: 0 }],
    right: [{ feature, above: 0 }],
  });
  expect(explanation.draw().description).toContain("way to the flag is 1 or more");
});

test("learns nothing from held-out episodes, and is judged on them alone", async () => {
  const turncoat = played((x, _, episode) => ({ action: Number(x > 0.5 === episode < 6) }));
  const explanation = run("viper", await scripted(turncoat));
  expect(explanation.data).toMatchObject({ fidelity: 0, fidelityStates: 600, leaves: 2 });
  expect(said(explanation)).toMatch(/0\.0% of held-out play/);
});

test("its fidelity is that of the rules as they are printed", async () => {
  const episodes = played((x, y) => ({ action: Number(x > y) }));
  const { rules, fidelity } = run("viper", await scripted(episodes)).data;
  const heldOut = episodes.slice(6).flatMap((states) => states.slice(0, -1));
  const agreed = heldOut.filter(
    ({ features, action }) =>
      rules.find((rule) => applies(rule, features)).action === ["left", "right"][action],
  );
  expect(fidelity).toBe(agreed.length / 600);
  expect(fidelity).toBeGreaterThan(0.8);
  expect(fidelity).toBeLessThan(1);
});

test("spends its one condition on the moves that matter", async () => {
  // In a fifth of the square it goes by y, and elsewhere by x.
  const featureFor = async (gap: number) => {
    const episodes = played((x, y) =>
      Math.abs(x - 0.5) < 0.1 ? { action: Number(y > 0.5), gap } : { action: Number(x > 0.5) },
    );
    return run("viper", await scripted(episodes), { depth: 1 }).data.rules[0].conditions[0].feature;
  };
  expect([await featureFor(1), await featureFor(100)]).toEqual(["x", "y"]);
});

test("a move of next to no weight draws no cut to itself", () => {
  for (const seed of range(20)) {
    const random = seededRandom(seed);
    const examples = range(200).map((x) => ({
      values: [x],
      action: Number(x >= 100),
      weight: random.next(),
    }));
    examples.push({ values: [200], action: 1, weight: 1e-20 });
    expect(fitTree(examples, { actionCount: 2, maxDepth: 1 })).toMatchObject({ threshold: 99 });
  }
});

test("says when moves count alike, when rules are left out and when nothing is held out", async () => {
  const subject = await recordedSubject(without(walker({ episodes: 1, steps: 100 }), "q"));
  const words = said(run("viper", subject, { rules: 2 }));
  expect(words).toMatch(/Every move counts alike.*q_values=/);
  expect(words).toMatch(/The 2 rules shown, of 3/);
  expect(words).toMatch(/fitted to, which flatters it/);
});
