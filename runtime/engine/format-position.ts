import type { State } from '../contract.js';
import { GameError } from '../errors.js';
import { DETAIL } from './extra-text.js';
import { seededGenerator } from './generator.js';
import { outcome } from './outcome.js';
import { parsePosition } from './parse-position.js';
import type { PositionText } from './position-text.js';
import type { Workbench } from './workbench.js';

/** A finished game is written with the least detail that reads back to the same position and outcome. */
export function formatPosition(bench: Workbench, notation: PositionText, state: State): string {
  const write = (of: State, detail: number): string =>
    bench.on(of, () => notation.write(bench.p, bench.table, detail));
  const plain = write(state, DETAIL.position);
  if (state.ending === null) return plain;

  const outcomeOf = (of: State): string => JSON.stringify(bench.on(of, () => outcome(bench)));
  const readsBack = (text: string): boolean => {
    try {
      const settings = { names: state.names, options: state.options };
      const read = bench.tenant.run(() => parsePosition(bench, notation, 'chacha20', text, settings));
      // An ending that draws on chance may come out otherwise under another seed.
      const hasDrawn = String(read.generator) !== String(seededGenerator(bench.p, 0, 'chacha20').getState());
      return !hasDrawn && outcomeOf(read) === outcomeOf(state) && write(read, DETAIL.position) === plain;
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
