/** How fast a game plays out, and which of its rules take the time. */
import { Session } from 'node:inspector/promises';
import {
  emit,
  instantiate,
  mapFunctions,
  optimise,
  runnable,
  some,
  type Program,
  type Span,
} from '../../compiler/index.js';
import type { Game, State } from '../../runtime/index.js';
import { costsOf, rulesByFunction, type Cost } from './costs.js';
import { playFor, type Effort } from './playouts.js';

export { LONGEST_PLAYOUT } from './playouts.js';

const LOOPS = ['fold', 'for', 'while', 'suppose'];
const MICROSECONDS_A_SAMPLE = 250;

export interface Benchmark extends Effort {
  readonly playoutsPerSecond: number;
  readonly movesPerSecond: number;
  readonly rules: readonly Cost[];
}

export interface BenchSettings {
  /** In all: a quarter each to measure and to profile, and as long to warm up for each. */
  readonly seconds: number;
  /** Several, where the setup draws on chance. */
  readonly startsOf: (game: Game) => readonly State[];
}

/** A short rule may be a costly one if it loops, and once inlined it would count towards its caller. */
function withLoopsApart(program: Program, sites: ReadonlyMap<string, Span>): Program {
  return mapFunctions(program, (fn) =>
    sites.has(fn.about) && some(fn.body, ({ op }) => LOOPS.includes(op)) ? { ...fn, staysApart: true } : fn,
  );
}

export async function bench(
  program: Program,
  sites: ReadonlyMap<string, Span>,
  { seconds, startsOf }: BenchSettings,
): Promise<Benchmark> {
  const play = (game: Game, share: number): Effort => playFor(game, startsOf(game), seconds * share);
  const shipped = await runnable(program);
  play(shipped, 1 / 4);
  const effort = play(shipped, 1 / 4);

  const modules = emit(optimise(withLoopsApart(program, sites)));
  const profiled = await instantiate(modules);
  play(profiled, 1 / 4);
  const session = new Session();
  session.connect();
  try {
    await session.post('Profiler.enable');
    await session.post('Profiler.setSamplingInterval', { interval: MICROSECONDS_A_SAMPLE });
    await session.post('Profiler.start');
    play(profiled, 1 / 4);
    const { profile } = await session.post('Profiler.stop');
    return {
      ...effort,
      playoutsPerSecond: effort.playouts / effort.seconds,
      movesPerSecond: effort.moves / effort.seconds,
      rules: costsOf(profile, rulesByFunction(modules, sites)),
    };
  } finally {
    session.disconnect();
  }
}
