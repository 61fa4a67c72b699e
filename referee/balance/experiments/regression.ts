/** Linear and logistic regression on rows with few entries. */
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { sum } from '../statistics.js';

/** Numbers by column. */
export type Terms = ReadonlyMap<number, number>;

export interface Row {
  readonly x: Terms;
  readonly y: number;
  readonly weight?: number;
}

const IRLS_STEPS = 8;

export class Fit {
  constructor(
    readonly coefficients: readonly number[],
    /** Of the coefficients, for an error of variance 1. */
    private readonly covariance: Matrix,
    readonly errorVariance: number,
  ) {}

  at(x: Terms): number {
    return sum([...x].map(([column, value]) => value * this.coefficients[column]));
  }

  errorAt(x: Terms): number {
    const products = [...x].flatMap(([i, a]) => [...x].map(([j, b]) => a * b * this.covariance.get(i, j)));
    return Math.sqrt(Math.max(0, this.errorVariance * sum(products)));
  }

  withErrorVariance(variance: number): Fit {
    return new Fit(this.coefficients, this.covariance, variance);
  }
}

/** `ridge` keeps columns that say the same, or nothing, finite. `free` counts the rows that do not follow from others. */
export function leastSquares(rows: readonly Row[], columns: number, ridge: number, free = rows.length): Fit {
  const normal = Matrix.eye(columns, columns, ridge);
  const right = Matrix.zeros(columns, 1);
  for (const { x, y, weight = 1 } of rows) {
    const terms = [...x];
    for (const [i, a] of terms) {
      right.set(i, 0, right.get(i, 0) + weight * a * y);
      for (const [j, b] of terms) normal.set(i, j, normal.get(i, j) + weight * (a * b));
    }
  }
  const covariance = new CholeskyDecomposition(normal).solve(Matrix.eye(columns));
  const fit = new Fit(covariance.mmul(right).to1DArray(), covariance, 1);
  const squares = sum(rows.map(({ x, y, weight = 1 }) => weight * (y - fit.at(x)) ** 2));
  const spent = columns - ridge * covariance.trace();
  return fit.withErrorVariance(free > spent + 1 ? squares / (free - spent) : Infinity);
}

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** For results from 0 to 1. Their spread is estimated, since draws make it less than that of wins and losses. */
export function logisticFit(rows: readonly Row[], columns: number, ridge: number): Fit {
  let fit: Fit | undefined;
  for (let step = 0; step < IRLS_STEPS; step++) {
    const working = rows.map(({ x, y }) => {
      const logit = fit?.at(x) ?? 0;
      const weight = Math.max(1e-3, logistic(logit) * logistic(-logit));
      return { x, weight, y: logit + (y - logistic(logit)) / weight };
    });
    fit = leastSquares(working, columns, ridge);
  }
  return fit!;
}
