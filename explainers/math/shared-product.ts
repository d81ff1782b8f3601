// `addSymmetricProduct` for a team. Each output adds the same terms in the same order, so that no bit differs.
import { type AddProduct, addSymmetricProduct, LANES, type SparseRow } from "./sparse-product.ts";
import { ALONE, type Kernel, type Range, ranges, shared, type Team } from "./team.ts";

/** An entry is a term of two outputs, at 10 bytes each. */
const BYTES_AN_ENTRY = 20;
/** Fewer terms are added before another thread wakes. */
const LEAST_PART = 12_000;
const MOST_PARTS = 64;
const LAYING_PARTS = 8;

/** What is multiplied by which input, for each output in turn: its column down to the diagonal, its row, and the rest of its column. */
type Terms = { indices: Uint16Array; values: Float64Array };

/** Where each output's three runs of terms start, and where the last ends. */
type Bounds = Int32Array;

type Laying = Terms & { rows: readonly SparseRow[]; bounds: Bounds };

/** `earlier` counts each column's entries in the rows before the range. */
export const layKernel: Kernel<Laying, { range: Range; earlier: Int32Array }, void> = {
  name: "lay",
  prepare({ rows, bounds, indices, values }) {
    const next = new Int32Array(rows.length);
    function lay(row: number, { columns, values: own }: SparseRow): void {
      for (let entry = 0; entry < columns.length; entry++) {
        const at = next[columns[entry]]++;
        indices[at] = row;
        values[at] = own[entry];
      }
      indices.set(columns, next[row]);
      values.set(own, next[row]);
      next[row] += columns.length;
    }
    return ({ range: [from, to], earlier }) => {
      for (let column = 0; column < rows.length; column++)
        next[column] =
          bounds[3 * column] + earlier[column] + (column < from ? rows[column].columns.length : 0);
      for (let row = from; row < to; row++) lay(row, rows[row]);
    };
  },
};

function count(counts: Int32Array, columns: Uint16Array): void {
  for (let entry = 0; entry < columns.length; entry++) counts[columns[entry]]++;
}

/** Writes a matrix's terms, from `first` on. */
function layTerms(team: Team, rows: readonly SparseRow[], terms: Terms, first: number): Bounds {
  const counts = new Int32Array(rows.length);
  const toDiagonal = new Int32Array(rows.length);
  const parts = ranges(rows.length, LAYING_PARTS).map((range) => {
    const earlier = counts.slice();
    for (let row = range[0]; row < range[1]; row++) {
      count(counts, rows[row].columns);
      toDiagonal[row] = counts[row];
    }
    return { range, earlier };
  });
  const bounds = shared(Int32Array, 3 * rows.length + 1);
  bounds[0] = first;
  for (let row = 0; row < rows.length; row++) {
    bounds[3 * row + 1] = bounds[3 * row] + toDiagonal[row];
    bounds[3 * row + 2] = bounds[3 * row + 1] + rows[row].columns.length;
    bounds[3 * row + 3] = bounds[3 * row + 2] + counts[row] - toDiagonal[row];
  }
  team.share(layKernel, { ...terms, rows, bounds })(parts);
  return bounds;
}

type Part = { range: Range; bounds: Bounds };

/** One serves both matrices: V8 builds the arrays into a closure that is made only once, which doubles its speed. */
export const productKernel: Kernel<Terms & Record<"input" | "output", Float64Array>, Part, void> = {
  name: "product",
  prepare(context) {
    const { indices, values, input, output } = context;
    const ofRow = new Float64Array(LANES);
    const total = new Float64Array(LANES);
    const gather = (sums: Float64Array, from: number, to: number): void => {
      let sum0 = sums[0];
      let sum1 = sums[1];
      let sum2 = sums[2];
      let sum3 = sums[3];
      let sum4 = sums[4];
      for (let term = from; term < to; term++) {
        const value = values[term];
        const at = indices[term] * 5;
        sum0 += value * input[at];
        sum1 += value * input[at + 1];
        sum2 += value * input[at + 2];
        sum3 += value * input[at + 3];
        sum4 += value * input[at + 4];
      }
      sums[0] = sum0;
      sums[1] = sum1;
      sums[2] = sum2;
      sums[3] = sum3;
      sums[4] = sum4;
    };
    const addRow = (row: number, bounds: Bounds): void => {
      for (let lane = 0; lane < 5; lane++) {
        total[lane] = output[row * 5 + lane];
        ofRow[lane] = 0;
      }
      gather(total, bounds[3 * row], bounds[3 * row + 1]);
      gather(ofRow, bounds[3 * row + 1], bounds[3 * row + 2]);
      for (let lane = 0; lane < 5; lane++) total[lane] += ofRow[lane];
      gather(total, bounds[3 * row + 2], bounds[3 * row + 3]);
      for (let lane = 0; lane < 5; lane++) output[row * 5 + lane] = total[lane];
    };
    return ({ range, bounds }) => {
      for (let row = range[0]; row < range[1]; row++) addRow(row, bounds);
    };
  },
};

/** Ranges of outputs with about as many terms each. */
function divide(bounds: Bounds): Part[] {
  const size = (bounds.length - 1) / 3;
  const wanted = Math.max(LEAST_PART, (bounds[3 * size] - bounds[0]) / MOST_PARTS);
  const parts: Part[] = [];
  for (let from = 0, to = 1; to <= size; to++) {
    if (to < size && bounds[3 * to] - bounds[3 * from] < wanted) continue;
    parts.push({ range: [from, to], bounds });
    from = to;
  }
  return parts;
}

/** The product with a matrix, and that with one more that has only some of its entries. */
export type Products = { whole: AddProduct; withPart(rows: readonly SparseRow[]): AddProduct };

/** A team that lacks the memory leaves the work to its caller. */
export function productsBy(team: Team, rows: readonly SparseRow[]): Products {
  const entries = rows.reduce((sum, { columns }) => sum + columns.length, 0);
  if (entries * BYTES_AN_ENTRY >= team.spareBytes) {
    const inPlace =
      (matrix: readonly SparseRow[]): AddProduct =>
      (input, output) =>
        addSymmetricProduct(matrix, input, output);
    return { whole: inPlace(rows), withPart: inPlace };
  }
  // The room that the part leaves unwritten takes no memory.
  const terms = { indices: shared(Uint16Array, 4 * entries), values: shared(Float64Array, 4 * entries) };
  const [input, output] = [0, 1].map(() => shared(Float64Array, rows.length * LANES));
  const multiply = team.share(productKernel, { ...terms, input, output });
  const productWith = (bounds: Bounds): AddProduct => {
    const parts = divide(bounds);
    return (given, sum) => {
      input.set(given);
      output.set(sum);
      multiply(parts);
      sum.set(output);
    };
  };
  return {
    whole: productWith(layTerms(team, rows, terms, 0)),
    withPart: (part) => productWith(layTerms(ALONE, part, terms, 2 * entries)),
  };
}
