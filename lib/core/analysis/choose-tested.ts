import { alignValues, type Column, countPeople, countPresence, keepPeople, toColumns } from "./columns.ts";
import type { Design, Omission } from "./results.ts";

/** How the people of some conditions overlap. Within, if most have every condition: the rest skipped a question. Between, if nobody has two. */
export function overlapIn(columns: Column[]): Design {
  if (columns.length < 2) return "single";
  if (countPeople(columns, 2) === 0) return "between";
  return 2 * countPeople(columns, columns.length) > countPeople(columns) ? "within" : "mixed";
}

/** Columns that only say who is in them. */
export function columnsOfMembers(members: readonly Set<string>[]): Column[] {
  return toColumns(
    members.map((group) => ({
      condition: "",
      participants: [...group],
      values: new Array(group.size).fill(0),
    })),
  );
}

export function overlapOf(members: readonly Set<string>[]): Design {
  return overlapIn(columnsOfMembers(members));
}

/** One row for each participant who is in every map. */
export function completeRows(columns: Map<string, number>[]): number[][] {
  return [...columns[0].keys()]
    .map((participant) => columns.map((column) => column.get(participant)))
    .filter((row) => row.every((value) => value !== undefined));
}

/** Pairs those who have both conditions or, if they are few, sets them aside: no one is in two "independent" groups. */
export function choosePair(first: Column, second: Column): { paired: boolean; sides: Column[] } {
  const presence = countPresence([first, second]);
  const both = countPeople([first, second], 2);
  const paired = both > 0 && 2 * both >= Math.min(first.values.length, second.values.length) - both;
  return { paired, sides: keepPeople([first, second], (number) => (presence[number] === 2) === paired) };
}

/** What a test takes of `choosePair`'s sides. */
export function valuesToTest({ paired, sides }: { paired: boolean; sides: Column[] }): number[][] {
  return paired ? alignValues(sides) : sides.map(({ values }) => values);
}

/**
 * The people of a measure's main test, who are then the people of all its figures. A mixed design of three or
 * more conditions has no one such test, so everyone stays, and each pair chooses its own.
 */
export function chooseTested(columns: Column[], design: Design): { tested: Column[]; leftOut: Omission[] } {
  if (design !== "within" && !(design === "mixed" && columns.length === 2))
    return { tested: columns, leftOut: [] };
  const presence = countPresence(columns);
  const { paired, sides } =
    design === "within"
      ? { paired: true, sides: keepPeople(columns, (number) => presence[number] === columns.length) }
      : choosePair(columns[0], columns[1]);
  const kept = countPresence(sides);
  const dropped = keepPeople(columns, (number) => !kept[number]);
  const participants = [...new Set(dropped.flatMap((column) => column.participants))];
  if (participants.length === 0) return { tested: sides, leftOut: [] };
  const lacking = dropped
    .filter(({ values }) => values.length < participants.length)
    .map(({ condition }) => condition);
  const why: Pick<Omission, "reason" | "label"> = paired
    ? {
        reason: "incomplete",
        label: `with no value for ${new Intl.ListFormat("en", { type: "disjunction" }).format(lacking)}`,
      }
    : { reason: "in-both-groups", label: "who had both conditions, where most had one" };
  return { tested: sides, leftOut: [{ ...why, count: participants.length, participants }] };
}
