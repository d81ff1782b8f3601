/** Cells of a grid that is stretched over a recording's frame, which is `width` × `height` on its board. */
export type FrameGrid = { columns: number; rows: number; width: number; height: number };

/** The edges that part the cells that are `inside` from all others, as a path. */
export function outlineOf({ columns, rows, width, height }: FrameGrid, inside: readonly boolean[]): string {
  const has = (x: number, y: number): boolean => x >= 0 && x < columns && inside[y * columns + x] === true;
  const corner = (x: number, y: number): string =>
    `${Number(((x * width) / columns).toFixed(1))} ${Number(((y * height) / rows).toFixed(1))}`;
  const edges: string[] = [];
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= columns; x++) {
      if (has(x, y) !== has(x, y - 1)) edges.push(`M${corner(x, y)}L${corner(x + 1, y)}`);
      if (has(x, y) !== has(x - 1, y)) edges.push(`M${corner(x, y)}L${corner(x, y + 1)}`);
    }
  }
  return edges.join("");
}

const REGIONS = [
  "top left",
  "top",
  "top right",
  "left",
  "middle",
  "right",
  "bottom left",
  "bottom",
  "bottom right",
];

/** The ninths of the frame that hold any of these cells, such as "the top left". */
export function regionsOf({ columns, rows }: FrameGrid, inside: readonly boolean[]): string[] {
  const third = (place: number, of: number): number => Math.floor((3 * (place + 0.5)) / of);
  const met = inside.flatMap((isIn, cell) =>
    isIn ? 3 * third(Math.floor(cell / columns), rows) + third(cell % columns, columns) : [],
  );
  return REGIONS.filter((_, region) => met.includes(region)).map((name) => `the ${name}`);
}
