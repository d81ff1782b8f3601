import { counted, quotedList } from "../../common/collections.ts";
import { groupBy } from "../../common/group-by.ts";
import { outlineControl } from "../../questions/outline-control.ts";
import { offeredBy, type Question, questionTypes } from "../../questions/registry.ts";
import { describeLevels } from "../../questions/text/codes.ts";
import { rubricOf } from "../../questions/text/rubric.ts";

function describeLimits({ type, control }: Question): string {
  const { picks } = outlineControl(control);
  const { min, max } = picks ?? questionTypes[type].limits?.(control) ?? {};
  const range =
    min !== undefined && max !== undefined
      ? `from ${min} to ${max}`
      : [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].find(Boolean);
  if (!range) return "";
  return picks ? `choosing ${range}` : range;
}

function describeKey({ expected, tolerance }: Question): string {
  if (expected === undefined) return "";
  return `scored against a right answer${tolerance ? `, with a tolerance of ${tolerance}` : ""}`;
}

function describeCredit(question: Question): string {
  const { credit } = question;
  if (credit === undefined) return "";
  if (typeof credit === "number") return `the right answer earns ${counted(credit, "point")}`;
  const worths = offeredBy(question).map(
    ({ value, wording }) => `“${wording || value}” ${Object.hasOwn(credit, value) ? credit[value] : 0}`,
  );
  return `points${outlineControl(question.control).picks ? ", summed" : ""}: ${worths.join(", ")}`;
}

/** How one question is measured, in lines of a list. `asked` is that question on every screen that has it. */
export function describeQuestion(asked: Question[]): string[] {
  const [question] = asked;
  const { id, name, type, prompt, points, scale, reversed } = question;
  const ends = points ? offeredBy(question).map(({ wording }) => wording) : [];
  const options = new Set(
    asked.flatMap((each) => (points ? [] : offeredBy(each).map(({ wording }) => wording))),
  );
  const overScreens = (describe: (each: Question) => string): string => {
    const ways = [...new Set(asked.map(describe))].filter(Boolean);
    return ways.length > 1 ? `depending on the screen, ${ways.join(", or ")}` : ways.join("");
  };
  const details = [
    questionTypes[type].title.toLowerCase(),
    points && `from 1 (${ends[0]}) to ${points} (${ends.at(-1)})`,
    options.size > 0 && `among ${quotedList([...options])}`,
    ...[describeLimits, describeKey, describeCredit].map(overScreens),
    scale && `${reversed ? "reversed and " : ""}averaged into the scale ${scale}`,
  ];
  const criteria = [...groupBy(asked.flatMap(rubricOf), (criterion) => criterion.id).values()].map(
    ([criterion]) =>
      `  Coded as ${criterion.id}: “${criterion.prompt}” (${describeLevels(criterion.levels).join(", ")})${criterion.isAdded ? ". It was added after the study was published, so it is exploratory." : ""}`,
  );
  return [
    `- ${name ? `${name} (${id})` : id}: “${prompt}” (${details.filter(Boolean).join("; ")})`,
    ...criteria,
  ];
}
