/** The opening position, from the text of a spec's `setup`. */
import { Model } from '../api/model.js';
import type { GameDescriptor } from '../descriptor/index.js';
import { InputError } from '../errors.js';
import { MutablePosition } from '../position/mutable-position.js';
import { DEFAULT_RULES } from '../rules.js';
import { copyByCell } from '../state/by-cell.js';
import type { StateCache } from '../state/state-cache.js';
import { readBoard } from './board-text.js';
import { notationOf } from './position-text.js';
import { checkSites } from '../state/sites.js';

export function readStart(cache: StateCache): void {
  const { model, p } = cache;
  const { position, board } = model.descriptor.start;
  if (position !== undefined) notationOf(cache).read(p, position);
  else readBoard(model, p, board);
  model.parts.shapes?.join(model, p);
  model.parts.sites?.check(model, p, 'bad-position');
}

/** The piece codes of the opening board by cell, if its text holds nothing else and reads alike for any number of seats. */
export function startPieces(descriptor: GameDescriptor): number[] | undefined {
  const { start, notation, names, seatCounts } = descriptor;
  const { board, position } = start;
  if (board === undefined || position !== undefined || notation.reserve !== undefined) return undefined;
  if (descriptor.growth || descriptor.stacks || descriptor.shapes) return undefined;
  if (notation.marks?.some(({ sign }) => board.includes(sign))) return undefined;
  const read = (count: number): number[] => {
    const p = new MutablePosition({ ...descriptor, remembersPositions: false });
    const model = new Model(p, DEFAULT_RULES, { byCell: copyByCell(names.cell) });
    p.s[model.slots.seat_count] = count;
    readBoard(model, p, board);
    checkSites(model, p, 'bad-position');
    return [...p.s.subarray(1, names.cell.length + 1)];
  };
  try {
    const [first, ...others] = seatCounts.map(read);
    return others.every((other) => other.join() === first.join()) ? first : undefined;
  } catch (error) {
    // It names a seat that a smaller table lacks, which `create` must then report.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
