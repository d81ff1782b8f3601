/** V8 copies a shorter slice by itself. */
const SHORTEST_SLICE = 13;
const MOST_REMEMBERED = 250_000;

/** A copy to keep, since a slice would keep alive all the text that it was cut from. */
export function detached(cell: string): string {
  return cell.length < SHORTEST_SLICE ? cell : JSON.parse(JSON.stringify(cell));
}

/** Most cells repeat, so each is worked on once, and all that are alike share the result. */
export function remembering<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  let lastCell: string | undefined;
  let last: Value;
  return (cell) => {
    if (cell === lastCell) return last;
    let value = known.get(cell);
    if (value === undefined) {
      const own = detached(cell);
      value = read(own);
      if (known.size < MOST_REMEMBERED) known.set(own, value);
    }
    lastCell = cell;
    last = value;
    return value;
  };
}
