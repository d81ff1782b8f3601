/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  let lastKey: Key | undefined;
  let group: T[] | undefined;
  for (const value of values) {
    const key = keyOf(value);
    // Equal keys tend to come in runs.
    if (!group || key !== lastKey) group = groups.get(key);
    lastKey = key;
    if (group) group.push(value);
    else {
      group = [value];
      groups.set(key, group);
    }
  }
  return groups;
}
