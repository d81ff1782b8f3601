export type SparseRow = { columns: Uint16Array; values: Float64Array };

/** Vectors multiplied in one pass. Reading the matrix costs more than the arithmetic on one vector. */
export const LANES = 5;

/** `addSymmetricProduct` with one matrix. */
export type AddProduct = (input: Float64Array, output: Float64Array) => void;

/** output += (M + Mᵀ) · input, where both hold five vectors, interleaved. */
export function addSymmetricProduct(
  rows: readonly SparseRow[],
  input: Float64Array,
  output: Float64Array,
): void {
  for (let index = 0; index < rows.length; index++) {
    const { columns, values } = rows[index];
    const row = index * LANES;
    const own0 = input[row];
    const own1 = input[row + 1];
    const own2 = input[row + 2];
    const own3 = input[row + 3];
    const own4 = input[row + 4];
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    for (let entry = 0; entry < columns.length; entry++) {
      const value = values[entry];
      const column = columns[entry] * LANES;
      sum0 += value * input[column];
      sum1 += value * input[column + 1];
      sum2 += value * input[column + 2];
      sum3 += value * input[column + 3];
      sum4 += value * input[column + 4];
      output[column] += value * own0;
      output[column + 1] += value * own1;
      output[column + 2] += value * own2;
      output[column + 3] += value * own3;
      output[column + 4] += value * own4;
    }
    output[row] += sum0;
    output[row + 1] += sum1;
    output[row + 2] += sum2;
    output[row + 3] += sum3;
    output[row + 4] += sum4;
  }
}

/** Applies `work`, a linear map on interleaved vectors, to a block of any width. */
export function mapInterleaved(
  block: readonly Float64Array[],
  work: (input: Float64Array) => Float64Array,
): Float64Array[] {
  const results = block.map((vector) => new Float64Array(vector.length));
  for (let first = 0; first < block.length; first += LANES) {
    const size = block[first].length;
    const lanes = Math.min(LANES, block.length - first);
    const input = new Float64Array(size * LANES);
    for (let lane = 0; lane < lanes; lane++) {
      for (let index = 0; index < size; index++) input[index * LANES + lane] = block[first + lane][index];
    }
    const output = work(input);
    for (let lane = 0; lane < lanes; lane++) {
      for (let index = 0; index < size; index++) results[first + lane][index] = output[index * LANES + lane];
    }
  }
  return results;
}

/** (M + Mᵀ) · block. */
export function symmetricProduct(addProduct: AddProduct, block: readonly Float64Array[]): Float64Array[] {
  return mapInterleaved(block, (input) => {
    const output = new Float64Array(input.length);
    addProduct(input, output);
    return output;
  });
}
