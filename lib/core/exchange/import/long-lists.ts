// For lists of millions, where each copy counts.

/** Like `groupBy`, but leaves out those with no key. */
export function groupSome<T, Key>(all: Iterable<T>, keyOf: (each: T) => Key | undefined): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const each of all) {
    const key = keyOf(each);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  return groups;
}

/** In the order in which they first come. */
export function distinct<T, Value>(all: readonly T[], read: (each: T) => Value): Set<Value> {
  const values = new Set<Value>();
  for (const each of all) values.add(read(each));
  return values;
}
