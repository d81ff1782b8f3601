export function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += left[index] * right[index];
  return sum;
}

export function norm(vector: Float64Array): number {
  return Math.sqrt(dot(vector, vector));
}

/** In place: target += factor · vector. */
export function addScaled(target: Float64Array, factor: number, vector: Float64Array): void {
  for (let index = 0; index < target.length; index++) target[index] += factor * vector[index];
}

/** In place. */
export function scale(vector: Float64Array, factor: number): void {
  for (let index = 0; index < vector.length; index++) vector[index] *= factor;
}

/** Σ weights[i] · vectors[i]. */
export function combine(vectors: readonly Float64Array[], weights: Float64Array): Float64Array {
  const sum = new Float64Array(vectors[0].length);
  let index = 0;
  // Four at a pass, in the same order as one at a time.
  for (; index + 4 <= vectors.length; index += 4) {
    const [a, b, c, d] = vectors.slice(index, index + 4);
    const [ofA, ofB, ofC, ofD] = weights.subarray(index, index + 4);
    for (let at = 0; at < sum.length; at++)
      sum[at] = sum[at] + ofA * a[at] + ofB * b[at] + ofC * c[at] + ofD * d[at];
  }
  for (; index < vectors.length; index++) addScaled(sum, weights[index], vectors[index]);
  return sum;
}

export function squaredDistance(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) {
    const difference = left[index] - right[index];
    sum += difference * difference;
  }
  return sum;
}

/** Entry by entry. */
export function times(left: Float64Array, right: Float64Array): Float64Array {
  const product = new Float64Array(left.length);
  for (let index = 0; index < left.length; index++) product[index] = left[index] * right[index];
  return product;
}
