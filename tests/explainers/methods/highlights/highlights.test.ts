import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseMoments } from "#explainers/methods/highlights/choose-moments.ts";
import { chainFile, explain, subjectOf } from "#tests/support/models.ts";

/** A line of 13 states, with two actions that both go on. */
function line(spreads) {
  const onward = Array.from({ length: 13 }, (_, state) => (state < 12 ? [[state + 1, 1]] : []));
  return subjectOf(
    chainFile(onward, {
      actions: ["go", "stumble"],
      transitions: onward.map((pairs) => [pairs, pairs]),
      q: onward.map((_, state) => [spreads[state] ?? 0, 0]),
    }),
  );
}

test("shows the most important moments with their surroundings, and skips their neighbours in every episode", () => {
  const { data, draw, targets } = explain("highlights", line({ 5: 9, 6: 8, 0: 3, 11: 4 }), { gap: 2 });
  expect(targets).toEqual([5, 11, 0]);
  expect(data.clips.map(({ states }) => states)).toEqual([
    [3, 4, 5, 6, 7],
    [9, 10, 11, 12],
    [0, 1, 2],
  ]);
  expect(data.clips.map(({ importance, actions }) => [importance, actions.length])).toEqual([
    [9, 4],
    [4, 3],
    [3, 2],
  ]);
  expect(draw().description).toMatch(/^3 clips.*\nClip 1\. Step 3\. .*Decisive: step 5\. State 5/);
});

test("gives fewer clips where no more lie apart, and refuses a finished game", () => {
  expect(explain("highlights", line({ 5: 1 }), { gap: 20 }).targets).toEqual([5]);
  expect(() => explain("highlights", line({}), {}, { start: 12 })).toThrow(/over at this start/);
});

test("chosen moments lie apart, and any more important one left out is near one that is more so", () => {
  const scores = fc.array(fc.nat(9), { minLength: 1, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(scores, fc.nat(4), fc.integer({ min: 1, max: 5 }), (importances, gap, count) => {
      const moments = importances.map((importance, step) => ({ episode: 0, step, importance }));
      const chosen = chooseMoments(moments, [[...importances.keys()]], { count, gap });
      const near = (moment) => chosen.filter(({ step }) => Math.abs(step - moment.step) <= gap);
      for (const moment of chosen) expect(near(moment)).toEqual([moment]);
      const due = moments.filter(
        ({ importance }) => chosen.length < count || importance > chosen.at(-1).importance,
      );
      for (const moment of due)
        expect(near(moment).some(({ importance }) => importance >= moment.importance)).toBe(true);
    }),
  );
});

test("a last game that the limit on moves cuts short does not shorten the clips", () => {
  const { clips } = explain("highlights", line({}), { choose: "random", moves: 13, clips: 1 }).data;
  expect(clips.map(({ states }) => states.length)).toEqual([5]);
});
