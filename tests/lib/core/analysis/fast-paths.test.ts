import fc from "fast-check";
import { median } from "simple-statistics";
import { expect, test } from "vitest";
import { choosePair, chooseTested, overlapIn, valuesToTest } from "#lib/core/analysis/choose-tested.ts";
import { countPeople, toColumns } from "#lib/core/analysis/columns.ts";
import { medianSeconds } from "#lib/core/analysis/median-seconds.ts";
import { laplaceGradient } from "#lib/core/analysis/mixed-model/laplace-gradient.ts";
import { laplaceObjective } from "#lib/core/analysis/mixed-model/laplace-objective.ts";
import { minimise } from "#lib/core/analysis/mixed-model/minimise.ts";
import { mergeAlike, numberLevels, toRuns } from "#lib/core/analysis/mixed-model/outcomes.ts";
import { thinned } from "#lib/core/report/figures/thin-analysis.ts";
import { fitMixedModel } from "#tests/support/analyze.ts";
import { factorialAnswers } from "#tests/support/factorial-answers.ts";

const check = (property, numRuns = 300) => fc.assert(property, { seed: 17, numRuns });

const people = fc.shuffledSubarray([..."abcdefg"], { minLength: 1 });
/** By condition: each participant's value, which tells whose it is and where. */
const maps = fc
  .array(fc.oneof(people, fc.constant([..."abcde"])), { minLength: 2, maxLength: 4 })
  .map((lists) => lists.map((list, at) => new Map(list.map((id) => [id, 1000 * at + id.charCodeAt(0)]))));
const columnsOf = (all) =>
  toColumns(
    all.map((map, at) => ({ condition: `c${at}`, participants: [...map.keys()], values: [...map.values()] })),
  );

test("numbered columns count, pair and drop people as looking up their names does", () => {
  check(
    fc.property(maps, (all) => {
      const columns = columnsOf(all);
      const everyone = [...new Set(all.flatMap((map) => [...map.keys()]))];
      const complete = everyone.filter((id) => all.every((map) => map.has(id)));
      const isApart = everyone.every((id) => all.filter((map) => map.has(id)).length === 1);
      expect(countPeople(columns)).toBe(everyone.length);
      expect(overlapIn(columns)).toBe(
        isApart ? "between" : 2 * complete.length > everyone.length ? "within" : "mixed",
      );

      const { tested, leftOut } = chooseTested(columns, "within");
      expect(tested.map(({ values }) => values)).toEqual(
        all.map((map) => [...map].filter(([id]) => complete.includes(id)).map(([, value]) => value)),
      );
      expect(leftOut[0]?.participants ?? []).toEqual(everyone.filter((id) => !complete.includes(id)));

      const two = all.slice(-2);
      const both = [...two[0].keys()].filter((id) => two[1].has(id));
      const pair = choosePair(...columns.slice(-2));
      expect(pair.paired).toBe(both.length > 0 && 3 * both.length >= Math.min(two[0].size, two[1].size));
      const tests = (map) => (pair.paired ? both : [...map.keys()].filter((id) => !both.includes(id)));
      expect(valuesToTest(pair)).toEqual(two.map((map) => tests(map).map((id) => map.get(id))));
    }),
  );
});

test("a screen's time counts once in the median, in any order of the rows", () => {
  const maybe = (max) => fc.option(fc.nat(max), { nil: undefined });
  const row = fc.record({ expected: fc.constantFrom("", "a"), position: maybe(5), responseMs: maybe(9000) });
  check(
    fc.property(fc.array(row, { maxLength: 6 }), (rows) => {
      const isScored = rows.some(({ expected }) => expected);
      const timed = rows.filter((each) => (each.expected || !isScored) && each.responseMs !== undefined);
      const times = timed
        .filter(
          ({ position }, at) =>
            position === undefined || timed.findLastIndex((each) => each.position === position) === at,
        )
        .map(({ responseMs }) => responseMs);
      expect(medianSeconds(rows)).toBe(times.length > 0 ? median(times) / 1000 : null);
    }),
  );
});

test("dots are in the order of a stable sort", () => {
  check(
    fc.property(fc.array(fc.integer({ min: -3, max: 12 })), (values) => {
      const dots = values.map((value, at) => ({ participant: `p${at}`, value }));
      expect(thinned(dots)).toEqual(dots.toSorted((a, b) => a.value - b.value));
    }),
  );
});

function runsOf(rows, fields) {
  return toRuns({
    groupings: fields.map((field) => numberLevels(rows, (row) => row[field])),
    cell: Int32Array.from(rows, ({ condition }) => Number(condition.slice(1))),
    correct: Uint8Array.from(rows, ({ answer }) => Number(answer === "yes")),
  });
}

test("merging alike participants changes neither the likelihood nor its slope, which is that of differences", () => {
  const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((value) => value / 100);
  const point = fc.tuple(between(0, 2), between(0, 2), between(0, 2), between(-2, 2), between(-2, 2));
  check(
    fc.property(fc.nat(), fc.boolean(), point, (seed, isShared, numbers) => {
      // Some answers are missing, and some are given twice.
      const rows = factorialAnswers({ seed, participants: 60, groups: 2, bases: 4 }).flatMap((row, at) =>
        (at + seed) % 23 === 0 ? [] : (at + seed) % 31 === 0 ? [row, row] : [row],
      );
      const whole = runsOf(rows, ["participant", "item", ...(isShared ? ["baseItem"] : [])]);
      const merged = mergeAlike(whole);
      expect(merged.copies.length).toBeLessThan(45);
      const at = Float64Array.from(numbers.slice(isShared ? 0 : 1));
      const plain = isShared ? (where) => laplaceGradient(whole)(where).value : laplaceObjective(whole);
      const { value, gradient } = laplaceGradient(merged)(at);
      expect(value).toBeCloseTo(plain(at), 6);
      if (!isShared) expect(laplaceObjective(merged)(at)).toBeCloseTo(plain(at), 8);
      for (const [k, slope] of gradient.entries())
        expect(slope).toBeCloseTo(
          (plain(at.with(k, at[k] + 1e-4)) - plain(at.with(k, at[k] - 1e-4))) / 2e-4,
          3,
        );
    }),
    25,
  );
});

test.each([
  ["are alike", () => true],
  ["are not", (_, at) => Math.imul(at, at * 2654435761) % 5 !== 0],
])(
  "a large plain model whose participants %s has the figures of the plain search",
  { tags: ["slow"], timeout: 60_000 },
  (_, isKept) => {
    const rows = factorialAnswers({
      participants: 900,
      groups: 2,
      bases: 36,
      effect: 0.5,
      isShared: false,
    }).filter(isKept);
    const whole = runsOf(rows, ["participant", "item"]);
    expect([rows.length > 20_000, mergeAlike(whole).cell.length > 20_000]).toEqual([true, isKept.length > 0]);
    const { point, value } = minimise(laplaceObjective(whole), Float64Array.of(0.7, 0.9, 0.4, 0.6));
    const { participantSd, itemSd, terms, logLikelihood } = fitMixedModel({ rows });
    const figures = [participantSd, itemSd, terms[0].logOdds, terms[0].logOdds + terms[1].logOdds];
    for (const [k, figure] of figures.entries()) expect(figure).toBeCloseTo(point[k], 4);
    expect(logLikelihood).toBeCloseTo(-value, 5);
  },
);
