export type Interval = readonly [low: number, high: number];

/** A share, with its 95% interval. With no games the rate is 0 and the interval runs from 0 to 1. */
export interface Rate {
  readonly count: number;
  readonly of: number;
  readonly rate: number;
  readonly interval: Interval;
}

export interface Mean {
  readonly mean: number;
  /** Null with too few games to tell. */
  readonly interval: Interval | null;
}

export const Z_95 = 1.959964;

/** The z beyond which chance alone takes any of this many two-sided tests in at most 1 run of 100. */
export function cautiousZ(tests: number): number {
  // Abramowitz and Stegun, 26.2.23.
  const t = Math.sqrt(-2 * Math.log(0.005 / Math.max(1, tests)));
  return (
    t -
    (2.515517 + 0.802853 * t + 0.010328 * t * t) / (1 + 1.432788 * t + 0.189269 * t * t + 0.001308 * t ** 3)
  );
}

/** Wilson's score interval for a rate seen in `size` independent trials. */
export function wilson(rate: number, size: number, z = Z_95): Interval {
  if (size === 0) return [0, 1];
  const spread = (z * z) / size;
  const centre = (rate + spread / 2) / (1 + spread);
  const reach = Math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

/** Newcombe's interval for the first rate less the second. */
export function difference(a: Pick<Rate, 'rate' | 'interval'>, b: Pick<Rate, 'rate' | 'interval'>): Interval {
  const gap = a.rate - b.rate;
  return [
    gap - Math.hypot(a.rate - a.interval[0], b.interval[1] - b.rate),
    gap + Math.hypot(a.interval[1] - a.rate, b.rate - b.interval[0]),
  ];
}

/** The same for rates from the same games, where one's win is the other's loss, so that their errors add up. */
export function headToHead(a: Pick<Rate, 'interval'>, b: Pick<Rate, 'interval'>): Interval {
  return [a.interval[0] - b.interval[1], a.interval[1] - b.interval[0]];
}

/** Keeps the interval of a mean of shares within what a share can be. */
export function asShare({ mean, interval }: Mean, least = 0): Mean {
  return { mean, interval: interval && [Math.max(least, interval[0]), Math.min(1, interval[1])] };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Estimates from games of which only a share `weight` count as evidence, since the rest repeat them. */
export class Estimator {
  constructor(readonly weight: number) {}

  rate<T>(items: readonly T[], holds: (item: T) => boolean, z = Z_95): Rate {
    const count = items.filter(holds).length;
    const rate = items.length === 0 ? 0 : count / items.length;
    return { count, of: items.length, rate, interval: wilson(rate, items.length * this.weight, z) };
  }

  mean(values: readonly number[], z = Z_95): Mean {
    const size = values.length * this.weight;
    const mean = values.length === 0 ? 0 : sum(values) / values.length;
    if (size < 2) return { mean, interval: null };
    const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
    // The first terms of Student's t, which matter in a small sample.
    const t =
      z + (z ** 3 + z) / (4 * (size - 1)) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * (size - 1) ** 2);
    const reach = t * Math.sqrt(variance / size);
    return { mean, interval: [mean - reach, mean + reach] };
  }
}

/** The value below which a share of them lie, by linear interpolation. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}
