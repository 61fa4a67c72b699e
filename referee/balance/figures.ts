/** How the lab writes numbers. */
import type { Interval, Mean, Rate } from './statistics.js';

export const percent = (share: number): string =>
  `${(share * 100 + 0).toFixed(1).replace(/^-(0\.0)$/, '$1')}%`;
export const decimal = (value: number): string => value.toFixed(Math.abs(value) < 10 ? 2 : 1);
export const gamesText = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

export function rangeText(interval: Interval | null, write: (value: number) => string): string {
  return interval ? `${write(interval[0])} to ${write(interval[1])}` : 'too few games';
}

export function rateText({ rate, interval }: Pick<Rate, 'rate' | 'interval'>): string {
  return `${percent(rate)} (${rangeText(interval, percent)})`;
}

export function asMean({ rate, interval }: Pick<Rate, 'rate' | 'interval'>): Mean {
  return { mean: rate, interval };
}
