/** One of `count` interleaved parts of a run. Its index is from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** The most threads that one run or shard is spread over. */
export const MOST_WORKERS = 256;

export const WHOLE_RUN: Shard = { index: 1, count: 1 };

/** Reads `i/n`. */
export function parseShard(text: string): Shard | undefined {
  const [index, count] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : undefined;
}

/** How many of `total` items fall to a shard. */
export function sizeOfShard({ index, count }: Shard, total: number): number {
  return Math.max(0, Math.ceil((total - index + 1) / count));
}

/** The run's item, from 0, that is a shard's `nth`, from 0. */
export function itemOfShard({ index, count }: Shard, nth: number): number {
  return nth * count + index - 1;
}
