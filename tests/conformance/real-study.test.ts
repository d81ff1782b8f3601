import { expect, test } from "vitest";
import { expectClose } from "#tests/support/statistics.ts";
import { xrl } from "#tests/support/xrl.ts";

const folder = "../shared/reference/real-study";

test("the GANterfactual-RL study gives R's figures and its authors' result", () => {
  const { stdout, stderr } = xrl([
    "analyze",
    `${folder}/control-vs-stargan.csv`,
    "--key",
    `${folder}/key.csv`,
    "--json",
  ]);
  // The key gives this measure no range, and none is guessed.
  expect(stderr).toMatch(/^note: No range is stated for “understanding”.*\n$/);
  const {
    design,
    measures: [satisfaction, understanding],
  } = JSON.parse(stdout);
  expect(design).toBe("between");
  expectClose(understanding, {
    conditions: [
      { n: 30, mean: 0.8 },
      { n: 23, mean: 1.652174 },
    ],
    pairs: [
      {
        rank: { statistic: 180.5, p: 0.002060633159 },
        parametric: { statistic: -3.397956951, p: 0.001623373605 },
      },
    ],
  });
  expectClose(satisfaction.pairs[0], {
    rank: { statistic: 490, p: 0.00900656674 },
    parametric: { statistic: 2.738936927, p: 0.009179612676 },
  });
  // The authors' test is one-sided.
  const { p, effect } = understanding.pairs[0].rank;
  expect([p / 2, -effect.value].map((value) => value.toFixed(3))).toEqual(["0.001", "0.477"]);
});
