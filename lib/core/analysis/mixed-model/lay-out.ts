import type { Runs } from "./outcomes.ts";

/** Where each observation's effects are. Those of the other groupings come first, and then one for each run. */
export type Layout = {
  /** How many effects the other groupings have. */
  size: number;
  /** Observations of one kind have the same cell and the same levels of the other groupings. */
  kindOf: Int32Array;
  /** For each kind: its cell, and for each other grouping the place of its effect. */
  cells: Int32Array;
  places: Int32Array;
  /** For each run: where its `links` start, the rising places that it meets. */
  linkStarts: Int32Array;
  links: Int32Array;
  /** For each observation and other grouping: its link. */
  linkOf: Int32Array;
};

export function layOut({ starts, others, cell }: Runs): Layout {
  const width = others.length;
  const firsts = others.map((_, k) => others.slice(0, k).reduce((sum, { levels }) => sum + levels, 0));
  const size = firsts[width - 1] + others[width - 1].levels;
  const kinds = new Map<number, number>();
  const kindOf = new Int32Array(cell.length);
  const cells: number[] = [];
  const places: number[] = [];
  for (let i = 0; i < cell.length; i++) {
    let key = cell[i];
    for (const { levels, levelOf } of others) key = key * levels + levelOf[i];
    kindOf[i] = kinds.get(key) ?? kinds.size;
    if (kindOf[i] < kinds.size) continue;
    kinds.set(key, kinds.size);
    cells.push(cell[i]);
    for (let k = 0; k < width; k++) places.push(firsts[k] + others[k].levelOf[i]);
  }

  const linkStarts = new Int32Array(starts.length);
  const linkOf = new Int32Array(cell.length * width);
  const links = new Int32Array(linkOf.length);
  const linkAt = new Int32Array(size);
  let count = 0;
  for (let run = 0; run + 1 < starts.length; run++) {
    for (let i = starts[run]; i < starts[run + 1]; i++)
      for (let k = 0; k < width; k++) linkOf[i * width + k] = places[kindOf[i] * width + k];
    const own = linkOf.subarray(starts[run] * width, starts[run + 1] * width);
    const met = own.toSorted();
    for (let at = 0; at < met.length; at++) {
      if (at > 0 && met[at] === met[at - 1]) continue;
      linkAt[met[at]] = count;
      links[count++] = met[at];
    }
    for (let at = 0; at < own.length; at++) own[at] = linkAt[own[at]];
    linkStarts[run + 1] = count;
  }
  return {
    size,
    kindOf,
    cells: Int32Array.from(cells),
    places: Int32Array.from(places),
    linkStarts,
    links: links.slice(0, count),
    linkOf,
  };
}
