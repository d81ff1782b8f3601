import { type Entry, identityOf, type Tree } from "./draft-tree.ts";

/** Likeness compares each with each. Beyond this many pairs, entries go by their places alone. */
const MAX_PAIRS = 40_000;
const LEAST_LIKENESS = 0.5;

function factsOf(tree: Tree, path = ""): string[] {
  if (tree.kind === "text") return path === "/id" ? [] : [`${path}=${tree.text}`];
  return tree.entries.flatMap((entry) => factsOf(entry.tree, `${path}/${entry.key?.text ?? ""}`));
}

/** The share of their facts that two values have in common. */
function likeness(one: Set<string>, other: Set<string>): number {
  const size = one.size + other.size;
  return size === 0 ? 1 : (2 * [...one].filter((fact) => other.has(fact)).length) / size;
}

/** What each entry of `before` has become in `after`. One that was removed has no match. */
export function matchEntries(before: Entry[], after: Entry[]): Map<Entry, Entry> {
  const matches = new Map<Entry, Entry>();
  const taken = new Set<Entry>();
  const isFree = (entry: Entry): boolean => !matches.has(entry) && !taken.has(entry);
  function pair(old: Entry, now: Entry | undefined): void {
    if (!now || matches.has(old) || taken.has(now)) return;
    matches.set(old, now);
    taken.add(now);
  }
  function pairBy(markOf: (entry: Entry) => string | undefined): void {
    const waiting = new Map<string | undefined, Entry[]>();
    for (const entry of after.filter(isFree).reverse()) {
      const mark = markOf(entry);
      if (!waiting.has(mark)) waiting.set(mark, []);
      waiting.get(mark)?.push(entry);
    }
    waiting.delete(undefined);
    for (const entry of before.filter(isFree)) pair(entry, waiting.get(markOf(entry))?.pop());
  }

  if (before[0]?.key) {
    pairBy(identityOf);
    // A renamed key, such as a factor's, keeps its place and most of what it holds.
    for (const [place, old] of before.entries()) {
      const now = after[place];
      if (!now || !isFree(old) || !isFree(now) || old.tree.kind === "text" || old.tree.kind !== now.tree.kind)
        continue;
      if (likeness(new Set(factsOf(old.tree)), new Set(factsOf(now.tree))) >= LEAST_LIKENESS) pair(old, now);
    }
    return matches;
  }

  // Of several equal entries, each is first the one in its own place, counted from either end.
  for (const shift of [0, after.length - before.length]) {
    for (const [place, old] of before.entries())
      if (old.tree.value === after[place + shift]?.tree.value) pair(old, after[place + shift]);
  }
  pairBy(({ tree }) => tree.value);
  // Items of different conditions may share an id, so only a lone one settles the matter before likeness does.
  const counts = new Map<string | undefined, number>();
  for (const id of [...before, ...after].filter(isFree).map(identityOf))
    counts.set(id, (counts.get(id) ?? 0) + 1);
  pairBy((entry) => (counts.get(identityOf(entry)) === 2 ? identityOf(entry) : undefined));

  const [olds, nows] = [before, after].map((entries) =>
    entries.flatMap((entry, place) =>
      isFree(entry) && entry.tree.kind !== "text"
        ? [{ entry, place, facts: new Set(factsOf(entry.tree)) }]
        : [],
    ),
  );
  if (olds.length * nows.length <= MAX_PAIRS) {
    const candidates = olds
      .flatMap((old) =>
        nows.map((now) => ({
          old,
          now,
          score: likeness(old.facts, now.facts),
          distance: Math.abs(old.place - now.place),
        })),
      )
      .filter(({ score }) => score >= LEAST_LIKENESS)
      .sort((a, b) => b.score - a.score || a.distance - b.distance);
    for (const { old, now } of candidates) pair(old.entry, now.entry);
  }
  pairBy(identityOf);

  // What stands where another stood, as a reworded option does, is that one changed. Another id says otherwise.
  const places = new Map(after.map((entry, place) => [entry, place]));
  let next = 0;
  for (const old of before) {
    const now = after[next];
    if (now && now.tree.kind === old.tree.kind && !(identityOf(old) && identityOf(now))) pair(old, now);
    const match = matches.get(old);
    if (match) next = (places.get(match) as number) + 1;
  }
  return matches;
}
