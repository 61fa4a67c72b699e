import type { GameDescriptor } from '../../../runtime/index.js';
import { and, conjuncts } from '../../ir/build.js';
import type { Expr, Variable } from '../../ir/nodes.js';
import { mentions } from '../../ir/traverse.js';
import { isVariable, type NodeOf } from './shapes.js';

/** On bitboards of up to this many words, a mask is cheaper than testing cells one by one. */
export const MOST_MASKED_WORDS = 8;

export const wordsPerRow = ({ names }: GameDescriptor): number => (names.cell.length + 31) >> 5;

/** A predicate on a cell, split into its test of the piece there and the remaining conjuncts. */
export interface PieceTest {
  readonly piece: NodeOf<'is'>;
  readonly rest: Expr;
}

/** Finds the narrowest conjunct that asks what stands on `member`, with a seat and kinds that do not depend on it. */
export function pieceTestOf(test: Expr, member: Variable): PieceTest | undefined {
  const tests = conjuncts(test);
  const pieces = tests.filter(
    (part): part is NodeOf<'is'> =>
      part.op === 'is' && isVariable(part.cell, member) && !mentions(parametersOf(part), member),
  );
  const owned = pieces.find((part) => part.what === 'owned');
  const kinded = pieces.find((part) => part.kinds && part.what === 'occupied');
  const piece = owned ?? kinded ?? pieces.at(0);
  if (!piece) return undefined;
  const merges = owned && kinded && !owned.kinds;
  return {
    piece: merges ? { ...owned, kinds: kinded.kinds } : piece,
    rest: and(...tests.filter((part) => part !== piece && !(merges && part === kinded))),
  };
}

export function parametersOf({ seat, kinds = [] }: NodeOf<'is'>): Expr[] {
  return seat ? [seat, ...kinds] : [...kinds];
}

/** The kinds of a test as numbers, if they are all constants. */
export function constantKinds({ kinds }: NodeOf<'is'>): number[] | undefined {
  const values = kinds?.flatMap((kind) => (kind.op === 'const' ? [kind.value] : []));
  return values && values.length === kinds?.length ? [...new Set(values)] : undefined;
}
