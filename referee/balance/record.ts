import type { Seat, State } from '../../runtime/index.js';
import { EXPERIMENTS, type Experiments } from './experiments/results.js';
import type { Played } from './play.js';
import type { LabSettings } from './settings.js';

export type Counts = Record<string, number>;

/** What the lab keeps of one game. It is plain JSON, since it passes between workers and shards. */
export interface GameRecord {
  /** From 0. The games that measure skill follow the others. */
  readonly index: number;
  /** By seat. */
  readonly bots: readonly string[];
  /** Null if the game was cut off. */
  readonly outcome: {
    readonly winners: readonly Seat[];
    readonly everyoneLost: boolean;
    readonly scores: readonly number[];
    readonly ending: string;
  } | null;
  readonly rounds: number;
  readonly decisions: number;
  readonly forced: number;
  /** The actions on offer, summed over the decisions. */
  readonly offered: number;
  readonly leadChanges: number;
  /** Who led half way through, if anyone did. */
  readonly midwayLeaders: readonly Seat[];
  /** The first seat to act, unless several began at once. */
  readonly starter: Seat | null;
  /** The game's first real choices. */
  readonly openings: readonly { readonly seat: Seat; readonly action: string }[];
  readonly actions: Counts;
  readonly pieces: Counts;
  /** By kind of action and then by seat: the share of its chances to choose that kind over another that the seat took. */
  readonly preferences: Record<string, readonly (number | null)[]>;
  /** By kind: the share of all such chances that were taken, and the share that random play would take. */
  readonly habits: Record<string, readonly [taken: number, byChance: number]>;
  /** Equal for games with the same start, actions and events. */
  readonly fingerprint: string;
}

export type Finished = GameRecord & { readonly outcome: NonNullable<GameRecord['outcome']> };

export const isFinished = (record: GameRecord): record is Finished => record.outcome !== null;

export interface Facts {
  readonly id: string;
  readonly name: string;
  readonly hasChance: boolean;
  /** The seats take turns, see everything, and leave nothing to chance once play has begun. */
  readonly isCertain: boolean;
  /** The teams, or each seat alone. */
  readonly sides: readonly (readonly Seat[])[];
  /** The table is one seat, or one team. */
  readonly isOneSide: boolean;
  /** Null if the spec has no `score`. */
  readonly bestScore: 'highest' | 'lowest' | null;
  readonly payoff: 'outcome' | 'score';
}

/** The self-play behind the model that the levels played by. */
export interface Training {
  readonly games: number;
  /** Summed over threads. */
  readonly seconds: number;
}

/** Some or all of a run's games. */
export interface Sample {
  readonly game: Facts;
  readonly settings: LabSettings;
  readonly seats: readonly string[];
  readonly options: State['options'];
  /** All that the game has, so that what was never used can be named. */
  readonly known: {
    readonly endings: readonly string[];
    readonly actions: readonly string[];
    readonly pieces: readonly string[];
  };
  readonly records: readonly GameRecord[];
  /** How many actions ended on each cell. */
  readonly cells: Counts;
  readonly experiments: Experiments;
  /** Null if the bots played untrained. */
  readonly training: Training | null;
}

/** A spec's names may be `__proto__` or `constructor`. */
export function noCounts(): Counts {
  return Object.create(null) as Counts;
}

export function countOf(counts: Counts, name: string): number {
  return Object.hasOwn(counts, name) ? counts[name] : 0;
}

export function add(counts: Counts, name: string, amount = 1): void {
  counts[name] = countOf(counts, name) + amount;
}

export function withGames(sample: Sample, games: readonly Played[]): Sample {
  return mergeSamples([
    sample,
    ...games.map(({ record, cells }) => ({ ...sample, records: [record], cells })),
  ]);
}

/** The same whatever the number of parts and their order. */
export function mergeSamples(parts: readonly Sample[]): Sample {
  const cells = noCounts();
  for (const part of parts) for (const [cell, count] of Object.entries(part.cells)) add(cells, cell, count);
  const experiments = EXPERIMENTS.flatMap((name) => {
    const part = parts.find((it) => name in it.experiments);
    return part ? [[name, part.experiments[name]]] : [];
  });
  return {
    ...parts[0],
    records: parts.flatMap((part) => part.records).sort((a, b) => a.index - b.index),
    cells: Object.fromEntries(Object.entries(cells).sort(([a], [b]) => (a < b ? -1 : 1))),
    experiments: Object.fromEntries(experiments) as Experiments,
  };
}
