import { byName } from "../../common/collections.ts";

/** Each observation's level of one random factor. */
export type Grouping = { levels: number; levelOf: Int32Array };

/** Its levels are numbered as they first come. */
type NamedGrouping = Grouping & { names: string[] };

/** Answers, each with its cell and its level of each random factor. */
export type Outcomes = { groupings: NamedGrouping[]; cell: Int32Array; correct: Uint8Array };

/**
 * Observations in runs, one for each level of the grouping that has most. Run l is from `starts[l]` to `starts[l + 1]`,
 * sorted by the first of the `others`, and stands for `copies[l]` levels. `share` is how often they were right.
 */
export type Runs = {
  starts: Int32Array;
  copies: Float64Array;
  others: Grouping[];
  cell: Int32Array;
  share: Float64Array;
};

export function numberLevels<T>(rows: T[], nameOf: (row: T) => string): NamedGrouping {
  const numbers = new Map<string, number>();
  const levelOf = new Int32Array(rows.length);
  let last: string | undefined;
  for (let i = 0; i < rows.length; i++) {
    const name = nameOf(rows[i]);
    levelOf[i] = name === last ? levelOf[i - 1] : (numbers.get(name) ?? numbers.size);
    if (levelOf[i] === numbers.size) numbers.set(name, numbers.size);
    last = name;
  }
  return { levels: numbers.size, levelOf, names: [...numbers.keys()] };
}

/** A cell with no answers has none. */
export function tallyCells({ cell, correct }: Outcomes): { count: number; right: number }[] {
  const tallies: { count: number; right: number }[] = [];
  for (let i = 0; i < cell.length; i++) {
    tallies[cell[i]] ??= { count: 0, right: 0 };
    tallies[cell[i]].count++;
    tallies[cell[i]].right += correct[i];
  }
  return tallies;
}

function inOrderOfNames({ levels, levelOf, names }: NamedGrouping): Grouping {
  const ranks = new Int32Array(levels);
  const sorted = [...names.keys()].sort((a, b) => byName(names[a], names[b]));
  for (const [rank, level] of sorted.entries()) ranks[level] = rank;
  return { levels, levelOf: levelOf.map((level) => ranks[level]) };
}

/** A counting sort, which keeps the order of equals. */
function sortBy({ levels, levelOf }: Grouping, order: Int32Array): { order: Int32Array; starts: Int32Array } {
  const starts = new Int32Array(levels + 1);
  for (let i = 0; i < levelOf.length; i++) starts[levelOf[i] + 1]++;
  for (let level = 0; level < levels; level++) starts[level + 1] += starts[level];
  const [next, sorted] = [starts.slice(), new Int32Array(order.length)];
  for (let at = 0; at < order.length; at++) sorted[next[levelOf[order[at]]]++] = order[at];
  return { order: sorted, starts };
}

/** The observations of `runs` at these indices. */
function pick(
  { others, cell }: Pick<Runs, "others" | "cell">,
  indices: Int32Array,
): Pick<Runs, "others" | "cell"> {
  return {
    others: others.map(({ levels, levelOf }) => ({ levels, levelOf: indices.map((i) => levelOf[i]) })),
    cell: indices.map((i) => cell[i]),
  };
}

/** The first of the `groupings` makes the runs. */
export function toRuns({ groupings: [first, ...rest], cell, correct }: Outcomes): Runs {
  const others = rest.map(inOrderOfNames);
  const { order, starts } = sortBy(
    first,
    sortBy(
      others[0],
      cell.map((_, i) => i),
    ).order,
  );
  return {
    starts,
    copies: new Float64Array(first.levels).fill(1),
    ...pick({ others, cell }, order),
    share: new Float64Array(order.length).map((_, at) => correct[order[at]]),
  };
}

/**
 * Participants who had the same items, and as many right, have the same effect at the mode, whichever those were.
 * One run with their mean answers then gives the same likelihood: 20 items need 21 runs, for any number of people.
 */
export function mergeAlike(runs: Runs): Runs {
  const { starts, others, cell, share } = runs;
  const columns = [cell, ...others.map(({ levelOf }) => levelOf)];
  const isAlike = (from: number, other: number, length: number): boolean =>
    columns.every((column) => {
      for (let at = 0; at < length; at++) if (column[from + at] !== column[other + at]) return false;
      return true;
    });
  type Merged = { from: number; copies: number; sums: Float64Array };
  const merged: Merged[] = [];
  const bySign = new Map<string, Merged[]>();
  for (let level = 0; level + 1 < starts.length; level++) {
    const from = starts[level];
    const length = starts[level + 1] - from;
    let right = 0;
    let hash = 0;
    for (let i = from; i < from + length; i++) {
      right += share[i];
      hash = (Math.imul(hash, 1_000_003) + 64 * columns[1][i] + cell[i]) | 0;
    }
    const sign = `${length} ${right} ${hash}`;
    const candidates = bySign.get(sign) ?? [];
    let run = candidates.find((candidate) => isAlike(from, candidate.from, length));
    if (!run) {
      run = { from, copies: 0, sums: new Float64Array(length) };
      merged.push(run);
      bySign.set(sign, [...candidates, run]);
    }
    run.copies++;
    for (let at = 0; at < length; at++) run.sums[at] += share[from + at];
  }

  const ends = new Int32Array(merged.length + 1);
  for (const [level, { sums }] of merged.entries()) ends[level + 1] = ends[level] + sums.length;
  const [kept, means] = [new Int32Array(ends[merged.length]), new Float64Array(ends[merged.length])];
  for (const [level, { from, copies, sums }] of merged.entries()) {
    for (let at = 0; at < sums.length; at++) {
      kept[ends[level] + at] = from + at;
      means[ends[level] + at] = sums[at] / copies;
    }
  }
  return {
    starts: ends,
    copies: Float64Array.from(merged, ({ copies }) => copies),
    ...pick(runs, kept),
    share: means,
  };
}
