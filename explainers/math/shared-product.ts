import { type AddProduct, addSymmetricProduct, LANES, type SparseRow } from "./sparse-product.ts";
import { ALONE, type Kernel, type Range, shared, type Team } from "./team.ts";

/** Threads need the matrix a second time, by columns, at 10 bytes an entry. */
const MOST_ENTRIES = 30_000_000;
/** Less is done before another thread wakes. */
const LEAST_PART = 12_000;
const MOST_PARTS = 64;

/** Column c holds entries `starts[c]` to `starts[c + 1]`, by rising row. From `middles[c]` they lie below the diagonal. */
type Columns = { starts: Int32Array; middles: Int32Array; rows: Uint16Array; values: Float64Array };

type Product = { rows: readonly SparseRow[]; columns: Columns; input: Float64Array; output: Float64Array };

function countByColumn(rows: readonly SparseRow[]): Int32Array {
  const starts = new Int32Array(rows.length + 1);
  for (const { columns } of rows) {
    for (let entry = 0; entry < columns.length; entry++) starts[columns[entry] + 1]++;
  }
  for (let column = 0; column < rows.length; column++) starts[column + 1] += starts[column];
  return starts;
}

function transpose(matrix: readonly SparseRow[], entries: number): Columns {
  const starts = countByColumn(matrix);
  const next = starts.slice();
  const middles = new Int32Array(matrix.length);
  const rows = shared(Uint16Array, entries);
  const values = shared(Float64Array, entries);
  const place = ({ columns, values: own }: SparseRow, row: number): void => {
    for (let entry = 0; entry < columns.length; entry++) {
      const at = next[columns[entry]]++;
      rows[at] = row;
      values[at] = own[entry];
    }
    middles[row] = next[row];
  };
  matrix.forEach(place);
  return { starts, middles, rows, values };
}

/** Adds to `sums` the entries from `from` to `to`, each times the five inputs at its index. */
function gather(
  sums: Float64Array,
  input: Float64Array,
  indices: Uint16Array,
  values: Float64Array,
  from: number,
  to: number,
): void {
  let sum0 = sums[0];
  let sum1 = sums[1];
  let sum2 = sums[2];
  let sum3 = sums[3];
  let sum4 = sums[4];
  for (let entry = from; entry < to; entry++) {
    const value = values[entry];
    const at = indices[entry] * 5;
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
}

/** Some rows of `addSymmetricProduct`. Each adds the same terms in the same order, so that no bit differs. */
export const productKernel: Kernel<Product, Range, void> = {
  name: "product",
  prepare({ rows, columns, input, output }) {
    const total = new Float64Array(LANES);
    const ofRow = new Float64Array(LANES);
    const { starts, middles } = columns;
    return ([from, to]) => {
      for (let row = from; row < to; row++) {
        for (let lane = 0; lane < LANES; lane++) {
          total[lane] = output[row * LANES + lane];
          ofRow[lane] = 0;
        }
        gather(total, input, columns.rows, columns.values, starts[row], middles[row]);
        gather(ofRow, input, rows[row].columns, rows[row].values, 0, rows[row].columns.length);
        for (let lane = 0; lane < LANES; lane++) total[lane] += ofRow[lane];
        gather(total, input, columns.rows, columns.values, middles[row], starts[row + 1]);
        for (let lane = 0; lane < LANES; lane++) output[row * LANES + lane] = total[lane];
      }
    };
  },
};

/** Ranges of rows that are about equal in work. */
function divide(rows: readonly SparseRow[], { starts }: Columns, entries: number): Range[] {
  const wanted = Math.max(LEAST_PART, (2 * entries) / MOST_PARTS);
  const parts: Range[] = [];
  for (let row = 0, from = 0, work = 0; row < rows.length; row++) {
    work += rows[row].columns.length + starts[row + 1] - starts[row];
    if (work < wanted && row + 1 < rows.length) continue;
    parts.push([from, row + 1]);
    from = row + 1;
    work = 0;
  }
  return parts;
}

/** `addSymmetricProduct` for these rows, by all of a team. */
export function productBy(team: Team, rows: readonly SparseRow[]): AddProduct {
  const entries = rows.reduce((sum, { columns }) => sum + columns.length, 0);
  if (team === ALONE || entries > MOST_ENTRIES)
    return (input, output) => addSymmetricProduct(rows, input, output);
  const columns = transpose(rows, entries);
  const parts = divide(rows, columns, entries);
  const [input, output] = [0, 1].map(() => shared(Float64Array, rows.length * LANES));
  const multiply = team.share(productKernel, { rows, columns, input, output });
  return (given, sum) => {
    input.set(given);
    output.set(sum);
    multiply(parts);
    sum.set(output);
  };
}
