import type { Thing } from "../../core/game.ts";

/** A thing that is only on the first board, only on the second, or on both and not the same. */
export type Change = { was?: Thing; is?: Thing };

const isSame = (a: Thing, b: Thing): boolean =>
  a.x === b.x && a.y === b.y && a.name === b.name && a.look === b.look;

/** A thing has moved if it is the only one of its name on both boards. Others come and go. */
export function changesBetween(first: readonly Thing[], second: readonly Thing[]): Change[] {
  const gone = first.filter((thing) => !second.some((other) => isSame(thing, other)));
  const come = second.filter((thing) => !first.some((other) => isSame(thing, other)));
  const isUnique = ({ name }: Thing): boolean =>
    [first, second].every((things) => things.filter((thing) => thing.name === name).length === 1);
  return [
    ...gone.map((was) => ({
      was,
      is: isUnique(was) ? come.find(({ name }) => name === was.name) : undefined,
    })),
    ...come.filter((is) => !isUnique(is)).map((is) => ({ is })),
  ];
}

/** 1 for each thing that comes, goes or looks different, and for each of its own widths by which one moves across or down. */
export function sizeOfChanges(changes: readonly Change[]): number {
  return changes.reduce((sum, { was, is }) => {
    if (!was || !is) return sum + 1;
    const moved = (Math.abs(was.x - is.x) + Math.abs(was.y - is.y)) / (2 * was.radius);
    return sum + (was.weight ?? 1) * (moved + Number(was.look !== is.look));
  }, 0);
}

const MOST_PLACES = 2;

function sayPresence(verb: string, things: readonly Thing[]): string[] {
  return [...new Set(things.map(({ name }) => name))].map((name) => {
    const places = things.filter((thing) => thing.name === name).map(({ where }) => where);
    return `${verb}: ${name} ${places.length > MOST_PLACES ? `in ${places.length} places` : places.join(", and ")}.`;
  });
}

/** The second board, as it differs from the first. */
export function sayChanges(changes: readonly Change[]): string[] {
  const altered = changes.flatMap(({ was, is }) => {
    if (!was || !is) return [];
    const subject = was.name[0].toUpperCase() + was.name.slice(1);
    return (["where", "look"] as const)
      .filter((field) => was[field] !== is[field])
      .map((field) => `${subject} is ${is[field]}, instead of ${was[field]}.`);
  });
  return [
    ...altered,
    ...sayPresence(
      "Gone",
      changes.flatMap(({ was, is }) => (was && !is ? [was] : [])),
    ),
    ...sayPresence(
      "New",
      changes.flatMap(({ was, is }) => (is && !was ? [is] : [])),
    ),
  ];
}
