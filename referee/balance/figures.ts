/** How the lab writes numbers. */
import type { Interval, Mean, Rate } from './statistics.js';

const unsigned = (text: string): string => text.replace(/^-(?=[0.]+$)/, '');

export const percent = (share: number): string => `${unsigned((share * 100).toFixed(1))}%`;
export const decimal = (value: number): string => unsigned(value.toFixed(Math.abs(value) < 10 ? 2 : 1));
export const gamesText = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

const withSign = (text: string): string => (Number(text) > 0 ? `+${text}` : text);

/** A change to a share, in points of a hundred. */
export const points = (change: number): string => withSign(unsigned((change * 100).toFixed(1)));
export const signed = (change: number): string => withSign(decimal(change));

export type Write = (value: number) => string;

export function rangeText(interval: Interval | null, write: Write): string {
  return interval ? `${write(interval[0])} to ${write(interval[1])}` : 'too few games';
}

export function meanText({ mean, interval }: Mean, write: Write, unit = ''): string {
  return `${write(mean)}${unit} (${rangeText(interval, write)})`;
}

export function asMean({ rate, interval }: Pick<Rate, 'rate' | 'interval'>): Mean {
  return { mean: rate, interval };
}

/** `level-2:400` is level 2 with a small budget. */
export function botText(bot: string): string {
  return bot.replace(/^level-2:\d+$/, 'a quick level 2').replace(/^level-/, 'level ');
}
