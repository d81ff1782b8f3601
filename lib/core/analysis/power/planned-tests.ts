import type { Levels } from "../../common/factors.ts";
import { type Asked, compareSides } from "../../statistics/compare-sides.ts";
import { fitCells, type Observed } from "../../statistics/cross-factors.ts";
import { runBothKinds } from "../../statistics/significance/registry.ts";
import type { TestResult } from "../../statistics/test-result.ts";
import {
  type AnalysisPlan,
  kindOfContrast,
  type PlannedContrast,
  type Where,
} from "../../study/file/analysis-plan.ts";
import { cellsOf, subsetsOf, testTerms } from "../analyze-factors.ts";
import { describeWhere } from "../choose-factors.ts";
import { choosePair, columnsOfMembers } from "../choose-tested.ts";
import type { Factorial } from "../results.ts";

/** A participant's value, if they have one. */
export type Reader<Person> = (person: Person) => number | undefined;

export type Population<Person> = {
  /** People of every group, whose values show which tests are paired. */
  examples: Person[];
  /** Of a measure, over the answers at some levels. */
  reader(measure: string, where: Where): Reader<Person>;
};

export type PlannedTest = { id: string; measure: string; label: string };

/** Tests that are run together. `run` gives a result for each, or none if nothing can be fitted. */
export type Battery<Person> = { tests: PlannedTest[]; run(people: Person[]): TestResult[] };

function valuesOf<Person>(people: Person[], read: Reader<Person>): number[] {
  return people.map(read).filter((value) => value !== undefined);
}

function isComplete(values: (number | undefined)[]): values is number[] {
  return !values.includes(undefined);
}

function describeAsked({ kind, direction, equivalentWithin }: Asked): string {
  const test = kind === "rank" ? "rank test" : "t-test";
  return equivalentWithin === undefined
    ? `${direction ? "one" : "two"}-sided ${test}`
    : `equivalence within ${equivalentWithin}, by ${test}s`;
}

export function contrastBattery<Person>(
  { examples, reader }: Population<Person>,
  contrast: PlannedContrast,
  plan: AnalysisPlan,
): Battery<Person> {
  const { id, measure, of = {}, against, direction, equivalentWithin } = contrast;
  const asked = { kind: kindOfContrast(contrast, plan), direction, equivalentWithin };
  const other = typeof against === "number" ? against : describeWhere(against);
  const tests = [{ id, measure, label: `${describeWhere(of)} against ${other} (${describeAsked(asked)})` }];
  const first = reader(measure, of);
  if (typeof against === "number")
    return {
      tests,
      run: (people) => [compareSides({ x: valuesOf(people, first), y: against, paired: false }, asked)],
    };
  const second = reader(measure, against);
  const [ofColumn, againstColumn] = columnsOfMembers(
    [first, second].map(
      (read) =>
        new Set(examples.flatMap((person, index) => valuesOf([person], read).map(() => String(index)))),
    ),
  );
  const { paired } = choosePair(ofColumn, againstColumn);
  return {
    tests,
    run(people) {
      const [x, y]: number[][] = [[], []];
      for (const person of people) {
        const [a, b] = [first(person), second(person)];
        if ((a !== undefined && b !== undefined) !== paired) continue;
        if (a !== undefined) x.push(a);
        if (b !== undefined) y.push(b);
      }
      return [compareSides({ x, y, paired }, asked)];
    },
  };
}

/** Across three or more levels of one factor. */
export function omnibusBattery<Person>(
  { reader }: Population<Person>,
  measure: string,
  { id, levels, isWithin }: Factorial["factors"][number],
  { test: kind }: AnalysisPlan,
): Battery<Person> {
  const readers = levels.map((level) => reader(measure, { [id]: level }));
  const label = `any difference by ${id} (${kind === "rank" ? "rank test" : "ANOVA"})`;
  return {
    tests: [{ id, measure, label }],
    run: (people) => [
      (isWithin
        ? runBothKinds(
            "repeated",
            people.map((person) => readers.map((read) => read(person))).filter(isComplete),
          )
        : runBothKinds(
            "groups",
            readers.map((read) => valuesOf(people, read)),
          ))[kind],
    ],
  };
}

/** Every main effect and interaction. */
export function anovaBattery<Person>(
  { reader }: Population<Person>,
  measure: string,
  { factors, covariates }: Pick<Factorial, "factors" | "covariates">,
): Battery<Person> {
  const [groups, columns]: Levels[][] = [false, true].map((wanted) =>
    cellsOf(factors.filter(({ isWithin }) => isWithin === wanted)),
  );
  const grid = groups.map((group) => columns.map((column) => reader(measure, { ...group, ...column })));
  const known = covariates.map((id) => reader(id, {}));
  const crossing = {
    sizes: factors.map(({ levels }) => levels.length),
    isWithin: factors.map(({ isWithin }) => isWithin),
  };
  const terms = subsetsOf(factors)
    .slice(1)
    .map((set) => set.map((place) => factors[place].id));
  const tests = terms.map((of) => ({
    id: of.join(":"),
    measure,
    label: `${of.length > 1 ? "interaction" : "main effect"} of ${of.join(" × ")} (ANOVA)`,
  }));
  return {
    tests,
    run(people) {
      const observed: Observed[] = [];
      for (const person of people) {
        const cell = grid.findIndex(([read]) => read(person) !== undefined);
        if (cell < 0) continue;
        const [values, own] = [grid[cell].map((read) => read(person)), known.map((read) => read(person))];
        if (isComplete(values) && isComplete(own)) observed.push({ cell, covariates: own, values });
      }
      const model = observed.length > groups.length + known.length && fitCells(groups.length, observed);
      if (!model) return [];
      const found = testTerms({ model, crossing, factors, covariates });
      return tests.flatMap(({ id }) => found.find((term) => term.id === id)?.test ?? []);
    },
  };
}
