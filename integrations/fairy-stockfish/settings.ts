/** Typed access to a variant's options. Each is consumed as it is read, and whatever is left is untranslated. */
import { quote, quoteAll } from '../../compiler/index.js';
import { COLOURS, MOST_FILES, MOST_RANKS, SWITCHED_OFF } from './options.js';
import type { Variant } from './variant.js';

export type Pair<T> = readonly [white: T, black: T];
export type Result = 'win' | 'loss' | 'draw';

export const ALL_SQUARES = 'a* b* c* d* e* f* g* h* i* j* k* l*';

export const fileLetter = (file: number): string => String.fromCharCode(96 + file);
export const fileOf = (cell: string): number => cell.charCodeAt(0) - 96;
export const rankOf = (cell: string): number => Number(cell.slice(1));

export class Settings {
  readonly files: number;
  readonly ranks: number;
  /** Holes included. */
  readonly cells: readonly string[];
  private readonly left: Set<string>;
  private readonly gaps = new Set<string>();

  constructor(readonly variant: Variant) {
    this.left = new Set(variant.options.keys());
    this.files = this.file('maxFile', 8);
    this.ranks = this.number('maxRank', 8, 1, MOST_RANKS);
    this.cells = Array.from(
      { length: this.files * this.ranks },
      (_, i) => `${fileLetter((i % this.files) + 1)}${Math.floor(i / this.files) + 1}`,
    );
  }

  /** Names an option that the spec does not follow. */
  decline(key: string, why?: string): void {
    const value = this.variant.options.get(key);
    this.gaps.add(`${key}${value === undefined ? '' : ` = ${value}`}${why ? ` (${why})` : ''}`);
  }

  untranslated(): string[] {
    const { options, faults } = this.variant;
    for (const key of this.left) if (options.get(key) !== SWITCHED_OFF.get(key)) this.decline(key);
    return [...new Set([...faults, ...this.gaps])];
  }

  text(key: string): string | undefined {
    this.left.delete(key);
    return this.variant.options.get(key);
  }

  choice<T extends string>(key: string, fallback: T, ...others: T[]): T {
    const text = this.text(key) ?? fallback;
    const chosen = [fallback, ...others].find((value) => value === text);
    if (!chosen) this.decline(key, `not ${quoteAll([...new Set([fallback, ...others])], 'or')}`);
    return chosen ?? fallback;
  }

  flag(key: string, fallback = false): boolean {
    return this.choice(key, String(fallback), String(!fallback)) === 'true';
  }

  result(key: string, fallback: Result): Result {
    return this.choice<Result>(key, fallback, 'win', 'loss', 'draw');
  }

  number(key: string, fallback: number, least = 0, most = 100_000): number {
    const text = this.text(key) ?? String(fallback);
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    this.decline(key, `not a number from ${least} to ${most}`);
    return fallback;
  }

  file(key: string, fallback: number): number {
    const text = this.text(key)?.toLowerCase() ?? '';
    return /^[a-l]$/.test(text) ? fileOf(text) : this.number(key, fallback, 1, MOST_FILES);
  }

  /** The cells of a list such as `d4 *1 a*`. Those off the board drop out. */
  region(key: string, fallback = '-'): string[] {
    const text = this.text(key) ?? fallback;
    const words = text === '-' ? [] : text.toLowerCase().split(/\s+/);
    const stranger = words.find((word) => !/^([a-l*]([1-9]|10)|[a-l]\*)$/.test(word));
    if (stranger !== undefined) this.decline(key, `${quote(stranger)} is no square, file or rank`);
    const ways = (cell: string): string[] => [cell, `${cell[0]}*`, `*${rankOf(cell)}`];
    return this.cells.filter((cell) => ways(cell).some((way) => words.includes(way)));
  }

  regions(key: string, white = '-', black = white): Pair<string[]> {
    return [this.region(`${key}White`, white), this.region(`${key}Black`, black)];
  }

  types(key: string): readonly string[] {
    this.left.delete(key);
    return this.variant.typeLists.get(key) ?? [];
  }

  flags(key: string): Pair<boolean> {
    return [this.flag(key + COLOURS[0]), this.flag(key + COLOURS[1])];
  }

  typesByColour(key: string): Pair<readonly string[]> {
    return [this.types(key + COLOURS[0]), this.types(key + COLOURS[1])];
  }
}
