/** The seats, options and seed of each game. They follow from its number alone, whoever plays it. */
import {
  generatorFromSeed,
  hashText,
  InputError,
  quickIndex,
  type OptionMeta,
  type State,
} from '../../runtime/index.js';
import type { Engine } from './engine.js';
import type { Settings } from './settings.js';

type Options = State['options'];

export interface Setup {
  readonly number: number;
  readonly names: readonly string[];
  readonly options: Options;
  readonly seed: number;
}

const LONGEST_RANGE_IN_FULL = 8;
const MOST_TRIES = 256;

/** Draws for one purpose in one game, so that checking more often never changes the moves. */
export class Draws {
  private readonly generator;

  constructor(setup: Setup, purpose: string) {
    this.generator = generatorFromSeed(`${purpose} ${setup.seed}`);
  }

  below(count: number): number {
    return quickIndex(this.generator, count);
  }

  readonly fraction = (): number => (this.generator.next() >>> 0) / 2 ** 32;

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Up to `count` different items: a run of evenly spaced ones from a random start. */
  sample<T>(items: readonly T[], count: number): readonly T[] {
    if (items.length <= count) return items;
    const start = this.below(items.length);
    const at = (index: number): number => (start + Math.floor((index * items.length) / count)) % items.length;
    return Array.from({ length: count }, (_, index) => items[at(index)]);
  }
}

/** The default comes first. A long range gives its two ends. */
function valuesOf({ type, default: usual, values, min, max }: OptionMeta): Options[string][] {
  const isShort =
    type !== 'decimal' && min !== undefined && max !== undefined && max - min < LONGEST_RANGE_IN_FULL;
  const range = isShort ? Array.from({ length: max - min + 1 }, (_, step) => min + step) : [min, max];
  const others = values ?? (typeof usual === 'boolean' ? [!usual] : range);
  return [...new Set([usual, ...others])].filter((value) => value !== undefined);
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * Steps through `values` game by game. It slips one step whenever it would otherwise repeat in time with what
 * has a cycle of `period` games, so that all combinations come up.
 */
function cycled<T>(values: readonly T[], index: number, period: number): T {
  const shared = gcd(period, values.length);
  const slips = Math.floor(index / ((period * values.length) / shared)) % shared;
  return values[(index + slips) % values.length];
}

export class Setups {
  private readonly wanted: readonly number[] | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
  ) {
    const wanted = [settings.players ?? []].flat();
    this.wanted = wanted.length > 0 ? wanted : undefined;
  }

  of(number: number): Setup {
    const { meta } = this.engine;
    const usual = this.wanted ?? this.seatCounts(this.settings.options);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const options = this.optionsAt(number - 1 + tries, Math.max(1, usual.length));
      const allowed = this.seatCounts(options);
      const counts = this.wanted ? [this.wanted[(number - 1) % this.wanted.length]] : allowed;
      const count = counts[(number - 1) % counts.length];
      if (!allowed.includes(count)) continue;
      const names = Array.from({ length: count }, (_, seat) => meta.seats?.names?.[seat] ?? `p${seat + 1}`);
      return { number, names, options, seed: hashText(`${this.settings.seed} ${number}`)[0] >>> 1 };
    }
    const allowed = this.seatCounts(this.settings.options).join(', ') || 'no number';
    throw new InputError(`${meta.name ?? 'The game'} cannot seat ${usual.join(', ')}. It seats ${allowed}.`);
  }

  private optionsAt(index: number, seatCycle: number): Options {
    const options: Record<string, Options[string] | undefined> = {};
    let period = seatCycle;
    for (const [name, option] of Object.entries(this.engine.meta.options ?? {})) {
      const values = valuesOf(option);
      if (values.length === 0 || this.settings.options?.[name] !== undefined) continue;
      options[name] = cycled(values, index, period);
      period = Math.min(period * values.length, 2 ** 31);
    }
    for (const [name, value] of Object.entries(this.settings.options ?? {}))
      options[name] = value ?? options[name];
    return options as Options;
  }

  private seatCounts(options: Partial<Options> | undefined): number[] {
    const { module, meta } = this.engine;
    if (module.seatsFor) return module.seatsFor(options ?? {}).toSorted((a, b) => a - b);
    const { min, max } = meta.seats ?? {};
    if (min === undefined || max === undefined) return [...(this.wanted ?? [2])];
    return Array.from({ length: max - min + 1 }, (_, extra) => min + extra);
  }
}
