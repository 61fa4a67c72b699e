import { stringify } from 'yaml';
import { analyse } from '../../../compiler/pipeline.js';
import { plainGame } from '../../../compiler/runnable.js';
import type { Game, State } from '../../../runtime/index.js';

const BASE = {
  seats: ['white', 'black'],
  topology: { type: 'grid', rows: 4, cols: 4 },
  end: { over: { when: 'stuck', draw: true } },
};

export const textOf = (spec: object): string => stringify({ ...BASE, ...spec });

export async function gameOf(spec: object): Promise<Game> {
  const { program, reporter } = await analyse(textOf(spec));
  if (!program)
    throw new Error(reporter.diagnostics.map(({ message, mend }) => `${message} ${mend}`).join('\n'));
  return plainGame(program);
}

export const start = (game: Game, seed = 1): State => game.create(game.meta.seats.names, seed);
