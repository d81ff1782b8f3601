import type { Analysis, Factorial, ParticipantValue } from "../../analysis/results.ts";
import { joined } from "../../common/collections.ts";
import { groupBy } from "../../common/group-by.ts";

export const MOST_DOTS = 300;

const MOST_DOTS_A_PLOT = 2400;

export function mostDotsACell({ cells }: Factorial): number {
  return Math.min(MOST_DOTS, Math.floor(MOST_DOTS_A_PLOT / cells.length));
}

/** At even quantiles, with both extremes. */
export function thinned(participants: ParticipantValue[], most: number = MOST_DOTS): ParticipantValue[] {
  // Thousands of people have few distinct values, and only those need sorting.
  const alike = [...groupBy(participants, ({ value }) => value)].sort(([a], [b]) => a - b);
  return evenly(joined(alike.map(([, own]) => own)), most);
}

function evenly<T>(sorted: T[], most: number = MOST_DOTS): T[] {
  if (sorted.length <= most) return sorted;
  return Array.from(
    { length: most },
    (_, index) => sorted[Math.round((index * (sorted.length - 1)) / (most - 1))],
  );
}

/** Keeps only the participants whom a page shows: receiving them all would itself hold up the server. */
export function thinAnalysis({ measures, places, withoutExclusions }: Analysis): void {
  for (const each of places) each.points = evenly(each.points);
  for (const { conditions, pairs, leftOut, factorial } of [
    ...measures,
    ...(withoutExclusions?.measures ?? []),
  ]) {
    for (const summary of conditions) summary.participants = thinned(summary.participants);
    if (factorial?.ok)
      for (const cell of factorial.cells)
        cell.participants = thinned(cell.participants, mostDotsACell(factorial));
    for (const pair of pairs)
      pair.participants &&= [thinned(pair.participants[0]), thinned(pair.participants[1])];
    for (const omission of leftOut) omission.participants?.splice(MOST_DOTS);
  }
}
