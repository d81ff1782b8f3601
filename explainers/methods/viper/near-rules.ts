import type { Range } from "../../core/game.ts";
import { allows } from "../../environments/range.ts";
import type { Random } from "../../math/random.ts";
import { type Branch, type Leaf, leafOf, type Tree } from "./tree.ts";

const OPEN: Range = { above: -Infinity, atMost: Infinity };
/** A difference of one whole feature's span counts as this many failed conditions. */
const BREADTH_WEIGHT = 3;

/** How far down a move's nearest rules to look for one that is fuller, or emptier, than the rule that applies. */
const MOST_TRIED = 150;

/** Only the features that are tested, since a recording may have thousands. */
type Path = { leaf: Leaf; tests: ReadonlyMap<number, Range> };
/** For each tested feature, the share of its values that the rule shuts out. */
type Measured = Path & { narrowness: ReadonlyMap<number, number> };

function pathsOf(tree: Tree, tests: Path["tests"] = new Map()): Path[] {
  if (!("feature" in tree)) return [{ leaf: tree, tests }];
  const { feature, threshold, low, high } = tree;
  const within = (end: Partial<Range>): Path["tests"] =>
    new Map(tests).set(feature, { ...(tests.get(feature) ?? OPEN), ...end });
  return [...pathsOf(low, within({ atMost: threshold })), ...pathsOf(high, within({ above: threshold }))];
}

/** The tree's own thresholds cut each feature into stretches, which serve as its values whatever its unit. */
function measure(paths: readonly Path[]): Measured[] {
  const ends = new Map<number, Set<number>>();
  for (const { tests } of paths)
    for (const [feature, { atMost }] of tests)
      ends.set(feature, (ends.get(feature) ?? new Set([Infinity])).add(atMost));
  const shutOut = (feature: number, range: Range): number => {
    const all = [...(ends.get(feature) ?? [])];
    return all.filter((end) => !allows(range, end)).length / all.length;
  };
  return paths.map((path) => ({
    ...path,
    narrowness: new Map([...path.tests].map(([feature, range]) => [feature, shutOut(feature, range)])),
  }));
}

function breadthGap({ narrowness: one }: Measured, { narrowness: other }: Measured): number {
  return [...new Set([...one.keys(), ...other.keys()])].reduce(
    (sum, feature) => sum + Math.abs((one.get(feature) ?? 0) - (other.get(feature) ?? 0)),
    0,
  );
}

const measured = new WeakMap<Tree, Measured[]>();

/**
 * At most `count` rules in random order: the one that applies to `values`, among others that nearly do. Each legal move
 * gets as many rules as any other. A broad rule applies more often than a narrow one, so they are matched in breadth too,
 * and where `marksOf` says how full a rule looks, its place among them by that measure is drawn at random.
 */
export function nearRules(
  tree: Tree,
  options: {
    values: readonly number[];
    legal: readonly number[];
    count: number;
    random: Random;
    marksOf?: (ranges: readonly Range[]) => number;
  },
): Branch[] {
  const { values, legal, count, random, marksOf } = options;
  const paths = measured.get(tree) ?? measure(pathsOf(tree));
  measured.set(tree, paths);
  const applying = leafOf(tree, values);
  const own = paths.find(({ leaf }) => leaf === applying) as Measured;
  const ranked = paths
    .map((path) => {
      const misses = [...path.tests].filter(([feature, range]) => !allows(range, values[feature])).length;
      return { ...path, distance: misses + BREADTH_WEIGHT * breadthGap(path, own) };
    })
    .sort((a, b) => a.distance - b.distance);
  const byMove = [applying.action, ...random.shuffled(legal.filter((action) => action !== applying.action))]
    .map((action) => ranked.filter(({ leaf }) => leaf.action === action))
    .filter(({ length }) => length > 0)
    .slice(0, count);
  const each = Math.min(Math.floor(count / byMove.length), ...byMove.map(({ length }) => length));
  const rangesOf = ({ tests }: Path): Range[] => values.map((_, feature) => tests.get(feature) ?? OPEN);
  const others = byMove.flatMap((same) => Array.from({ length: each }, () => same)).slice(1);
  const fuller = Math.floor(random.next() * (others.length + 1));
  const ownMarks = marksOf?.(rangesOf(own)) ?? 0;
  const shown: Path[] = [own];
  const take = (same: readonly Path[], side: number): Path | undefined =>
    same
      .filter(({ leaf }) => !shown.some((path) => path.leaf === leaf))
      .slice(0, MOST_TRIED)
      .find((path) => !marksOf || side === 0 || Math.sign(marksOf(rangesOf(path)) - ownMarks) === side);
  let wanted = fuller;
  for (const same of random.shuffled(others)) {
    // Fuller rules are the scarce ones, so one that a move lacks is sought in the next.
    const full = wanted > 0 ? take(same, 1) : undefined;
    if (full) wanted--;
    shown.push((full ?? take(same, -1) ?? take(same, 0)) as Path);
  }
  return random.shuffled(shown).map((path) => ({ leaf: path.leaf, ranges: rangesOf(path) }));
}
