/** How fast a game plays out, and which of its rules take the time. */
import { Session } from 'node:inspector/promises';
import { emit, instantiate } from '../../compiler/emit/index.js';
import type { Program } from '../../compiler/kernel/nodes.js';
import { optimise } from '../../compiler/optimise/index.js';
import type { Span } from '../../compiler/read/tree.js';
import type { Game, State } from '../../runtime/contract.js';
import { costsOf, rulesByFunction, type Cost } from './costs.js';
import { playFor, type Effort } from './playouts.js';

export { LONGEST_PLAYOUT } from './playouts.js';

const MICROSECONDS_A_SAMPLE = 250;

export interface Benchmark extends Effort {
  readonly playoutsPerSecond: number;
  readonly roundsPerSecond: number;
  readonly rules: readonly Cost[];
}

export interface BenchSettings {
  /** In all: a third each to warm up, to measure and to profile. */
  readonly seconds: number;
  readonly startOf: (game: Game) => State;
}

export async function bench(
  program: Program,
  sites: ReadonlyMap<string, Span>,
  { seconds, startOf }: BenchSettings,
): Promise<Benchmark> {
  const modules = emit(optimise(program));
  const game = await instantiate(modules);
  const state = startOf(game);
  const play = (): Effort => playFor(game, state, seconds / 3);
  const session = new Session();
  session.connect();
  try {
    await session.post('Profiler.enable');
    await session.post('Profiler.setSamplingInterval', { interval: MICROSECONDS_A_SAMPLE });
    play();
    const effort = play();
    await session.post('Profiler.start');
    play();
    const { profile } = await session.post('Profiler.stop');
    return {
      ...effort,
      playoutsPerSecond: effort.playouts / effort.seconds,
      roundsPerSecond: effort.rounds / effort.seconds,
      rules: costsOf(profile, rulesByFunction(modules, sites)),
    };
  } finally {
    session.disconnect();
  }
}
