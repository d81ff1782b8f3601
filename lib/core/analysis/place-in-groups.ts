import { conditionFactor, type StudyDesign } from "../study/design-format.ts";
import type { ResponseRow } from "./response-row.ts";
import { isTask } from "./score-answers.ts";
import { changed, type Sample } from "./select-sample.ts";

/** Where everyone has one condition, a question outside the conditions, such as a closing scale, compares the groups. */
export function placeInGroups(sample: Sample, design: StudyDesign): Sample & { isGrouped: boolean } {
  const groups = conditionFactor(design).varies === "within" ? undefined : groupOfEach(sample);
  if (!groups) return { ...sample, isGrouped: false };
  const place = (row: ResponseRow): ResponseRow =>
    row.condition ? row : changed(row, { condition: groups.get(row.participant) ?? "" });
  const excluded = sample.excluded.map((rows) => rows.map(place));
  return { ...sample, rows: sample.rows.map(place), excluded, isGrouped: true };
}

/** Nothing if someone has two conditions, or there is no second group yet. */
function groupOfEach({ rows, excluded }: Sample): Map<string, string> | undefined {
  const groups = new Map<string, string>();
  for (const some of [rows, ...excluded]) {
    for (const row of some) {
      if (!isTask(row) || !row.condition) continue;
      if ((groups.get(row.participant) ?? row.condition) !== row.condition) return undefined;
      groups.set(row.participant, row.condition);
    }
  }
  return new Set(groups.values()).size > 1 ? groups : undefined;
}
