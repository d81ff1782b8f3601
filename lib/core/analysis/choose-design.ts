import { conditionFactor, type StudyDesign } from "../study/design-format.ts";
import { choosePair, columnsOfMembers, overlapIn } from "./choose-tested.ts";
import { type Column, countPeople } from "./columns.ts";
import type { ResponseRow } from "./response-row.ts";
import type { Design, Measure } from "./results.ts";
import { isTask } from "./score-answers.ts";

/** The study's design, as far as the people in a sample have met it. */
export type Given = {
  varies: Design;
  /** The participants of each condition. */
  members: Map<string, Set<string>>;
  /** For each question, those of these conditions in which it is asked. */
  askedIn: Map<string, string[]>;
};

/** One id may be scored in one condition, and ask for an opinion in another. */
function questionKey(id: string, isScored: boolean): string {
  return isScored ? `${id} (scored)` : id;
}

export function listMembers(rows: readonly ResponseRow[]): Given["members"] {
  const members: Given["members"] = new Map();
  let last: ResponseRow | undefined;
  for (const row of rows) {
    if (!isTask(row) || row.condition === "") continue;
    if (row.participant === last?.participant && row.condition === last.condition) continue;
    members.set(row.condition, (members.get(row.condition) ?? new Set<string>()).add(row.participant));
    last = row;
  }
  return members;
}

/** If `isGrouped`, a question outside the conditions is asked in them all. */
export function readGiven(design: StudyDesign, rows: readonly ResponseRow[], isGrouped: boolean): Given {
  const members = listMembers(rows);
  const askedIn: Given["askedIn"] = new Map();
  for (const { id, kind, conditions } of design.measures) {
    const key = questionKey(id, kind === "scored");
    const isInAll = isGrouped && conditions.includes("");
    const met = [...members.keys()].filter((name) => isInAll || conditions.includes(name));
    askedIn.set(key, [...(askedIn.get(key) ?? []), ...met]);
  }
  return { varies: members.size < 2 ? "single" : conditionFactor(design).varies, members, askedIn };
}

/**
 * The study's design decides that a measure is within, so that missing values cannot swap its test. Where they
 * force another test all the same, `departure` says why. `rows` are the measure's answers, which `rowsIn` groups by condition.
 */
export function chooseDesign(
  columns: Column[],
  { rows, rowsIn }: { rows: ResponseRow[]; rowsIn: Map<string, ResponseRow[]> },
  { varies, members, askedIn }: Given,
): Pick<Measure, "design" | "departure"> {
  // A mixed design has no one test: the sizes of its cells say which suits these conditions.
  const assigned =
    varies === "mixed"
      ? columnsOfMembers(columns.map(({ condition }) => members.get(condition) ?? new Set()))
      : [];
  const intended = varies === "mixed" || columns.length < 2 ? overlapIn(assigned) : varies;
  const found = overlapIn(columns);
  const isWithin = intended === "within" && countPeople(columns, columns.length) > 0;
  const design = isWithin ? "within" : found;
  const departing = (why: string): ReturnType<typeof chooseDesign> => ({
    design,
    departure: `${why}, so its tests are not those of the study's design, and are exploratory.`,
  });

  const valued = new Set(columns.map(({ condition }) => condition));
  const asked = new Set(rowsIn.keys());
  // Where every condition has values none can be empty, so the rows need not be read.
  if ([...members.keys()].some((name) => !valued.has(name)))
    for (const question of listQuestions(rows))
      for (const condition of askedIn.get(question) ?? []) asked.add(condition);
  const empty = [...asked].filter((name) => name && !valued.has(name));
  if (empty.length > 0)
    return departing(`has no value for ${new Intl.ListFormat("en", { type: "disjunction" }).format(empty)}`);
  if (isWithin) return { design };
  if (intended === "within") return departing("has nobody with a value in every condition");
  const isSameTest =
    intended !== "mixed" ||
    ((columns.length < 3 || found === intended) && pairingOf(columns) === pairingOf(assigned));
  return isSameTest ? { design } : departing("lacks values for many who were given its conditions");
}

function listQuestions(rows: ResponseRow[]): Set<string> {
  return new Set(rows.map(({ measure, expected }) => questionKey(measure, expected !== "")));
}

/** Which pairs of conditions get a paired test. */
function pairingOf(columns: Column[]): string {
  return columns
    .flatMap((first, place) => columns.slice(place + 1).map((second) => choosePair(first, second).paired))
    .join();
}
