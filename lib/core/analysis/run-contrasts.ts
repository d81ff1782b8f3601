import { compareSides } from "../statistics/compare-sides.ts";
import { summarise } from "../statistics/summarise.ts";
import type { Interval, NotRun } from "../statistics/test-result.ts";
import type { StudyDesign } from "../study/design-format.ts";
import {
  type AnalysisPlan,
  kindOfContrast,
  type PlannedContrast,
  type Where,
} from "../study/file/analysis-plan.ts";
import { boundDifference, boundSummary, isShare } from "./bounds.ts";
import { describeWhere, matcherOf } from "./choose-factors.ts";
import { choosePair, valuesToTest } from "./choose-tested.ts";
import { countPeople, toColumns } from "./columns.ts";
import { type MeasureSource, valuesOfEach } from "./list-measures.ts";
import type { Contrast } from "./results.ts";

type Setting = { design: StudyDesign; plan: AnalysisPlan; bounds: Interval };

/** Each side is a participant's value over all their answers at its levels. `found` is the measure, or why there is none. */
export function runContrast(
  contrast: PlannedContrast,
  found: MeasureSource | string,
  { design, plan, bounds }: Setting,
): Contrast {
  const { id, hypothesis, measure, of = {}, against, direction, equivalentWithin, exploratory } = contrast;
  const source = typeof found === "string" ? undefined : found;
  const names = [of, against].map((side) =>
    typeof side === "number" ? String(side) : describeWhere(side, design),
  );
  const about = {
    id,
    hypothesis,
    measure,
    label: source?.label ?? measure,
    isShare: source !== undefined && isShare(source),
    role: exploratory ? ("exploratory" as const) : ("confirmatory" as const),
  };
  const fixed = typeof against === "number" ? { fixed: against } : {};
  const refusal = (reason: string): Contrast => {
    const test: NotRun = { ok: false, why: "not-applicable", reason };
    return {
      ...about,
      sides: [
        { name: names[0], summary: null },
        { name: names[1], summary: null, ...fixed },
      ],
      paired: false,
      leftOut: 0,
      test,
    };
  };
  if (!source) return refusal(String(found));

  const wheres: Where[] = typeof against === "number" ? [of] : [of, against];
  const matchers = wheres.map((where) => matcherOf(where, design));
  if (matchers.length > 1 && source.rows.some((row) => matchers.every((matches) => matches(row))))
    return refusal("Some answers are on both of its sides.");
  const all = toColumns(
    matchers.map((matches, side) => ({
      condition: names[side],
      ...valuesOfEach(source.rows.filter(matches), source.valueFor),
    })),
  );
  const empty = all.find(({ values }) => values.length === 0);
  if (empty) return refusal(`Nobody has a value with ${empty.condition}.`);

  const { paired, sides } = all.length > 1 ? choosePair(all[0], all[1]) : { paired: false, sides: all };
  const [x, y] = valuesToTest({ paired, sides });
  const isFixed = typeof against === "number";
  const test = compareSides(
    { x, y: isFixed ? against : y, paired },
    { kind: kindOfContrast(contrast, plan), direction, equivalentWithin },
  );
  return {
    ...about,
    sides: [
      { name: names[0], summary: boundSummary(summarise(x), bounds) },
      { name: names[1], summary: isFixed ? null : boundSummary(summarise(y), bounds), ...fixed },
    ],
    paired,
    leftOut: countPeople(all) - countPeople(sides),
    test: boundDifference(test, bounds, isFixed ? [against, against] : bounds),
  };
}
