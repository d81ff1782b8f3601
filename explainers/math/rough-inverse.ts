import { type AddProduct, mapInterleaved } from "./sparse-product.ts";

const SHIFT = 1.01;
const STEPS = 10;

/**
 * About (1.01·I − H)⁻¹ · block, where H = M + Mᵀ has its eigenvalues in [−1, 1], by Chebyshev iteration.
 * It magnifies the eigenvectors whose values are near 1.
 */
export function roughInverse(addProduct: AddProduct, block: readonly Float64Array[]): Float64Array[] {
  return mapInterleaved(block, (residual) => {
    const solution = new Float64Array(residual.length);
    for (let index = 0; index < solution.length; index++) solution[index] = residual[index] / SHIFT;
    const step = solution.slice();
    let ratio = 1 / SHIFT;
    for (let round = 0; round < STEPS; round++) {
      addProduct(step, residual);
      const nextRatio = 1 / (2 * SHIFT - ratio);
      for (let index = 0; index < step.length; index++) {
        residual[index] -= SHIFT * step[index];
        step[index] = nextRatio * (ratio * step[index] + 2 * residual[index]);
        solution[index] += step[index];
      }
      ratio = nextRatio;
    }
    return solution;
  });
}
