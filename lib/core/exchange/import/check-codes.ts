import type { ResponseRow } from "../../analysis/response-row.ts";
import { isNumber, isUnclear } from "../../analysis/score-answers.ts";
import { listQuoted, quoted } from "../../tables/table.ts";
import type { Located } from "./located.ts";
import { distinct } from "./long-lists.ts";

/** What tools and people write for no answer. */
const COMMON_CODE = /^(-(9|8|77|88|66|99+)|77|88|98|99+)$/;

/** `answers` are one measure's: ratings with no range, or scored answers. */
export function warnOfCodes(located: Located, answers: ResponseRow[]): void {
  const codes = findCodes([...distinct(answers, ({ answer }) => answer)]);
  if (codes.size === 0) return;
  const right = distinct(answers, ({ expected }) => expected);
  const coded = answers.filter(
    (response) => codes.has(response.answer) && !right.has(response.answer) && !isUnclear(response),
  );
  if (coded.length === 0) return;
  const { measure, expected } = coded[0];
  const [reading, advice] = expected
    ? ["wrong", "empty those cells"]
    : ["a number", "name it under “unsure”"];
  located.table.warnings.push(
    `In ${quoted(measure)}, ${listQuoted(coded.map((response) => response.answer))} counted as ${reading}, but may be a code for no answer: ${located.listRows(coded)}. If so, ${advice}.`,
  );
}

function findCodes(given: string[]): Set<string> {
  const others = given.filter((answer) => !COMMON_CODE.test(answer));
  if (others.length === 0) return new Set();
  const numbers = others.filter(isNumber).map(Number);
  const [negative, rest] = [numbers.filter((value) => value < 0), numbers.filter((value) => value >= 0)];
  // A scale from −3 to 3 has a 0, and nothing far above it.
  const isLone =
    negative.length === 1 &&
    others.length > 1 &&
    numbers.every((value) => Number.isInteger(value) && value <= 100) &&
    (!rest.includes(0) || rest.some((value) => value > 5));
  const standsOut = (code: number): boolean =>
    code < 0 ? negative.length === 0 || isLone : numbers.every((value) => value <= code / 7);
  return new Set(
    given.filter((answer) =>
      COMMON_CODE.test(answer) ? standsOut(Number(answer)) : isLone && Number(answer) < 0,
    ),
  );
}
