import type { Summary } from "../statistics/summarise.ts";
import type { Interval, TestResult } from "../statistics/test-result.ts";
import { type ResponseRow, rangeOf } from "./response-row.ts";
import type { Measure } from "./results.ts";
import { ratingOf } from "./score-answers.ts";

// A true mean lies within its measure's bounds, so an interval that is cut off there covers it exactly as often.

export const UNBOUNDED: Interval = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/** The one range that all these ratings state, and keep to. */
export function sharedRange(rows: ResponseRow[]): Interval | null {
  const range = rangeOf(rows[0]);
  if (!range) return null;
  const fits = (row: ResponseRow): boolean => {
    const rating = ratingOf(row);
    return (
      row.points === rows[0].points &&
      (row.lowest ?? 1) === range[0] &&
      rating >= range[0] &&
      rating <= range[1]
    );
  };
  return rows.every(fits) ? range : null;
}

/** The widest that any of these number questions allows, on each side where all set a limit and keep to it. */
export function allowedNumbers(rows: ResponseRow[]): Interval {
  let [low, high] = [UNBOUNDED[1], UNBOUNDED[0]];
  for (const { answer, answerMin = UNBOUNDED[0], answerMax = UNBOUNDED[1] } of rows) {
    low = Math.min(low, Number(answer) < answerMin ? UNBOUNDED[0] : answerMin);
    high = Math.max(high, Number(answer) > answerMax ? UNBOUNDED[1] : answerMax);
  }
  return [low, high];
}

function cut([from, to]: Interval, [low, high]: Interval): Interval {
  return [Math.max(from, low), Math.min(to, high)];
}

export function boundSummary(summary: Summary | null, bounds: Interval): Summary | null {
  return summary?.ci95 ? { ...summary, ci95: cut(summary.ci95, bounds) } : summary;
}

/** For the difference of a mean within `bounds` and one within `other`. */
export function boundDifference(test: TestResult, bounds: Interval, other: Interval = bounds): TestResult {
  if (!test.ok || !test.difference) return test;
  const { value, ci95 } = test.difference;
  return { ...test, difference: { value, ci95: cut(ci95, [bounds[0] - other[1], bounds[1] - other[0]]) } };
}

/** Whether its values run from 0 to 1, and are shown as percentages. */
export function isShare({ type }: Pick<Measure, "type">): boolean {
  return type === "accuracy" || type === "unclear" || type === "share";
}
