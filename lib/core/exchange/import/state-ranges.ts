import { UserError } from "#explainers/user-error.ts";
import { type ResponseRow, rangeOf } from "../../analysis/response-row.ts";
import { groupBy } from "../../common/group-by.ts";
import { isRating, measuredAs } from "../../questions/registry.ts";
import { fold, listQuoted, quoted } from "../../tables/table.ts";
import { warnOfCodes } from "./check-codes.ts";
import type { Located } from "./located.ts";
import { distinct } from "./long-lists.ts";
import { isMissing } from "./read-fields.ts";
import type { Range } from "./read-range.ts";
import { areMostlyNumbers, isInRange, numbersIn } from "./read-ratings.ts";

function spell(question: Range): string {
  return rangeOf(question)?.join(" to ") ?? "";
}

/** Gives ratings the ranges that were stated apart from the file, by measure or scale, or under "" for all the rest. */
export function applyRanges(responses: ResponseRow[], ranges: Map<string, Range>): void {
  if (ranges.size === 0) return;
  const byName = new Map([...ranges].map(([name, range]) => [fold(name), range]));
  const unused = new Set(byName.keys());
  const ratings = responses.filter(
    ({ measure, expected, type }) => measure && !expected && (!type || isRating({ type })),
  );
  for (const [measure, own] of groupBy(ratings, (response) => response.measure)) {
    const name = [measure, own[0].scale ?? ""].map(fold).find((each) => each && byName.has(each));
    unused.delete(name ?? "");
    const range = byName.get(name ?? "");
    const answers = own.map(({ answer }) => answer).filter((answer) => answer !== "" && !isMissing(answer));
    // One range for all is not meant for free text.
    if (!range || (name === undefined && !areMostlyNumbers(numbersIn(answers)))) continue;
    for (const response of own) {
      if (name !== undefined || !response.points) Object.assign(response, { lowest: undefined }, range);
    }
  }
  unused.delete("");
  if (unused.size > 0) {
    throw new UserError(
      `A range is given for ${listQuoted(unused)}, but the file has no such rating. It has ${listQuoted(ratings.map(({ measure }) => measure)) || "none"}.`,
    );
  }
}

/** `ratings` are the answers of each measure that holds numbers. A range is checked or asked for, and never guessed. */
export function checkRanges(located: Located, ratings: ResponseRow[][]): void {
  const unstated: string[] = [];
  for (const answers of ratings) {
    const { measure } = answers[0];
    const measured = measuredAs(answers[0]);
    const stated = answers.find((response) => response.points);
    if (!stated) {
      warnOfCodes(located, answers);
      if (measured !== "number" && answers.every((response) => /^-?(\d|10)$/.test(response.answer)))
        unstated.push(measure);
      continue;
    }
    for (const response of answers) {
      if (!response.points) Object.assign(response, { points: stated.points, lowest: stated.lowest });
      if (
        isInRange(Number(response.answer), response) ||
        (measured === "confidence" && response.lowest === undefined)
      )
        continue;
      throw located.errorAt(
        response,
        `${quoted(response.answer)} is outside the scale from ${spell(response)}. Give ${quoted(measure)} its true range, such as “0 to 10”, or name a code for no answer under “unsure”.`,
      );
    }
  }
  if (unstated.length > 0) {
    located.table.notes.push(
      `No range is stated for ${listQuoted(unstated)}, so no midpoint is drawn. Give each rating its range, such as “1 to 7”: on the upload page, in a column “points”, or with --range.`,
    );
  }
  warnOfMixedRanges(located, ratings);
}

function warnOfMixedRanges(located: Located, ratings: ResponseRow[][]): void {
  // One answer stands for its like neighbours.
  const stated = ratings.flatMap((answers) =>
    answers.filter(({ points, lowest, scale }, index) => {
      const last = answers[Math.max(0, index - 1)];
      return (
        points && !(index > 0 && last.points === points && last.lowest === lowest && last.scale === scale)
      );
    }),
  );
  for (const field of ["measure", "scale"] as const) {
    for (const [name, own] of groupBy(stated, (response) => response[field] ?? "")) {
      const ranges = distinct(own, spell);
      if (name !== "" && ranges.size > 1)
        located.table.warnings.push(
          `The ${field} ${quoted(name)} averages ratings with different ranges: ${listQuoted(ranges)}.`,
        );
    }
  }
}
