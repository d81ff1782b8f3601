/** An item. Those of one `fold` are held out together, and those of one `unit` keep one key when keys are shuffled. */
export type Case = { fold: string; unit: number };

/** Given each unit's key: how many held-out items a cue gets right, and how far that is above guessing, as a share. */
export type Scorer = (keys: number[]) => { right: number; gain: number };

const TIE = 1e-9;

function foldsOf(cases: Case[]): number[][] {
  const folds = new Map<string, number[]>();
  for (const [index, { fold }] of cases.entries()) folds.set(fold, [...(folds.get(fold) ?? []), index]);
  return [...folds.values()];
}

function ranksOf(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** Guesses the key whose other items have the nearest mean rank. In `gain` each key weighs the same, so the commonest earns nothing. */
export function nearestMean(cases: Case[], values: number[], classes: number): Scorer {
  const folds = foldsOf(cases);
  // Flat and in the order of the folds, since every shuffle of every cue goes through them.
  const order = folds.flat();
  const byRow = ranksOf(values);
  const ranks = Float64Array.from(order, (row) => byRow[row]);
  const units = Int32Array.from(order, (row) => cases[row].unit);
  const sizes = Int32Array.from(folds, ({ length }) => length);
  const [sums, counts, hits] = [0, 0, 0].map(() => new Float64Array(classes));
  const move = (start: number, end: number, keys: number[], sign: number): void => {
    for (let row = start; row < end; row++) {
      const key = keys[units[row]];
      sums[key] += sign * ranks[row];
      counts[key] += sign;
    }
  };
  const distance = (row: number, key: number): number =>
    counts[key] > 0 ? Math.abs(ranks[row] - sums[key] / counts[key]) : Number.POSITIVE_INFINITY;
  return (keys) => {
    for (let key = 0; key < classes; key++) sums[key] = counts[key] = hits[key] = 0;
    move(0, units.length, keys, 1);
    for (let fold = 0, start = 0; fold < sizes.length; start += sizes[fold++]) {
      const end = start + sizes[fold];
      move(start, end, keys, -1);
      for (let row = start; row < end; row++) {
        const key = keys[units[row]];
        const own = distance(row, key);
        let tied = counts[key] > 0 ? 1 : Number.POSITIVE_INFINITY;
        for (let other = 0; other < classes; other++) {
          const lead = other === key ? 1 : distance(row, other) - own;
          if (lead < -TIE) tied = Number.POSITIVE_INFINITY;
          else if (lead <= TIE) tied++;
        }
        hits[key] += 1 / tied;
      }
      move(start, end, keys, 1);
    }
    let [right, recall, present] = [0, 0, 0];
    for (let key = 0; key < classes; key++) {
      if (counts[key] === 0) continue;
      right += hits[key];
      recall += hits[key] / counts[key];
      present++;
    }
    return { right, gain: (recall - 1) / present };
  };
}

/** Follows the rule that did best on the other items. `rules[rule][item][key]` is the chance that the rule picks that key. */
export function bestRule(cases: Case[], rules: number[][][]): Scorer {
  const folds = foldsOf(cases);
  const guessed = rules[0].reduce((sum, choices) => sum + 1 / choices.length, 0);
  return (keys) => {
    const earned = rules.map((rule) =>
      folds.map((fold) => fold.reduce((sum, row) => sum + (rule[row][keys[cases[row].unit]] ?? 0), 0)),
    );
    const totals = earned.map((each) => each.reduce((sum, part) => sum + part, 0));
    let right = 0;
    for (let fold = 0; fold < folds.length; fold++) {
      const trained = totals.map((total, rule) => total - earned[rule][fold]);
      right += earned[trained.indexOf(Math.max(...trained))][fold];
    }
    return { right, gain: (right - guessed) / cases.length };
  };
}
