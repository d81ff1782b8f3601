import { runBothKinds } from "../statistics/significance/registry.ts";
import { summarise } from "../statistics/summarise.ts";
import type { Interval } from "../statistics/test-result.ts";
import { boundDifference, boundSummary } from "./bounds.ts";
import { choosePair, valuesToTest } from "./choose-tested.ts";
import { alignValues, type Column, countPeople, listValues } from "./columns.ts";
import type { Comparison, Design, Measure, PairComparison } from "./results.ts";

/** `tested` is what `chooseTested` kept of `all`. */
type Compared = { all: Column[]; tested: Column[]; design: Design; bounds: Interval };

export function compareConditions(compared: Compared): Pick<Measure, "omnibus" | "pairs"> {
  const places = [...compared.tested.keys()];
  return {
    omnibus: places.length > 2 ? compareAll(compared) : null,
    pairs: places.flatMap((first) =>
      places.slice(first + 1).map((second) => comparePair(compared, first, second)),
    ),
  };
}

function compareAll({ tested, design }: Compared): Comparison | null {
  // A mixed design's values are partly dependent, which neither kind of omnibus test allows.
  if (design === "mixed") return null;
  if (design !== "within")
    return runBothKinds(
      "groups",
      tested.map(({ values }) => values),
    );
  const columns = alignValues(tested);
  return runBothKinds(
    "repeated",
    columns[0].map((_, place) => columns.map((values) => values[place])),
  );
}

function comparePair(
  { all, tested, design, bounds }: Compared,
  first: number,
  second: number,
): PairComparison {
  const { paired, sides } = choosePair(tested[first], tested[second]);
  const [x, y] = valuesToTest({ paired, sides });
  const { parametric, rank } = runBothKinds(paired ? "paired" : "two-groups", x, y);
  return {
    conditions: [sides[0].condition, sides[1].condition],
    paired,
    summaries: [boundSummary(summarise(x), bounds), boundSummary(summarise(y), bounds)],
    ...(design === "mixed" &&
      tested.length > 2 && { participants: [listValues(sides[0]), listValues(sides[1])] }),
    leftOut: countPeople([all[first], all[second]]) - countPeople(sides),
    parametric: boundDifference(parametric, bounds),
    rank,
  };
}
