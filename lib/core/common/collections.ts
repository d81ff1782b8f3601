import { groupBy } from "./group-by.ts";

const collator = new Intl.Collator("en", { numeric: true });

/** Puts "q2" before "q10". Results are sorted by it, so that the order of the rows changes nothing. */
export function byName(a: string, b: string): number {
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}

export function sortedGroups<T>(values: Iterable<T>, keyOf: (value: T) => string): [string, T[]][] {
  return [...groupBy(values, keyOf)].sort(([a], [b]) => byName(a, b));
}

/** Groups by several keys, sorted by the first, then the second, and so on. Each value is visited once. */
export function splitBy<T>(values: T[], ...keys: ((value: T) => string)[]): T[][] {
  type Branch = { members: T[]; branches: Map<string, Branch> };
  const root: Branch = { members: [], branches: new Map() };
  for (const value of values) {
    let branch = root;
    for (const keyOf of keys) {
      const key = keyOf(value);
      let next = branch.branches.get(key);
      if (!next) {
        next = { members: [], branches: new Map() };
        branch.branches.set(key, next);
      }
      branch = next;
    }
    branch.members.push(value);
  }
  const leavesOf = ({ members, branches }: Branch): T[][] =>
    members.length > 0
      ? [members]
      : [...branches].sort(([a], [b]) => byName(a, b)).flatMap(([, branch]) => leavesOf(branch));
  return leavesOf(root);
}

/** `lists.flat()`, which takes ten times as long. */
export function joined<T>(lists: readonly (readonly T[])[]): T[] {
  const all = new Array<T>(lists.reduce((count, { length }) => count + length, 0));
  let place = 0;
  for (const list of lists) for (const value of list) all[place++] = value;
  return all;
}

/** From this length a list is made at its final size: growing it would leave twice as much garbage. */
const LONG_LIST = 1000;

/** `list.filter(isKept)`, but the list itself if all are kept. */
export function kept<T>(list: T[], isKept: (value: T) => unknown): T[] {
  if (list.every(isKept)) return list;
  if (list.length < LONG_LIST) return list.filter(isKept);
  const marks = new Uint8Array(list.length);
  let count = 0;
  for (let place = 0; place < list.length; place++) count += marks[place] = isKept(list[place]) ? 1 : 0;
  const some = new Array<T>(count);
  for (let place = 0, next = 0; next < count; place++) if (marks[place]) some[next++] = list[place];
  return some;
}

/** The key's value, which is made and kept if it has none. */
export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = make(key);
    known.set(key, value);
  }
  return value;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function quotedList(names: string[]): string {
  return new Intl.ListFormat("en").format(names.map((name) => `“${name}”`));
}
