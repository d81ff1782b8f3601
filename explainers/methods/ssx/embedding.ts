import type { Eigenpair } from "../../math/dense-eigenpairs.ts";
import type { PathTree } from "../../math/likeliest-paths.ts";
import type { Random } from "../../math/random.ts";
import { roughInverse } from "../../math/rough-inverse.ts";
import { productsBy } from "../../math/shared-product.ts";
import { type SparseRow, symmetricProduct } from "../../math/sparse-product.ts";
import { ALONE } from "../../math/team.ts";
import { topEigenpairs } from "../../math/top-eigenpairs.ts";
import { norm, scale, times } from "../../math/vectors.ts";

/** Few entries of the scaled matrix are this heavy, yet they hold most of its weight. */
const HEAVY = 5e-4;
const LEAST_DIVISOR = 0.01;

/** The heavy entries of S Γ S, where S is the diagonal matrix of `scales`. */
function heavyPart(rows: readonly SparseRow[], scales: Float64Array): SparseRow[] {
  const kept = { columns: new Uint16Array(rows.length), values: new Float64Array(rows.length) };
  return rows.map(({ columns, values }, row) => {
    let size = 0;
    for (let entry = 0; entry < columns.length; entry++) {
      const value = scales[row] * values[entry] * scales[columns[entry]];
      if (value < HEAVY) continue;
      kept.columns[size] = columns[entry];
      kept.values[size++] = value;
    }
    return { columns: kept.columns.slice(0, size), values: kept.values.slice(0, size) };
  });
}

/**
 * The top eigenpairs of D^-½ W D^-½, where W = (Γ + Γᵀ) / 2 with a zero diagonal. A state with no path
 * in or out has no part in them.
 */
export function spectrum(
  trees: readonly PathTree[],
  count: number,
  random: Random,
  team = ALONE,
): Eigenpair[] {
  const rows = trees.map((tree) => ({
    columns: tree.states.subarray(1),
    values: tree.likelihoods.subarray(1),
  }));
  const { whole, withPart } = productsBy(team, rows);
  const [degrees] = symmetricProduct(whole, [new Float64Array(rows.length).fill(1)]);
  const scales = degrees.map((degree) => (degree > 0 ? 1 / Math.sqrt(degree) : 0));
  const scaled = (block: readonly Float64Array[]): Float64Array[] =>
    block.map((vector) => times(scales, vector));
  const heavy = withPart(heavyPart(rows, scales));
  const operator = {
    size: rows.length,
    multiply: (block: readonly Float64Array[]) => scaled(symmetricProduct(whole, scaled(block))),
    precondition: (block: readonly Float64Array[]) => roughInverse(heavy, block),
  };
  const eigenpairs = topEigenpairs(operator, count, random);
  // A state that is almost never reached has entries far below the solver's error, and `embed` would
  // magnify that noise. Av / λ takes them afresh from its neighbours.
  const images = operator.multiply(eigenpairs.map(({ vector }) => vector));
  const isConnected = degrees.map(Math.sign);
  return eigenpairs.map(({ value, vector }, index) => ({
    value,
    vector:
      Math.abs(value) > LEAST_DIVISOR
        ? images[index].map((entry) => entry / value)
        : times(isConnected, vector),
  }));
}

/** Each state's point: its row in the eigenvectors, scaled to length 1. */
export function embed(eigenpairs: readonly Eigenpair[]): Float64Array[] {
  return Array.from(eigenpairs[0].vector, (_, state) => {
    const point = Float64Array.from(eigenpairs, ({ vector }) => vector[state]);
    scale(point, 1 / (norm(point) || 1));
    return point;
  });
}
