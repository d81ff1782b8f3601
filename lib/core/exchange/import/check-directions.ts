import { completeRows } from "../../analysis/choose-tested.ts";
import { isNumber, isTask, ratingOf } from "../../analysis/score-answers.ts";
import { groupBy } from "../../common/group-by.ts";
import { isNumeric } from "../../questions/registry.ts";
import { tP } from "../../statistics/distributions.ts";
import { opposedItems } from "../../statistics/opposed-items.ts";
import { nameColumn, quoted } from "../../tables/table.ts";
import type { Located } from "./located.ts";
import { blockOf } from "./read-key.ts";

/** Stricter than for a scale: a measure's columns are often separate trials, which need not agree at all. */
const FALSE_ALARMS = 0.01;

/** Warns of a column that runs against those that it is averaged with. */
export function checkDirections(located: Located): void {
  const { table, responses } = located;
  const ratings = located.indicesBy((response) =>
    isTask(response) &&
    response.expected === "" &&
    (!response.type || isNumeric(response)) &&
    isNumber(response.answer)
      ? response.measure
      : undefined,
  );
  for (const [measure, own] of ratings) {
    const blocks = groupBy(own, (index) => blockOf(responses[index]));
    const samples = [...blocks.values()].flatMap((answers) => {
      const columns = [...groupBy(answers, (index) => located.columnAt(index))].sort(([a], [b]) => a - b);
      if (columns.length < 2) return [];
      const values = columns.map(
        ([, cells]) =>
          new Map(cells.map((index) => [responses[index].participant, ratingOf(responses[index])])),
      );
      return [{ columns: columns.map(([column]) => column), rows: completeRows(values) }];
    });
    // Conditions that share their columns are judged together.
    for (const alike of groupBy(samples, ({ columns }) => columns.join()).values()) {
      const { columns } = alike[0];
      const df = alike.reduce((total, { rows }) => total + Math.max(0, rows.length - 1), -1);
      for (const { index, r } of opposedItems(alike.map(({ rows }) => rows))) {
        if (r > -1 && tP(r * Math.sqrt(df / (1 - r * r)), df) * columns.length >= FALSE_ALARMS) continue;
        table.warnings.push(
          `In ${nameColumn(table, columns[index])}, the ratings run against the rest of ${quoted(measure)}, with which they are averaged. If a question is worded the other way round, mark it “reversed” in the key.`,
        );
      }
    }
  }
}
