import { detached, remembering } from "./keep-cells.ts";

/** An array takes 8 bytes a cell beside its text, and a file may hold 100 million. */
const MOST_PLAIN_CELLS = 1_000_000;
/** A narrower row would gain nothing. */
const LEAST_WIDTH = 12;
/** So many cells share a string, which is searched for the one that is wanted. */
const RUN = 32;
const SEPARATOR = "\0";

type Packed = { length: number; runs: string[] };

function cellAt({ runs }: Packed, column: number): string {
  const run = runs[Math.floor(column / RUN)];
  let start = 0;
  for (let left = column % RUN; left > 0; start++) if (run.charCodeAt(start) === 0) left--;
  const end = run.indexOf(SEPARATOR, start);
  return run.slice(start, end < 0 ? run.length : end);
}

const AS_ARRAY: ProxyHandler<Packed> = {
  get(packed, key) {
    if (key === "length") return packed.length;
    const column = typeof key === "string" ? Number(key) : Number.NaN;
    if (!Number.isNaN(column))
      return column >= 0 && column < packed.length ? cellAt(packed, column) : undefined;
    // A method goes through all the cells, so they are cut apart at once.
    const cells = packed.runs.join(SEPARATOR).split(SEPARATOR);
    const method = Reflect.get(cells, key);
    return typeof method === "function" ? method.bind(cells) : method;
  },
};

function pack(cells: readonly string[]): readonly string[] {
  const runs = Array.from({ length: Math.ceil(cells.length / RUN) }, (_, run) => {
    const own = cells.slice(run * RUN, (run + 1) * RUN);
    return own.length > 1 ? own.join(SEPARATOR) : detached(own[0]);
  });
  return new Proxy({ length: cells.length, runs }, AS_ARRAY) as unknown as readonly string[];
}

/** Makes the function through which one table's rows are kept. In a large table, they take about the room of their text. */
export function cellKeeper(mostPlain = MOST_PLAIN_CELLS): (cells: readonly string[]) => readonly string[] {
  const share = remembering(String);
  let count = 0;
  return (cells) => {
    count += cells.length;
    const isPlain =
      count <= mostPlain || cells.length < LEAST_WIDTH || cells.some((cell) => cell.includes(SEPARATOR));
    return isPlain ? cells.map(share) : pack(cells);
  };
}
