/**
 * The order of the entries that both sides kept. Two entries change places if either side changed theirs.
 * Nothing, if no order does so for every pair.
 */
export function mergeOrder<T>(base: T[], mine: T[], theirs: T[]): T[] | undefined {
  const isUnmoved = (order: T[]): boolean => order.every((entry, place) => entry === base[place]);
  if (isUnmoved(mine)) return theirs;
  if (isUnmoved(theirs)) return mine;
  const [inMine, inTheirs] = [mine, theirs].map((order) => {
    const places = new Map(order.map((entry, place) => [entry, place]));
    return base.map((entry) => places.get(entry) as number);
  });
  const places = base.map(() => 0);
  for (let later = 0; later < base.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const isSwapped = inMine[earlier] > inMine[later] || inTheirs[earlier] > inTheirs[later];
      places[isSwapped ? earlier : later]++;
    }
  }
  if (new Set(places).size < base.length) return undefined;
  const order = [...base];
  for (const [from, to] of places.entries()) order[to] = base[from];
  return order;
}

/** Adds what only `side` has to `order`: after the entry that it follows there, or last if nothing old follows it. */
export function withAdditions<T>(order: T[], side: T[], isOld: (entry: T) => boolean): T[] {
  const present = new Set(order);
  const followers = new Map<T | undefined, T[]>();
  const last = side.findLastIndex((entry) => present.has(entry) && isOld(entry));
  let leader: T | undefined;
  for (const entry of side.slice(0, last + 1)) {
    if (present.has(entry)) leader = entry;
    else if (!followers.get(leader)?.push(entry)) followers.set(leader, [entry]);
  }
  return [
    ...(followers.get(undefined) ?? []),
    ...order.flatMap((entry) => [entry, ...(followers.get(entry) ?? [])]),
    ...side.slice(last + 1).filter((entry) => !present.has(entry)),
  ];
}
