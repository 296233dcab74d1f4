export type Vector = readonly number[];

export type Estimate = { readonly value: number; readonly z: number };

/** Keeps the fit solvable when two terms move together. */
const RIDGE = 1e-6;
/** No player is trusted to scatter by less than 1%. */
const LEAST_VARIANCE = 1e-4;
/** Caps the weight of a shot that decides a term almost alone. */
const LEAST_FREEDOM = 0.05;

function dot(one: Vector, other: Vector): number {
  let sum = 0;
  for (let at = 0; at < one.length; at += 1) sum += (one[at] as number) * (other[at] as number);
  return sum;
}

const times = (matrix: readonly Vector[], vector: Vector): number[] => matrix.map((row) => dot(row, vector));

/** Gauss-Jordan. The matrix is positive definite, so no pivot is zero. */
function inverse(matrix: readonly Vector[]): Vector[] {
  let rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  for (let at = 0; at < matrix.length; at += 1) {
    const pivot = (rows[at] as Vector).map((value, _, row) => value / (row[at] as number));
    rows = rows.map((row, index) =>
      index === at
        ? pivot
        : row.map((value, column) => value - (row[at] as number) * (pivot[column] as number)),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}

/**
 * Fits `values` to `columns`, and returns the function that estimates a contrast of the coefficients.
 * Its z uses the larger of the ordinary variance and HC3, which allows for some values scattering more than others.
 */
export function fitLeastSquares(columns: readonly Vector[], values: Vector): (contrast: Vector) => Estimate {
  const spread = inverse(
    columns.map((one, i) => columns.map((other, j) => dot(one, other) + (i === j ? RIDGE : 0))),
  );
  const coefficients = times(spread, times(columns, values));
  const rows = values.map((_, at) => columns.map((column) => column[at] as number));
  const residuals = rows.map((row, at) => (values[at] as number) - dot(row, coefficients));
  const variance = Math.max(dot(residuals, residuals) / (rows.length - columns.length), LEAST_VARIANCE);
  const leftOut = rows.map(
    (row, at) => (residuals[at] as number) / Math.max(1 - dot(row, times(spread, row)), LEAST_FREEDOM),
  );
  return (contrast) => {
    const weights = times(spread, contrast);
    const pulls = rows.map((row, at) => dot(weights, row) * (leftOut[at] as number));
    const value = dot(contrast, coefficients);
    return { value, z: value / Math.sqrt(Math.max(variance * dot(contrast, weights), dot(pulls, pulls))) };
  };
}
