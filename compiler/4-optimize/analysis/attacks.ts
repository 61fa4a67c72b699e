import type { AnyNode } from '../../ir/nodes.js';
import { pieceTestOf, type PieceTest } from './pieces.js';
import type { NodeOf } from './shapes.js';

/** An attack test: whether a seat has a piece at the end of a ray cast backward from the target cell. */
export interface Attack extends PieceTest {
  readonly fold: NodeOf<'fold'>;
  readonly filter: NodeOf<'filter'>;
  readonly walk: NodeOf<'walk'>;
}

export function attackOf(fold: AnyNode): Attack | undefined {
  if (fold.op !== 'fold' || fold.fold !== 'any' || fold.set.op !== 'filter') return undefined;
  const filter = fold.set;
  const walk = filter.set;
  if (walk.op !== 'walk' || !walk.backward) return undefined;
  const test = pieceTestOf(filter.test, filter.binds);
  return test?.piece.what === 'owned' ? { ...test, fold, filter, walk } : undefined;
}
