/** Gives each column mean 0 and standard deviation 1 over `rows`. One that is constant there keeps its scale. */
export function standardiser(rows: readonly ArrayLike<number>[]): (row: ArrayLike<number>) => Float64Array {
  const mean = (of: (row: ArrayLike<number>) => number): number =>
    rows.reduce((sum, row) => sum + of(row), 0) / rows.length;
  const means = Float64Array.from(rows[0], (_, column) => mean((row) => row[column]));
  const spreads = means.map((centre, column) =>
    rows.every((row) => row[column] === rows[0][column])
      ? 1
      : Math.sqrt(mean((row) => (row[column] - centre) ** 2)),
  );
  return (row) => {
    const point = new Float64Array(means.length);
    for (let column = 0; column < point.length; column++)
      point[column] = (row[column] - means[column]) / spreads[column];
    return point;
  };
}
