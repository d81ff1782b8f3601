import { mean } from "simple-statistics";
import { byName, splitBy } from "../common/collections.ts";
import { groupBy } from "../common/group-by.ts";
import type { Parts } from "../questions/question-type.ts";
import { partsOf } from "../questions/registry.ts";
import { runBothKinds } from "../statistics/significance/registry.ts";
import { summarise } from "../statistics/summarise.ts";
import { boundSummary } from "./bounds.ts";
import { questionLabel } from "./list-measures.ts";
import type { ResponseRow } from "./response-row.ts";
import type { PartsComparison } from "./results.ts";

/** Past this, there are too many pairs to read, or to find anything in after Holm's correction. */
const MOST_PAIRED = 10;

/** For each question and condition. Every result is exploratory until `applyPlan` says otherwise. */
export function compareParts(rows: ResponseRow[]): PartsComparison[] {
  return splitBy(
    rows,
    (row) => row.measure,
    (row) => row.condition,
  ).map(compareOwnParts);
}

function compareOwnParts(rows: ResponseRow[]): PartsComparison {
  const { measure: id, condition } = rows[0];
  const { part, number, reading, tests, split, range: rangeAmong } = partsOf(rows[0]) as Parts;
  const people = [...groupBy(rows, (row) => row.participant).values()].map((own) =>
    groupBy(
      own.flatMap(({ answer }) => split(answer)),
      ([name]) => name,
    ),
  );
  const names = [...new Set(people.flatMap((person) => [...person.keys()]))].sort(byName);
  const complete = people
    .filter(({ size }) => size === names.length)
    .map((person) => names.map((name) => mean((person.get(name) ?? []).map(([, value]) => value))));
  const columns = names.map((_, place) => complete.map((values) => values[place]));
  const range = rangeAmong(names.length);
  const places = names.length > 2 && names.length <= MOST_PAIRED ? [...names.keys()] : [];
  return {
    id,
    label: questionLabel(rows),
    condition,
    role: "exploratory",
    primary: false,
    words: { part, number, reading },
    range,
    n: complete.length,
    incomplete: people.length - complete.length,
    parts: names.flatMap((name, place) => {
      const summary = boundSummary(summarise(columns[place]), range);
      return summary ? [{ name, ...summary }] : [];
    }),
    test:
      names.length > 1
        ? runBothKinds("repeated", complete)[tests]
        : { ok: false, why: "not-applicable", reason: `There is only one ${part}.` },
    pairs: places.flatMap((first) =>
      places.slice(first + 1).map((second) => ({
        parts: [names[first], names[second]] as [string, string],
        test: runBothKinds("paired", columns[first], columns[second])[tests],
      })),
    ),
  };
}
