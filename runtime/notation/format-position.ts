import type { State } from '../contract.js';
import { GameError } from '../errors.js';
import { DETAIL } from './extra-text.js';
import { seededGenerator } from '../state/generator.js';
import { outcomeOf } from '../api/outcome.js';
import { readPosition } from './parse-position.js';
import { notationOf } from './position-text.js';
import type { StateCache } from '../state/state-cache.js';

/** A finished game is written with the least detail that reads back to the same position and outcome. */
export function writePosition(cache: StateCache, state: State): string {
  const notation = notationOf(cache);
  const write = (of: State, detail: number): string =>
    cache.on(of, () => notation.write(cache.p, cache.table, detail));
  const plain = write(state, DETAIL.position);
  if (state.ending === null) return plain;

  const resultOf = (of: State): string => JSON.stringify(cache.on(of, () => outcomeOf(cache)));
  const readsBack = (text: string): boolean => {
    try {
      const settings = { names: state.names, options: state.options };
      const read = cache.context.run(() => readPosition(cache, 'chacha20', text, settings));
      // An ending that draws on chance may come out otherwise under another seed.
      const hasDrawn = String(read.generator) !== String(seededGenerator(cache.p, 0, 'chacha20').getState());
      return !hasDrawn && resultOf(read) === resultOf(state) && write(read, DETAIL.position) === plain;
    } catch (error) {
      // An ending's effects, run a second time, may take a value out of its range.
      if (error instanceof GameError) return false;
      throw error;
    }
  };
  if (readsBack(plain)) return plain;
  const withResult = write(state, DETAIL.result);
  return readsBack(withResult) ? withResult : write(state, DETAIL.scores);
}
